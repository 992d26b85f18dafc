// Games that split a row.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, field, isOff, open, press, shows, texts } from "./page-harness.js";

const rows = (page) => texts(page, ".figure strong");
const pick = (page, row, pin) => page.locator(".pile").nth(row).locator(".pin").nth(pin).click();

test("Kayles is played by picking neighbouring pins, and its link holds where they stood", async (t) => {
  const page = await open(t, "?game=splitting&piles=9&moves=kayles&opponent=person");
  for (const pin of [0, 6, 5, 7]) await pick(page, 0, pin);
  await press(page, "Take 3");
  await shows(page, "#move-error", "No move takes 3 pins.");
  await pick(page, 0, 7);
  await press(page, "Take 2");
  await shows(page, "#turn", "The first player took 2 from the row of 9, leaving 5 and 2.");
  await page.reload();
  await shows(page, "#turn", "The second player is to move.");
  assert.deepEqual([await rows(page), field(page, "played")], [["5", "2"], "1:2:5"]);
  await shows(page, "#pattern-note", "From size 71 on, the nim-values repeat with a period of 12");
});

test("following the hints wins, under either rule", async (t) => {
  for (const [game, rule] of [
    ["piles=5&moves=0.77", "normal"],
    ["piles=6&moves=1..2", "misere"],
  ]) {
    const page = await open(t, `?game=splitting&${game}&rule=${rule}`);
    await shows(page, "#winner", "The first player wins");
    do {
      await page.locator("#hint[aria-disabled=false]").press("Enter");
      await page.locator("#choices .wins", { hasText: /wins in \d/ }).press("Enter");
      await shows(page, "#turn", /Your move|no move left/);
    } while (!(await isOff(page, "#hint")));
    await shows(page, "#turn", "You win!");
  }
});

test("Grundy's game is played in the gaps, and ends with pins still standing", async (t) => {
  const page = await open(t, "?game=splitting&piles=4&moves=grundy");
  await press(page, "Split after pin 2");
  await shows(page, "#move-error", "The two rows must be unequal.");
  await press(page, "Split after pin 3");
  await shows(page, "#turn", "The service split the row of 3 into 1 and 2. There is no move left.");
  assert.deepEqual(await rows(page), ["1", "2", "1"]);
  await shows(page, "#pattern-note", "no period can be proved");
});

test("a huge row is played through number fields", async (t) => {
  const page = await open(t, "?game=splitting&piles=1e20&moves=kayles");
  await page.fill("#amount", "2");
  await page.fill("#offset", "1e20");
  await press(page, "Play");
  await shows(page, "#move-error", "The row has only 100,000,000,000,000,000,000 pins.");
  await page.fill("#offset", "1e19");
  await press(page, "Play");
  await shows(page, "#log", "leaving 10,000,000,000,000,000,000 and 89,999,999,999,999,999,998");
  await shows(page, "#turn", /The service took .* Your move/);
});

test("a game's moves are put in words, and a mistake in them is shown at their field", async (t) => {
  const page = await open(t, "?game=splitting&piles=5&moves=4.03");
  await shows(page, "#about", "A move may split a row or take 2 if that leaves 0 or 1 rows in its place.");
  for (const code of ["0.0", "0.8"]) {
    await page.fill("#moves", code);
    await shows(page, "#moves-error", code);
    assert.doesNotMatch(await page.textContent("#about"), /A move may/);
  }
  await page.fill("#moves", "kayls");
  await shows(page, "#moves-error", "kayls");
});

test("a move that leaves the wrong number of rows is told so", async (t) => {
  const page = await open(t, "?game=splitting&piles=5&moves=0.3");
  await pick(page, 0, 2);
  await press(page, "Take 1");
  await shows(page, "#move-error", "A move that takes 1 pin may not leave two rows.");
});

test("an empty row does not move the advice to another row", async (t) => {
  for (const piles of ["0,5,3", "3,0,5"]) {
    const page = await open(t, `?game=splitting&piles=${piles}&moves=kayles`);
    await shows(page, "#how", "Start by taking 2 from the row of 5, leaving 3.");
    await press(page, "Hint");
    await page.locator("#choices .wins").click();
    await shows(page, "#log", "You took 2 from the row of 5");
  }
});

test("a row that a phone cuts off says that it goes on", async (t) => {
  const page = await open(t, "?game=splitting&piles=20,5&moves=grundy", PHONE);
  await shows(page, "#pile-0 .goes-on:visible", "This row goes on.");
  assert.equal(await page.isVisible("#pile-1 .goes-on"), false);
  await page.setViewportSize({ width: 800, height: 390 });
  await page.locator("#pile-0 .goes-on").waitFor({ state: "hidden" });
});

test("a long row of Grundy's game asks only where to split it", async (t) => {
  const page = await open(t, "?game=splitting&piles=50&moves=grundy&opponent=person");
  await page.getByLabel("Split the row after this many pins").fill("20");
  assert.equal(await page.isVisible("#amount"), false);
  await press(page, "Play");
  await shows(page, "#turn", "split the row of 50 into 20 and 30.");
});
