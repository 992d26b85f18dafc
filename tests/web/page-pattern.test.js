// The grid of piles and the chart of bands.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, open, press, service, shows, texts } from "./page-harness.js";

async function goTo(page, place) {
  await page.fill("#place", place);
  await page.press("#place", "Enter");
}

/** The bands in the list, with all their digits, once the page that was asked for has come. */
async function listedBands(page) {
  await page.locator("#page[aria-busy=false] .list").waitFor();
  return (await texts(page, ".list li")).map((row) => {
    const [, from, to = from] = /(\d+)(?: to (\d+))?$/.exec(row.replaceAll(",", ""));
    return { from, to, outcome: row[0] };
  });
}

async function servedBands(query) {
  return (await (await fetch(`${service.url}multiplication/table?${query}`)).json()).bands;
}

test("the grid has the outcomes, and marks where each period starts", async (t) => {
  const page = await open(t, "?game=stones&n=5&moves=1,3,4&rule=normal");
  await shows(page, "#pattern-note", "repeat every 7 piles");
  assert.equal((await texts(page, ".grid li")).slice(0, 8).join(), "0 L,1 W,2 L,3 W,4 W,5 W,6 W,7 L");
  assert.deepEqual((await texts(page, ".grid .opens small")).slice(0, 3), ["0", "7", "14"]);
  assert.equal(await page.textContent(".grid [aria-current]"), "5 W");
});

test("the grid of several piles has nim-values", async (t) => {
  const page = await open(t, "?game=piles&piles=4,6&moves=1,3,4&rule=misere");
  await shows(page, "#pattern-note", "the nim-values repeat every 7 piles");
  assert.deepEqual(await texts(page, ".grid [aria-current]"), ["4 2", "6 2"]);
});

test("the grid keeps its place when a phone turns, jumps to the period's start, and follows play", async (t) => {
  const page = await open(t, "?game=stones&n=900&moves=1,8,22,23&rule=normal", PHONE);
  await press(page, "Period’s start");
  await shows(page, ".grid .sought.opens", "349");
  for (const [width, height] of [
    [720, 390],
    [390, 720],
    [720, 390],
    [390, 720],
  ]) {
    const cells = await page.locator(".grid li").count();
    await page.setViewportSize({ width, height });
    await page.waitForFunction((cells) => document.querySelectorAll(".grid li").length !== cells, cells);
    await shows(page, ".grid .sought", "349");
  }
  await goTo(page, "1e3");
  await shows(page, ".grid .sought", "1000");
  await press(page, "Take 23");
  await shows(page, "#turn", "The service took");
  await shows(page, ".grid [aria-current]", await page.textContent("#position-0"));
});

test("a game with no period to prove still has its grid", async (t) => {
  const page = await open(t, "?game=stones&n=34&moves=squares&rule=normal");
  await shows(page, "#pattern-note", "no period can be proved");
  await shows(page, ".grid [aria-current]", "34 L");
});

test("the chart draws each listed band at its true width, and hatches one that is too thin", async (t) => {
  const page = await open(t, "?game=multiplication&n=10^830");
  for (const place of ["1", "1e400", String(10n ** 830n - 5n)]) {
    await goTo(page, place);
    const bands = await listedBands(page);
    const stripes = await page
      .locator(".bands div")
      .evaluateAll((all) => all.map((stripe) => [stripe.className, parseFloat(stripe.style.width)]));
    assert.deepEqual(
      stripes.map(([look]) => look),
      bands.map(({ outcome }) => outcome),
    );
    assert.ok(Math.abs(stripes.reduce((sum, [, width]) => sum + width, 0) - 100) < 0.01);
    // With the multipliers 2 to 9, a whole W band spans a factor of 9, and a whole L band a factor of 2.
    const widthOf = (outcome) => stripes.slice(8).find(([look]) => look === outcome)[1];
    if (bands.length > 1) assert.ok(Math.abs(widthOf("W") / widthOf("L") - Math.log2(9)) < 0.01);
  }
  const [{ to }] = await servedBands("n=10^830&from=1e400&max_bands=1");
  await goTo(page, to);
  await shows(page, "#pattern-note", "too thin to draw");
  assert.equal(await page.locator(".bands .thin").count(), 1);
});

test("any band of a huge target can be read, a page at a time, and none is skipped", async (t) => {
  let bytes = 0;
  const prepare = (page) => page.on("response", (reply) => (bytes += Number(reply.headers()["content-length"] ?? 0)));
  const page = await open(t, "?game=multiplication&n=10^4700", { prepare });
  await goTo(page, "10^4000");
  const middle = await listedBands(page);
  await press(page, "Later");
  const later = await listedBands(page);
  assert.deepEqual([...middle, ...later], await servedBands("n=10^4700&from=10^4000&max_bands=32"));
  await press(page, "Earlier");
  assert.deepEqual((await listedBands(page)).slice(1), middle.slice(1));
  await press(page, "The end");
  assert.equal((await listedBands(page)).at(-1).to, "9".repeat(4700));
  assert.ok(bytes > 100_000 && bytes < 2_000_000, `${bytes} bytes`);
});
