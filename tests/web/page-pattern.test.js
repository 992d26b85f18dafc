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
  await shows(page, "#pattern-note", "repeat with a period of 7,");
  assert.equal((await texts(page, ".grid li")).slice(0, 8).join(), "0 L,1 W,2 L,3 W,4 W,5 W,6 W,7 L");
  assert.deepEqual((await texts(page, ".grid .opens small")).slice(0, 3), ["0", "7", "14"]);
  assert.equal(await page.textContent(".grid [aria-current]"), "5 W");
});

test("the grid of several piles has nim-values", async (t) => {
  const page = await open(t, "?game=piles&piles=4,6&moves=1,3,4&rule=misere");
  await shows(page, "#pattern-note", "the nim-values repeat with a period of 7,");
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
  await page.goto(`${service.url}?game=multiplication&n=1e12&moves=2,7,50`);
  await shows(page, "#pattern-note", "too thin to draw");
  assert.ok((await page.locator(".bands .thin").count()) > 0);
});

test("any band of a huge target can be read, a page at a time, and none is skipped", async (t) => {
  let bytes = 0;
  const prepare = (page) => page.on("response", (reply) => (bytes += Number(reply.headers()["content-length"] ?? 0)));
  const page = await open(t, "?game=multiplication&n=10^4700", { prepare });
  await goTo(page, "10^4000");
  const middle = await listedBands(page);
  await press(page, "Later");
  const later = await listedBands(page);
  assert.ok(BigInt(middle[0].from) < 10n ** 4000n && 10n ** 4000n <= BigInt(middle[0].to));
  assert.deepEqual([...middle, ...later], await servedBands(`n=10^4700&from=${middle[0].from}&max_bands=32`));
  await press(page, "Earlier");
  assert.deepEqual(await listedBands(page), middle);
  await press(page, "The end");
  assert.equal((await listedBands(page)).at(-1).to, "9".repeat(4700));
  assert.ok(bytes > 100_000 && bytes < 2_000_000, `${bytes} bytes`);
});

test("a page of bands starts with a whole one, and Earlier takes one request", async (t) => {
  const game = "n=10^30&moves=2,17,19,500";
  const page = await open(t, `?game=multiplication&${game}`);
  const all = await servedBands(game);
  await press(page, "The end");
  assert.deepEqual(await listedBands(page), all.slice(-16));
  await goTo(page, all[60].to);
  assert.deepEqual(await listedBands(page), all.slice(60, 76));
  const asked = [];
  page.on("request", (request) => request.url().includes("/table") && asked.push(request.url()));
  await press(page, "Earlier");
  assert.deepEqual([await listedBands(page), asked.length], [all.slice(44, 60), 1]);
});

test("a mistake in Go to is named, and the pattern stays where it was", async (t) => {
  const page = await open(t, "?game=multiplication&n=1e40");
  await goTo(page, "1e20");
  const bands = await listedBands(page);
  for (const [typed, error] of [
    ["0", "The products run from 1 to"],
    ["abc", "'abc' is not a number"],
    ["1e40", "The products run from 1 to"],
  ]) {
    await goTo(page, typed);
    await shows(page, "#pattern-error", error);
    assert.deepEqual(await listedBands(page), bands);
  }
});

test("a band that was opened stays open through a hint", async (t) => {
  const page = await open(t, "?game=multiplication&n=1e40");
  await press(page, "The end");
  await listedBands(page);
  await page.locator(".list summary").first().click();
  await press(page, "Hint");
  await shows(page, "#advice", /To win|Every move/);
  assert.equal(await page.locator(".list [open]").count(), 1);
});

test("Go to product marks its band, and the last band is won by reaching the target", async (t) => {
  const page = await open(t, "?game=multiplication&n=1000");
  await goTo(page, "500");
  await shows(page, ".list .sought", "112 to 999");
  await shows(page, "#pattern-note", "To win, reach the target");
});
