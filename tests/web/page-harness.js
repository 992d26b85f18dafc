// What the page's tests share. Importing it starts a service and a browser for that file of tests.

import assert from "node:assert/strict";
import { mkdtemp, readFile, readdir, rm, stat } from "node:fs/promises";
import { request as send } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { setTimeout } from "node:timers/promises";

import { startBrowser, startServer, startService } from "./harness.js";

export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true };

const PATIENCE_MS = 30_000;
/** In pixels, inside margins of a centimetre. */
const A4 = { width: 718, height: 1047 };

const downloads = await mkdtemp(join(tmpdir(), "downloads-"));
export const [service, browser] = await Promise.all([startService(), startBrowser(downloads)]);
/** Playwright can make only Chromium print, prefer the dark, or count two clicks as a double click. */
export const CHROMIUM_ONLY = { skip: browser.browserType().name() !== "chromium" };
after(async () => {
  service.stop();
  await browser.close();
  await rm(downloads, { recursive: true });
});

/** Opens a page, and fails the test if it throws, breaks its policy or calls another host. */
export async function open(t, address, { prepare, ...options } = {}) {
  const url = new URL(address, service.url);
  const page = await browser.newPage(options);
  const faults = [];
  page.setDefaultTimeout(PATIENCE_MS);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()));
  page.on("request", (request) => {
    const { protocol, origin } = new URL(request.url());
    if (!["data:", "blob:"].includes(protocol) && origin !== url.origin) faults.push(request.url());
  });
  t.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await prepare?.(page);
  await page.goto(url.href);
  assert.deepEqual(faults, []);
  return page;
}

/** Waits until something that `selector` finds is visible with this text. */
export const shows = (page, selector, text) => page.locator(selector).filter({ hasText: text }).first().waitFor();

export const press = (page, name) => page.getByRole("button", { name }).click();
export const texts = (page, selector) => page.locator(selector).allTextContents();
export const isOff = async (page, selector) => (await page.getAttribute(selector, "aria-disabled")) === "true";
export const field = (page, name) => new URL(page.url()).searchParams.get(name);
export const pileIs = (page, size) => shows(page, "#game:not([inert]) #position-0", new RegExp(`^${size}$`));

/** Presses a button, and gives the name and the lines of the file that it saves. */
export async function download(page, button = /^Download/) {
  const [name] = await Promise.all([
    CHROMIUM_ONLY.skip ? savedByFirefox() : savedByChromium(page),
    press(page, button),
  ]);
  const text = await readFile(join(downloads, name), "utf8");
  await rm(join(downloads, name));
  return { name, lines: text.trimEnd().split("\r\n") };
}

async function savedByChromium(page) {
  const file = await page.waitForEvent("download");
  await file.saveAs(join(downloads, file.suggestedFilename()));
  return file.suggestedFilename();
}

/** Firefox does not tell Playwright of a download. While it writes one, the file is empty, beside a `.part` file. */
async function savedByFirefox() {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await setTimeout(100)) {
    const [name, ...others] = await readdir(downloads);
    if (name && others.length === 0 && !name.endsWith(".part") && (await stat(join(downloads, name))).size > 0)
      return name;
  }
  assert.fail("no file was saved");
}

/** Presses a button that prints, and gives the text on the paper. */
export async function printOut(page, selector) {
  await page.evaluate(() => (window.print = () => (window.isPrinting = true)));
  await page.click(selector);
  await page.waitForFunction(() => window.isPrinting);
  await page.setViewportSize(A4);
  await page.emulateMedia({ media: "print" });
  const text = await page.innerText("body");
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  assert.ok(overflow <= 0, `${overflow} pixels are off the paper`);
  return text;
}

/** This ends the printing, as closing the browser's dialog does. */
export async function countPages(page) {
  const pdf = await page.pdf({ format: "A4", margin: { top: "1cm", right: "1cm", bottom: "1cm", left: "1cm" } });
  return pdf.toString("latin1").match(/\/Type \/Page\b/g).length;
}

/** Waits until the whole of what `selector` finds is on the screen, with nothing over its middle. */
export const comesIntoView = (page, selector) =>
  page.waitForFunction((selector) => {
    const found = document.querySelector(selector);
    const { left, top, right, bottom } = found?.getBoundingClientRect() ?? {};
    const isInside = top > -1 && bottom < innerHeight + 1;
    return isInside && found.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
  }, selector);

/** A proxy in front of the service. `pathOf` gives the path to ask it for, or nothing if it deals with a request itself. */
export async function startProxy(t, pathOf) {
  const proxy = await startServer((request, response) => {
    const path = pathOf(request, response);
    if (path === undefined) return;
    const asked = send(service.url + path.slice(1), { method: request.method }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
    );
    request.pipe(asked).on("error", () => response.destroy());
  });
  t.after(proxy.stop);
  return proxy;
}
