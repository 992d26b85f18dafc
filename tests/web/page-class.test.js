// What a teacher needs: a link that hides the answers, other opponents, and a page to print.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  CHROMIUM_ONLY,
  PHONE,
  comesIntoView,
  countPages,
  field,
  open,
  pileIs,
  press,
  printOut,
  service,
  shows,
  texts,
} from "./page-harness.js";

const GAME = "?game=stones&n=21&moves=1..3&rule=normal";

test("a class's link starts afresh, and hides each answer until it is asked for", async (t) => {
  const teachers = await open(t, `${GAME}&played=1,1`);
  await pileIs(teachers, 19);
  const page = await open(t, await teachers.textContent("#class-link"));
  await pileIs(page, 21);
  const seen = async () => /player wins|Start by|multiple of|period|To win/.exec(await page.innerText("main"))?.[0];
  assert.equal(await seen(), undefined);
  await press(page, "Take 2");
  await shows(page, "#turn", "leaving 16. Your move.");
  assert.equal(await seen(), undefined);
  await press(page, "Show the pattern");
  await shows(page, ".grid [aria-current]", "16 L");
  assert.equal(await page.isVisible("#winner"), false);
  await press(page, "Show who wins");
  await shows(page, "#strategy", "multiple of 4");
  for (const name of ["Hide who wins", "Hide the pattern"]) await press(page, name);
  assert.equal(await seen(), undefined);
  await press(page, "Show who wins");
  await page.getByRole("link", { name: "Nim", exact: true }).click();
  await pileIs(page, 1);
  assert.equal(await seen(), undefined);
});

test("two people play at one screen, and Undo takes back one move", async (t) => {
  const page = await open(t, "?game=multiplication&n=17");
  await page.getByLabel("The opponent").selectOption("person");
  await press(page, "× 2");
  await shows(page, "#turn", "Stan multiplied by 2, making 2. Ollie is to move.");
  await press(page, "× 9");
  await shows(page, "#turn", "Reaching the target wins. Ollie wins.");
  await press(page, "Undo");
  await page.reload();
  await shows(page, "#turn", "Ollie is to move.");
  assert.equal(field(page, "played"), "2");
});

test("the opponent that slips does so by chance, with or without distances, and the perfect one never", async (t) => {
  for (const [query, luck, played] of [
    [`${GAME}&opponent=slips`, 0, "2"],
    [`${GAME}&opponent=slips`, 0.5, "1"],
    [GAME, 0, "1"],
    ["?game=piles&piles=1e9,1e9,3&opponent=slips", 0, "1:1"],
  ]) {
    const prepare = (page) => page.addInitScript((luck) => (Math.random = () => luck), luck);
    const page = await open(t, `${query}&side=second`, { prepare });
    await shows(page, "#turn", "Your move.");
    assert.equal(field(page, "played"), played);
  }
});

test("paper has the game, its rule and its pattern, and no controls", CHROMIUM_ONLY, async (t) => {
  const page = await open(t, GAME);
  await page.emulateMedia({ media: "print" });
  await shows(page, "#strategy", "multiple of 4");
  await shows(page, ".grid", "21 W");
  assert.deepEqual(await texts(page, "dd:visible"), ["21", "1..3", "Making the last move wins"]);
  assert.equal(await page.locator(":is(button, input, select, a, pre):visible").count(), 0);
});

test("on a phone a class sees the rules and the board first, with the players that the teacher chose", async (t) => {
  const teachers = await open(t, `${GAME}&side=second`);
  await pileIs(teachers, 20);
  await shows(teachers, "#class", "This link works only on this machine.");
  const page = await open(t, await teachers.textContent("#class-link"), PHONE);
  await shows(page, "#turn", /^Your move.$/);
  await shows(page, "#rules", "1..3");
  for (const part of ["#rules", "#board"]) await comesIntoView(page, part);
  await teachers.getByLabel("Who plays").selectOption("Two pupils play each other");
  await page.goto(await teachers.textContent("#class-link"));
  await shows(page, "#turn", "The first player is to move.");
});

test(
  "a blank sheet is one page, with the rules, the game's own numbers and what to write",
  CHROMIUM_ONLY,
  async (t) => {
    for (const [address, rule, first, last] of [
      [GAME, "1..3", "0", "21"],
      [`${GAME}&answers=hidden`, "1..3", "0", "21"],
      ["?game=race&piles=0&target=100&moves=%2B1..10", "+1..10", "0", "100"],
      ["?game=race&piles=100&target=0&moves=-1..10", "-1..10", "0", "100"],
      ["?game=race&piles=7,S&target=77&moves=%2B1,*2", "+1,*2", "1", "69"],
      ["?game=stones&n=1000&moves=1..3", "1..3", "0", "209"],
      ["?game=multiplication&n=100", "2..9", "1", "99"],
      ["?game=custom&names=a,b&piles=6,9&moves=(a-1,b),(a,b-2)", "(a,b-2)", "(0,14)", "(14,0)"],
    ]) {
      const page = await open(t, address);
      const text = await printOut(page, "#print-blank");
      const pages = await countPages(page);
      const boxes = await texts(page, ".boxes li");
      assert.deepEqual([pages, text.includes(rule), boxes[0], boxes.at(-1)], [1, true, first, last], address);
      assert.match(text, /write W if the player to move wins/);
      assert.doesNotMatch(text, /player wins|multiple of|period|remainder/);
    }
  },
);

test("a hint leaves no answer on a blank sheet", CHROMIUM_ONLY, async (t) => {
  for (const address of [GAME, "?game=piles&piles=3,4,5", "?game=splitting&piles=9", "?game=splitting&moves=grundy"]) {
    const page = await open(t, address);
    await press(page, "Hint");
    await shows(page, "#advice", "To win");
    const text = await printOut(page, "#print-blank");
    assert.doesNotMatch(text, /nim-value|To win/);
    assert.ok((await page.locator(":is(.stone, .pin):visible").count()) > 0);
    assert.equal(await page.locator(":is(.picked, .hinted, [aria-pressed=true]):visible").count(), 0);
  }
});

test("paper has the sizes on the screen, and every exception to the rule", CHROMIUM_ONLY, async (t) => {
  const page = await open(t, "?game=stones&n=900&moves=1,8,22,23&rule=normal");
  await shows(page, ".endings", "Exceptions");
  const sizes = await texts(page, ".grid small");
  await page.evaluate(() =>
    addEventListener("afterprint", () => (window.printed = document.querySelector(".grid").textContent)),
  );
  const onScreen = await page.textContent(".grid");
  await page.pdf({ format: "A5" });
  assert.equal(await page.evaluate(() => window.printed), onScreen);
  await page.emulateMedia({ media: "print" });
  assert.deepEqual(await texts(page, ".grid small:visible"), sizes);
  const { outcomes } = await (await fetch(`${service.url}stones/strategy?moves=1,8,22,23&rule=normal`)).json();
  const listed = await page.getByText("Exceptions, which").innerText();
  for (const { from } of outcomes.exceptions) assert.match(listed, new RegExp(`\\b${from}\\b`));
  assert.doesNotMatch(await page.innerText("main"), /`|losing_remainders/);
});
