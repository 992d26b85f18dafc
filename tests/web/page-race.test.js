// Races to a target.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, comesIntoView, field, open, pileIs, press, shows, texts } from "./page-harness.js";

test("the race to 100 counts up", async (t) => {
  const page = await open(t, "");
  await page.getByRole("link", { name: "Race to 100" }).click();
  await shows(page, "#how", "Start by adding 1.");
  await press(page, "+ 5");
  await shows(page, "#turn", "The service added 7, making 12. Your move.");
});

test("two piles are played one at a time, and the pattern lists the starts by how they end", async (t) => {
  const page = await open(t, "");
  await page.getByRole("link", { name: "Add 1 or double" }).click();
  await shows(page, ".endings", "The first player wins on their second move: 31, 34");
  await shows(page, ".endings", "The second player wins on their second move: 30, 33");
  await press(page, "× 2");
  await shows(page, "#turn", /The service .* Your move/);
  await page.getByLabel("Pile B").check();
  await press(page, "× 2");
  await shows(page, "#turn", /You multiplied by 2 in pile B, .* Reaching the target wins. You win!/);
  await page.reload();
  await shows(page, "#turn", "You win!");
});

test("a race down divides as it was told to", async (t) => {
  const page = await open(t, "?game=race&piles=25&target=3&moves=-2,/2&opponent=person");
  for (const [division, left] of [
    ["down", 12],
    ["up", 13],
  ]) {
    await page.selectOption("#division", division);
    await pileIs(page, 25);
    await press(page, "÷ 2");
    await pileIs(page, left);
  }
  await page.selectOption("#division", "exact");
  await pileIs(page, 25);
  assert.deepEqual(await texts(page, "#choices [aria-disabled=true]"), ["÷ 2"]);
});

test("many moves get a number field with a sign, and a total above the ceiling loses", async (t) => {
  const page = await open(t, "?game=race&piles=30&target=70&ceiling=80&moves=1..30,*3");
  await shows(page, "#allowed", "You may add 1 to 30, or multiply by 3.");
  await page.selectOption("#sign", "*");
  await page.fill("#amount", "3");
  await press(page, "Play");
  await shows(page, "#turn", "You multiplied by 3, making 90. A total above 80 loses. The service wins.");
  assert.equal(field(page, "played"), "1:*3");
});

test("each mistake in a race is shown at its field", async (t) => {
  const page = await open(t, "?game=race");
  for (const [name, mistake, mended] of [
    ["target", "lots", "50"],
    ["moves", "*2+1", "+1"],
    ["ceiling", "49", ""],
  ]) {
    await page.fill(`#${name}`, mistake);
    await shows(page, `#${name}-error`, /\w/);
    await page.fill(`#${name}`, mended);
    await shows(page, "#winner", "player wins");
  }
});

test("a move that is off says why, and a countdown that gets stuck names the rule for that", async (t) => {
  const page = await open(t, "?game=race&piles=5&target=0&moves=-3,/4&division=exact&opponent=person");
  await shows(page, "#about", "A player who cannot move loses.");
  await shows(page, "#turn", "is to move");
  await page.getByRole("button", { name: "÷ 4" }).click({ force: true });
  await shows(page, "#move-error", "A division must be exact, and 4 does not go into 5.");
  await press(page, "− 3");
  await shows(page, "#turn", "There is no move left. A player who cannot move loses. The first player wins.");
  await page.fill("#piles", "2");
  await page.fill("#moves", "-1,-3");
  await shows(page, "#turn", "is to move");
  await page.getByRole("button", { name: "− 3" }).click({ force: true });
  await shows(page, "#move-error", "You cannot subtract 3 from 2.");
});

test("a typed space is not taken for a plus", async (t) => {
  const page = await open(t, "?game=race");
  await page.fill("#moves", "*2, 3");
  await shows(page, "#moves-error", "+3");
});

test("on a phone, `7, S` answers all of an exam's questions on the first screen, and a start can be played", async (t) => {
  const page = await open(t, "?game=race&target=77&moves=%2B1,*2", PHONE);
  for (const piles of ["7, S", "?, 7"]) {
    await page.fill("#piles", piles);
    await shows(page, "#how", piles === "7, S" ? "pile A at 7" : "pile B at 7");
    assert.deepEqual(await texts(page, "#strategy li"), [
      "? After the poorest first move, the second player wins on their first: 18 to 68 (51 starts)",
      "W The first player wins on their first move: 35 to 69 (35 starts)",
      "W The first player wins on their second move: 31, 34",
      "L The second player wins on their second move: 30, 33",
    ]);
  }
  await page.reload();
  await comesIntoView(page, "#strategy li:last-child");
  assert.equal(await page.isVisible("#play"), false);
  await press(page, "31 W");
  await shows(page, "#winner", "The first player wins");
  await comesIntoView(page, "#board");
  assert.equal(field(page, "piles"), "31, 7");
});

test("a countdown lists the starts beyond the one typed, and finished starts are not losses", async (t) => {
  const page = await open(t, "?game=race&piles=25&target=19&moves=-2,-5,/3");
  await shows(page, ".endings", "The second player wins on their first move: 60, 61");
  await shows(page, ".endings", "The first player wins on their second move: 62, 63, 65, 66, 180 to 185");
  assert.deepEqual(
    await texts(page, ".grid .finished small"),
    Array.from({ length: 20 }, (_, size) => String(size)),
  );
  assert.equal(await page.textContent(".grid .L"), "60 L");
});

test("a race of one pile lists the totals to say", async (t) => {
  for (const [game, totals] of [
    ["piles=0&target=100&moves=%2B1..10", "1, 12, 23, … 89."],
    ["piles=21&target=0&moves=-1..3&rule=misere", "17, 13, 9, 5, 1."],
  ]) {
    const page = await open(t, `?game=race&${game}`);
    await shows(page, "#strategy", `loses: ${totals}`);
  }
});

test("the number left open is found in any list, and only one may be", async (t) => {
  const page = await open(t, "?game=race&target=30&moves=%2B1,*2");
  for (const [piles, place, words] of [
    ["5 and S, 7", "#how", "With pile A at 5 and pile C at 7, this is"],
    ["7 and S", "#how", "With pile A at 7, this is"],
    ["S, S", "#piles-error", "Leave only one number open."],
  ]) {
    await page.fill("#piles", piles);
    await shows(page, place, words);
  }
});

test("piles in play are not taken for thousands beside a target that has them", async (t) => {
  const page = await open(t, "?game=race&piles=1,+900&target=1,000&moves=%2B1,*2");
  await press(page, "Hint");
  await shows(page, "#advice", "To win, multiply by 2 in pile B.");
});

test("a countdown has one list of its losing starts", async (t) => {
  const page = await open(t, "?game=race&piles=100&target=0&moves=-1..10");
  await shows(page, ".endings", "All the losing starts from 1 to 100: 11, 22, 33, 44, 55, 66, 77, 88, 99");
});
