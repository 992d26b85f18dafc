import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { after, before, test } from "node:test";

import { startBrowser, startServer, startService } from "./harness.js";

const ENDLESS = "9,11,13,16,51,72,75,77,84,89,104,110,112,124,135,148,156,171,176,186,209,211,249,9728,9756,9864";
let service, browser;

before(async () => {
  [service, browser] = await Promise.all([startService("--time-limit=1"), startBrowser()]);
});
after(async () => {
  service.stop();
  await browser.close();
});

/** Opens a page, and fails the test if it throws, breaks its policy or calls another host. */
async function open(t, address, options = {}) {
  const url = new URL(address, service.url);
  const page = await browser.newPage(options);
  const faults = [];
  page.setDefaultTimeout(15_000);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()));
  page.on("request", (request) => {
    const { protocol, origin } = new URL(request.url());
    if (protocol !== "data:" && origin !== url.origin) faults.push(request.url());
  });
  t.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(url.href);
  return page;
}

const shows = (page, selector, text) => page.locator(selector).filter({ hasText: text }).waitFor();
const press = (page, name) => page.getByRole("button", { name }).click();

test("following the hints wins a whole game of stones, by keyboard", async (t) => {
  const page = await open(t, "?game=stones&n=18&moves=1,3,4");
  await shows(page, "#winner", "The first player wins");
  let turn;
  do {
    await page.locator("#play[aria-busy=false] #hint").press("Enter");
    await page.locator("button.winning").first().press("Space");
    turn = await page.locator("#play[aria-busy=false] #turn").textContent();
  } while (turn.endsWith("Your move."));
  assert.match(turn, /You win!$/);
  assert.equal(await page.textContent("#position"), "0");
  assert.equal(await page.evaluate(() => document.activeElement.className), "move");
});

test("the service wins a whole game of multiplication from first, and undo takes back a turn", async (t) => {
  const page = await open(t, "?game=multiplication&n=162");
  await shows(page, "#how", "multiplying by 9");
  await page.getByLabel("I go second").check();
  await shows(page, "#turn", "The service multiplied by 9. Your move.");
  await press(page, "Hint");
  await shows(page, "#turn", "Every move loses");
  await press(page, "× 2");
  await shows(page, "#turn", "The service wins.");
  assert.equal(await page.textContent("#position"), "162");
  await press(page, "Undo");
  await shows(page, "#turn", "Your move.");
  assert.equal(await page.textContent("#position"), "9");
  assert.deepEqual(await page.locator(".list li").allTextContents(), ["W 1 to 8", "L 9 to 17", "W 18 to 161"]);
});

test("the grid has the outcomes, and marks where each period starts", async (t) => {
  const page = await open(t, "?game=stones&n=5&moves=1,3,4&rule=normal");
  await shows(page, "#pattern-note", "repeat every 7 piles");
  await page.locator(".grid .opens").first().waitFor();
  const cells = await page.locator(".grid li").allTextContents();
  assert.equal(cells.slice(0, 8).join(" "), "0L 1W 2L 3W 4W 5W 6W 7L");
  assert.deepEqual((await page.locator(".grid .opens small").allTextContents()).slice(0, 3), ["0", "7", "14"]);
  assert.equal(await page.textContent(".grid [aria-current]"), "5W");
});

test("numbers above 2^53 stay exact, and moves may be spelled as the API allows", async (t) => {
  const page = await open(t, "?game=stones&n=9007199254740993&moves=1e3,1&rule=normal");
  await shows(page, "#turn", "Your move.");
  await press(page, "Take 1000");
  await shows(page, "#turn", "The service took");
  assert.match(await page.textContent("#position"), /^9,007,199,254,73(9,992|8,993)$/);
});

test("the address shares the game, and the commands shown give its answer", async (t) => {
  const page = await open(t, "");
  await page.getByLabel("Multiply", { exact: true }).check();
  await page.getByLabel("The target", { exact: true }).fill("17");
  await page.waitForURL(/n=17/);
  const shared = await open(t, page.url());
  await shows(shared, "#winner", "The second player wins");
  const [command] = (await shared.textContent("#curl")).split("\n");
  assert.equal(JSON.parse(execSync(`${command} --silent --noproxy '*'`)).verdict, "Ollie wins.");
  const snippet = await shared.textContent("#fetch");
  assert.equal(await shared.evaluate(`(async () => { ${snippet}; return winner; })()`), "second");
});

test("a refused input shows the API's own words, and hides the old game", async (t) => {
  const page = await open(t, "");
  await shows(page, "#turn", "Your move.");
  await page.fill("#moves", "1, 0");
  const { detail } = await (await fetch(`${service.url}stones?n=18&moves=1,0`)).json();
  await shows(page, "#error", detail);
  assert.equal(await page.getAttribute("#moves", "aria-invalid"), "true");
  assert.equal(await page.isVisible("#play"), false);
});

test("markup stays text, typed or linked", async (t) => {
  const markup = "<img src=x onerror=alert(1)>";
  const page = await open(t, `?rule=${encodeURIComponent(markup)}`);
  await shows(page, "#error", `rule: '${markup}'`);
  await page.fill("#n", markup);
  await shows(page, "#error", `n: '${markup}'`);
  assert.equal(await page.locator("main img").count(), 0);
});

test("a hard question shows as busy, and its late answer does not replace a newer one", async (t) => {
  const page = await open(t, `?game=stones&n=1e30&moves=${ENDLESS}`);
  await page.locator("#answer .busy").waitFor();
  await page.fill("#n", "10");
  await shows(page, "#winner", "The first player wins");
  // The search for a period starts later and runs to the same limit, so the first question has ended by now.
  await shows(page, "#pattern-note", "No period is proved");
  assert.equal(await page.isVisible("#error"), false);
  assert.equal(await page.textContent("#position"), "10");
});

test("nothing overflows a phone, in the dark", async (t) => {
  for (const query of ["?game=stones&n=10^1000&moves=1,3,4", "?game=multiplication&n=1e40"]) {
    const page = await open(t, query, { viewport: { width: 340, height: 700 }, colorScheme: "dark", hasTouch: true });
    await page.locator(".grid li, .list li").first().waitFor();
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 340);
    assert.equal(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(17, 23, 21)");
  }
});

test("the page and the explorer work behind a path prefix", async (t) => {
  const proxy = await startServer(async (request, response) => {
    if (!request.url.startsWith("/games/")) return response.writeHead(404).end();
    const reply = await fetch(service.url + request.url.slice("/games/".length));
    response.writeHead(reply.status, Object.fromEntries(reply.headers)).end(Buffer.from(await reply.arrayBuffer()));
  });
  t.after(proxy.stop);
  const page = await open(t, `${proxy.url}games/`);
  await shows(page, "#turn", "Your move.");
  await page.getByRole("link", { name: "API explorer" }).click();
  await page.locator("#operations-multiplication-getMultiplication .opblock-summary-control").click();
  await press(page, "Execute");
  await shows(page, ".live-responses-table", "Stan wins.");
  assert.equal(await page.textContent(".request-url pre"), `${proxy.url}games/multiplication?n=162`);
});

test("a page on another origin reads answers and errors, unless --cors-origin leaves it out", async (t) => {
  const site = await startServer((_, response) => response.end("<!doctype html><title>Another site</title>"));
  const narrow = await startService("--cors-origin=https://example.org");
  const page = await browser.newPage();
  t.after(() => [site.stop(), narrow.stop()]);
  await page.goto(site.url);
  const ask = (url, body) =>
    page.evaluate(
      async ([url, body]) => {
        const reply = await fetch(`${url}stones`, { method: "POST", headers: { "content-type": "application/json" }, body });
        return { id: reply.headers.get("x-request-id"), ...(await reply.json()) };
      },
      [url, JSON.stringify(body)],
    );
  const answer = await ask(service.url, { n: 17, moves: [1, 3, 4] });
  assert.deepEqual([answer.verdict, answer.id.length], ["2", 16]);
  assert.equal((await ask(service.url, { n: 17 })).field, "moves");
  await assert.rejects(ask(narrow.url, { n: 17, moves: [1] }), /Failed to fetch/);
});
