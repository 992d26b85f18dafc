// Playing against the service: turns, hints and endings.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  CHROMIUM_ONLY,
  PHONE,
  comesIntoView,
  field,
  isOff,
  open,
  pileIs,
  press,
  shows,
  texts,
} from "./page-harness.js";

test("following the hints wins a whole game of stones, by keyboard", async (t) => {
  const page = await open(t, "?game=stones&n=11&moves=1,3,4");
  await shows(page, "#winner", "The first player wins");
  do {
    await page.locator("#hint[aria-disabled=false]").press("Enter");
    await page.locator("button.wins").first().press("Space");
    await shows(page, "#turn", /Your move|win/);
  } while (!(await isOff(page, "#hint")));
  assert.match(await page.textContent("#turn"), /leaving 0\. Taking the last stone loses\. You win!$/);
  assert.match(await page.evaluate(() => document.activeElement.textContent), /^Take \d$/);
});

test("a hint gives every move's result, and the service plays the quickest win", async (t) => {
  const page = await open(t, "?game=stones&n=9&moves=1,4,9&rule=normal");
  await press(page, "Hint");
  await shows(page, "#advice", "To win, take 9.");
  assert.deepEqual(await texts(page, "#choices button"), ["Take 1 loses in 6", "Take 4 wins in 3", "Take 9 wins in 1"]);
  await page.getByLabel("I go second").check();
  await shows(page, "#turn", "The service took 9, leaving 0. Taking the last stone wins. The service wins.");
});

test("Stan and Ollie are named, and a hint suggests Undo only when the game could have been won", async (t) => {
  const page = await open(t, "?game=multiplication&n=1000&moves=+2..9");
  await shows(page, "#winner", "Stan, the first player, wins");
  await page.getByLabel("I go second, as Ollie").check();
  await press(page, "Hint");
  await shows(page, "#advice", "Every move loses against perfect play. Try the other side.");
  assert.equal(await isOff(page, "#undo"), true);
  await press(page, "× 2");
  await shows(page, "#log", "You multiplied by 2");
  await press(page, "Hint");
  await shows(page, "#advice", "Try the other side.");
  await press(page, "Undo");
  await shows(page, "#turn", "The service multiplied by 4, making 4. Your move.");
  await page.getByLabel("I go first, as Stan").check();
  await press(page, "× 2");
  await shows(page, "#log", "You multiplied by 2");
  await press(page, "Hint");
  await shows(page, "#advice", "Try Undo.");
  await page.fill("#n", "17");
  await shows(page, "#winner", "Ollie, the second player, wins");
});

test("a game that ends with stones left says that no move fits, and one with no stones that none was taken", async (t) => {
  const page = await open(t, "?game=stones&n=5&moves=2,3&rule=last_stone_loses");
  await press(page, "Take 2");
  await shows(page, "#turn", "No move fits the 1 stone left. A player who cannot move loses. The service wins.");
  await shows(page, "#about", "a player who cannot move loses.");
  await page.selectOption("#rule", "misere");
  await press(page, "Take 2");
  await shows(page, "#turn", "No move fits the 1 stone left. A player who cannot move wins. You win!");
  await page.fill("#n", "0");
  await shows(page, "#turn", "There are no stones to take, so the rule decides at once. You win!");
});

const FOUR_MOVES_IN = "?game=stones&n=10^100&moves=1,3,4&opponent=person&played=1,1,1,1";
const movesMade = (page) => field(page, "played").split(",").length;

test("a double click is one move, but each quick press of Undo counts", CHROMIUM_ONLY, async (t) => {
  const page = await open(t, FOUR_MOVES_IN);
  await press(page, "Hint");
  await page.locator("#choices small").first().dblclick();
  assert.equal(movesMade(page), 5);
  await page.click("#undo", { clickCount: 3 });
  assert.equal(movesMade(page), 2);
});

test("a second click that lands on Restart does nothing, and a held Enter is one press", async (t) => {
  const page = await open(t, FOUR_MOVES_IN);
  await shows(page, "#turn", "is to move");
  await page.dispatchEvent("#restart", "click", { detail: 2 });
  assert.equal(movesMade(page), 4);
  await page.focus("#undo");
  for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  assert.equal(movesMade(page), 3);
});

test("many moves get a number field, which a hint fills, and which is off once the game is over", async (t) => {
  const page = await open(t, "?game=stones&n=40&moves=1..30&rule=normal");
  await shows(page, "#allowed", "You may take 1 to 30.");
  for (const [typed, refusal] of [
    ["31", "The rules do not let you take 31."],
    ["x", "'x' is not a number"],
    ["", "Type a number"],
  ]) {
    await page.fill("#amount", typed);
    await press(page, "Play");
    await shows(page, "#move-error", refusal);
  }
  await page.fill("#amount", "9e0");
  await page.press("#amount", "Enter");
  await shows(page, "#turn", "The service took 1, leaving 30. Your move.");
  assert.equal(await page.inputValue("#amount"), "");
  await press(page, "Hint");
  await shows(page, "#options .wins", "Take 30 wins in 1");
  assert.equal(await page.inputValue("#amount"), "30");
  await press(page, "Play");
  await shows(page, "#turn", "You win!");
  await page.press("#amount", "Enter");
  assert.deepEqual([await isOff(page, "#submit"), await page.textContent("#move-error")], [true, ""]);
  assert.match(await page.textContent("#turn"), /You win!$/);
});

test("a hint gives the result of a typed move that its list leaves out", async (t) => {
  const page = await open(t, "?game=stones&n=1200&moves=1..500&rule=normal");
  await press(page, "Hint");
  await shows(page, "#options .wins", "Take 198 wins in 5");
  await page.fill("#amount", "450");
  await shows(page, "#options .loses", "Take 450 loses in 4");
});

test("a family's moves are checked by the service, however far up they are", async (t) => {
  const page = await open(t, "?game=stones&n=1e30&moves=1,primes&rule=normal");
  for (const [typed, refusal] of [
    ["10001", "The rules do not let you take 10,001."],
    ["1e20", "too far up"],
  ]) {
    await page.fill("#amount", typed);
    await press(page, "Play");
    await shows(page, "#move-error", refusal);
  }
  await page.fill("#amount", "1999993");
  await press(page, "Play");
  await shows(page, "#log", "You took 1,999,993");
});

test("a huge pile changes visibly, and can be read whole and copied", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await open(t, "?game=stones&n=10^30&moves=1e6,2e6&rule=normal&played=1000000,2000000", { permissions });
  await shows(page, "#position-0", "999,999,999,999,999,999,999,997,000,000");
  assert.equal(await page.textContent("#position-0 mark"), "7,000,000");
  await page.click("#copy-0");
  await page.locator("#copy-0[data-done=copied]").waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), String(10n ** 30n - 3_000_000n));
});

test("where the analysis is too hard, the service says so, and plays a move above 2^53 exactly", async (t) => {
  const page = await open(t, "?game=stones&n=1000000000000000000000000000007&moves=1..2,4..&rule=misere&side=second");
  await shows(page, "#notice", "The best line is too hard");
  const [taken, left] = [BigInt(field(page, "played")), BigInt(await page.textContent("#position-0"))];
  assert.ok(left < 10n && taken + left === 10n ** 30n + 7n, `${taken} and ${left}`);
});

test("Nim is played by choosing a pile, or by clicking a stone", async (t) => {
  const page = await open(t, "");
  await page.getByLabel("Several piles").check();
  await shows(page, "#how", "Start by taking 2 from pile A.");
  await page.getByLabel("Pile C").check();
  await press(page, "Take 5");
  await shows(page, "#turn", "The service took 1 from pile B, leaving 3. Your move.");
  await press(page, "Undo");
  await press(page, "Hint");
  await shows(page, "#choices .wins", /Take 2 wins in \d+/);
  assert.deepEqual(await texts(page, "#choices [aria-disabled=true]"), ["Take 4", "Take 5"]);
  await page.locator(".pile").first().locator(".stone").nth(1).click();
  await shows(page, "#log", "You took 2 from pile A");
});

test("moves and nim-values above 2^53 stay exact in several piles", async (t) => {
  const page = await open(t, "?game=piles&piles=5,9007199254740998&moves=1..&rule=normal&side=second");
  await shows(page, "#turn", "The service took 9,007,199,254,740,993 from pile B, leaving 5.");
  await shows(page, "#facts", "9,007,199,254,740,995");
});

test("tapping a stone that no move reaches says which moves there are", async (t) => {
  const page = await open(t, "?game=stones&n=10&moves=1,3,4");
  await page.locator(".stone").nth(8).click();
  await shows(page, "#move-error", "The rules do not let you take 2.");
  await shows(page, "#allowed", "You may take 1, 3 or 4.");
  await pileIs(page, 10);
});

test("a hint scrolls to its pile", async (t) => {
  const page = await open(t, `?game=piles&piles=${"2,".repeat(40)}4`, PHONE);
  await press(page, "Hint");
  await shows(page, "#advice", "To win, take 4 from pile AO.");
  await comesIntoView(page, "#pile-40");
});

test("a hint in a lost position points at no move", async (t) => {
  for (const query of ["?game=stones&n=31&moves=1..30&rule=normal", "?game=splitting&piles=4,4&moves=kayles"]) {
    const page = await open(t, query);
    await press(page, "Hint");
    await shows(page, "#advice", "Every move loses");
    assert.equal(await page.locator(".picked, [aria-pressed=true], .wins").count(), 0);
    assert.equal(await page.inputValue("#amount"), "");
  }
});
