// The page and the explorer behind a proxy, and the API from another site.

import assert from "node:assert/strict";
import { test } from "node:test";

import { startServer, startService } from "./harness.js";
import { CHROMIUM_ONLY, browser, download, open, press, service, shows, startProxy, texts } from "./page-harness.js";

test("the page and the explorer work behind a path prefix", async (t) => {
  const proxy = await startProxy(t, ({ url }, response) => {
    if (url.startsWith("/games/")) return url.slice("/games".length);
    response.writeHead(404).end();
  });
  const page = await open(t, `${proxy.url}games/`);
  await shows(page, "#turn", "Your move.");
  await page.getByRole("link", { name: "API explorer" }).click();
  await page.goto(`${page.url()}/`);
  assert.equal(page.url(), `${proxy.url}games/docs`);
  await page.locator("#operations-multiplication-getMultiplication .opblock-summary-control").click();
  await press(page, "Execute");
  await shows(page, ".live-responses-table", "Stan wins.");
  assert.equal(await page.textContent(".request-url pre"), `${proxy.url}games/multiplication?n=162`);
  const errors = (await texts(page, ".responses-table .example")).filter((example) => example.includes('"code"'));
  assert.deepEqual(
    errors.map((example) => JSON.parse(example).status),
    [400, 422, 500, 503],
  );
  await page.getByRole("link", { name: "Back to the games" }).click();
  await shows(page, "#turn", "Your move.");
});

test("a page on another origin reads answers and errors, unless --cors-origin leaves it out", async (t) => {
  const site = await startServer((_, response) => response.end("<!doctype html><title>Another site</title>"));
  const narrow = await startService("--cors-origin=https://example.org");
  t.after(() => [site.stop(), narrow.stop()]);
  const page = await browser.newPage();
  await page.goto(site.url);
  const ask = (url, body) =>
    page.evaluate(
      async ([url, body]) => {
        const reply = await fetch(`${url}stones`, {
          method: "POST",
          headers: { "content-type": "application/json" },
          body,
        });
        return { id: reply.headers.get("x-request-id"), ...(await reply.json()) };
      },
      [url, JSON.stringify(body)],
    );
  const answer = await ask(service.url, { n: 17, moves: [1, 3, 4] });
  assert.deepEqual([answer.verdict, answer.id.length], ["2", 16]);
  assert.equal((await ask(service.url, { n: 17 })).field, "moves");
  await assert.rejects(ask(narrow.url, { n: 17, moves: [1] }), /Failed to fetch|NetworkError/);
});

test("the explorer says so if its document fails, can try again, and shows an answer indented and exact", async (t) => {
  const prepare = (page) =>
    page.route("**/openapi.json", (route) => route.fulfill({ status: 502, body: "Bad Gateway" }));
  const page = await open(t, "docs", { prepare });
  await shows(page, "#failure", "did not arrive");
  await page.unrouteAll();
  await press(page, "Try again");
  await page.locator("#operations-stones-postStones .opblock-summary-control").click();
  assert.equal(await page.isVisible("#failure"), false);
  const body = '{"n":"9007199254740993","moves":"1..","rule":"normal"}';
  const sent = await (await fetch(`${service.url}stones`, { method: "POST", body })).text();
  // In Firefox the explorer notices only real keys, and not `fill`.
  await page.locator(".body-param__text", { hasText: "moves" }).press("ControlOrMeta+a");
  await page.keyboard.type(body);
  await press(page, "Execute");
  await shows(page, ".live-responses-table", '"best_move": "9007199254740993"');
  assert.equal(
    await page.textContent(".live-responses-table .highlight-code pre"),
    JSON.stringify(JSON.parse(sent), null, 2),
  );
  assert.match((await download(page)).name, /\.json$/);
});

test("the explorer adds an item that works, and saves a table as CSV", async (t) => {
  const page = await open(t, "docs");
  await page.locator("#operations-stones-getStonesTableCsv .opblock-summary-control").click();
  await press(page, /Add .*item/);
  await press(page, "Execute");
  await shows(page, ".live-responses-table", "pile,outcome");
  assert.match(await page.textContent(".request-url pre"), /moves=4&moves=4/);
  assert.match((await download(page)).name, /\.csv$/);
});

test("a link with a user name and password works, and shows neither", async (t) => {
  const proxy = await startProxy(t, ({ url, headers }, response) => {
    if (headers.authorization === `Basic ${btoa("pupil:sesame")}`) return url;
    response.writeHead(401, { "www-authenticate": 'Basic realm="class"' }).end();
  });
  const address = proxy.url.replace("//", "//pupil:sesame@");
  const page = await open(t, address);
  await press(page, "Take 1");
  await shows(page, "#log", "The service took");
  assert.match(page.url(), /played=1,/);
  assert.doesNotMatch(await page.content(), /sesame/);
  await page.goto(`${address}docs`);
  await page.locator("#operations-multiplication-getMultiplication .opblock-summary-control").click();
  await press(page, "Execute");
  await shows(page, ".live-responses-table", "Stan wins.");
  assert.doesNotMatch(await page.content(), /sesame/);
});

test("on a plain-HTTP host, which has no clipboard, Copy selects the link", CHROMIUM_ONLY, async (t) => {
  // The browser sends every request to this proxy, so the host's name is never looked up.
  const proxy = await startProxy(t, ({ url }) => url.replace("http://classroom.test", ""));
  const page = await open(t, "http://classroom.test/", { proxy: { server: proxy.url } });
  await press(page, "Copy link");
  await page.locator("#copy-class-link[data-done=selected]").waitFor();
  assert.match(await page.evaluate(() => String(getSelection())), /^http:\/\/classroom.test\/\?.*answers=hidden$/);
  assert.equal(await page.isVisible("#local-link"), false);
});

test("after an upgrade, no answer of the old release is used, and an open tab loads again", async (t) => {
  let release = "old";
  const proxy = await startProxy(t, ({ url }, response) => {
    const answer = { winner: "second", winning_moves: [], best_move: 1, verdict: release };
    if (url === "/openapi.json") response.writeHead(200, { etag: `"${release}"` }).end();
    else if (!url.startsWith("/stones?n=18&")) return url;
    else response.writeHead(200, { "cache-control": "public, max-age=86400" }).end(JSON.stringify(answer));
  });
  const page = await open(t, `${proxy.url}?n=18`);
  await shows(page, "#facts", "would print old");
  release = "new";
  await page.goto(`${proxy.url}?game=stones&n=18`);
  await shows(page, "#facts", "would print new");
  release = "newer";
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await shows(page, "#facts", "would print newer");
});
