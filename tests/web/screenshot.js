// Takes the README's picture: node screenshot.js

import { startBrowser, startService } from "./harness.js";

const [service, browser] = await Promise.all([startService(), startBrowser()]);
const page = await browser.newPage({ viewport: { width: 1180, height: 1256 } });
await page.goto(`${service.url}?game=stones&n=19&moves=1,3,4&rule=normal`);
await page.getByRole("button", { name: "Take 3" }).click();
await page.getByText("The service took").first().waitFor();
await page.getByRole("button", { name: "Hint" }).click();
await page.locator(".grid .opens").first().waitFor();
await page.getByText("Leave a pile").waitFor();
await page.getByText("To win").waitFor();
await page.mouse.move(0, 0);
await page.screenshot({ path: new URL("../../docs/page.png", import.meta.url).pathname });
await browser.close();
service.stop();
