// A game of one's own.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { test } from "node:test";

import { download, field, isOff, open, pileIs, press, shows, texts } from "./page-harness.js";

const game = (fields) => `?${new URLSearchParams({ game: "custom", ...fields })}`;

async function openExample(t, name) {
  const page = await open(t, "?game=custom");
  await pileIs(page, 12);
  await page.getByRole("link", { name }).click();
  return page;
}

test("following the hints wins each example that the first player can win", async (t) => {
  for (const [name, start] of [
    ["Wythoff’s game", "\\(6,9\\)"],
    ["Fibonacci Nim", "\\(20,19\\)"],
    ["Take a divisor", "30"],
  ]) {
    const page = await openExample(t, name);
    await pileIs(page, start);
    await shows(page, "#winner", "The first player wins");
    do {
      await page.locator("#hint[aria-disabled=false]").press("Enter");
      await page.locator("button.wins").first().press("Enter");
      await shows(page, "#turn", /Your move|no move left/);
    } while (!(await isOff(page, "#hint")));
    await shows(page, "#turn", "You win!");
  }
});

test("a game that splits is played, kept in its link, and given as curl", async (t) => {
  const moves = "[k, n-k] for k in 1..n-1 if 2*k < n\n[] if n == 2";
  const page = await open(t, game({ piles: "7", moves, opponent: "person" }));
  await shows(page, "#choices", "To 3 and 4");
  assert.deepEqual(await texts(page, "#choices button"), ["To 1 and 6", "To 2 and 5", "To 3 and 4"]);
  await press(page, "To 2 and 5");
  await page.getByRole("button", { name: "To nothing" }).press("Enter");
  await shows(page, "#turn", "turned 2 into nothing");
  const shared = await open(t, page.url());
  await pileIs(shared, 5);
  assert.equal(field(shared, "played"), "1:to2_5,1:to");
  const answer = JSON.parse(execSync(`${await page.textContent("#curl")} --silent --noproxy '*'`));
  assert.deepEqual([answer.piles, answer.option_count], [["7"], "3"]);
  await shared.goto(page.url().replace("to2_5", "to2_4"));
  await shows(shared, "#notice", "Move 1 of this link");
});

test("a game ends when its last pile is gone", async (t) => {
  const page = await open(t, game({ piles: "2", moves: "n-1; [] if n == 2" }));
  await press(page, "To nothing");
  await shows(page, "#turn", "A player who cannot move loses. You win!");
});

test("with many moves, the numbers to leave are typed", async (t) => {
  const page = await openExample(t, "Wythoff’s game");
  await pileIs(page, "\\(6,9\\)");
  await page.fill("#piles", "20, 30");
  await pileIs(page, "\\(20,30\\)");
  for (const [typed, refusal] of [
    ["19, 28", "No move turns (20,30) into 19, 28."],
    ["-20, 3", "Type only the numbers"],
  ]) {
    await page.fill("#amount", typed);
    await press(page, "Play");
    await shows(page, "#move-error", refusal);
  }
  await page.fill("#amount", "(16, 26)");
  await press(page, "Play");
  await shows(page, "#log", "You moved to (16,26)");
  assert.match(field(page, "played"), /^1:to16\.26/);
});

test("an error shows at its place in the text", async (t) => {
  const page = await open(t, "?game=custom");
  await page.fill("#moves", "  n−1\nn-k for k in 1..most\nn//2");
  await shows(page, "#moves-error", "this name is unknown");
  assert.deepEqual(await texts(page, "#moves-place, #moves-place mark"), ["n-k for k in 1..most", "most"]);
  await page.fill("#moves", "n-1");
  await page.fill("#ends_when", "n < <b>");
  await shows(page, "#ends_when-place mark", "<");
  await page.fill("#ends_when", "");
  await page.fill("#moves", "n-1, n+1 if n < 20");
  await shows(page, ".error", "go round for ever");
});

test("the plane shows Wythoff's two rays, and a click starts the game there", async (t) => {
  const page = await openExample(t, "Wythoff’s game");
  const path = await page.getAttribute(".plane .L", "d");
  const drawn = [...path.matchAll(/M(\d+) (\d+)/g)].map(([, right, down]) => `${right},${30 - down}`);
  const lower = Array.from({ length: 12 }, (_, step) => Math.floor((step * (1 + Math.sqrt(5))) / 2));
  const rays = lower.flatMap((low, step) => [`${low},${low + step}`, `${low + step},${low}`]);
  assert.deepEqual(new Set(drawn), new Set(rays));
  const { width } = await page.locator(".plane").boundingBox();
  await page.click(".plane", { position: { x: (8.5 * width) / 31, y: (17.5 * width) / 31 } });
  await pileIs(page, "\\(8,13\\)");
  await shows(page, "#winner", "The second player wins");
  await press(page, "Zoom out");
  await shows(page, ".axes", "60");
  const { name, lines } = await download(page);
  assert.deepEqual([lines[0], lines.length], ["a,b,outcome", 61 * 61 + 1]);
  assert.match(name, /^custom_a,b_.*_starts-\(0,0\)-to-\(60,60\)\.csv$/);
});

test("an exam task of one's own has its answers, and each start has its plan", async (t) => {
  const page = await openExample(t, "An exam task");
  await shows(page, "#how", "With a at 7, this is how the game ends for each S from 1 to 37.");
  await shows(page, "#strategy", "The second player wins on their first move: 12 to 18");
  await shows(page, "#strategy", "After the poorest first move, the second player wins on their first: 11 to 30");
  await press(page, "12 L");
  await page.getByLabel("The winner’s plan").selectOption("table");
  await shows(page, "#plan-note", "That makes 2 games.");
});

test("a number may be typed as the page prints it", async (t) => {
  const page = await open(t, game({ piles: "1024", moves: "n-k for k in 1..30", opponent: "person" }));
  await page.fill("#amount", "1,023");
  await press(page, "Play");
  await pileIs(page, "1,023");
});

test("rules with no ending point to its field, and a quoted line's end is no backslash", async (t) => {
  const page = await open(t, "?game=custom");
  for (const moves of ["n+1, n+2", "n*2, n*3"]) {
    await page.fill("#moves", moves);
    await page.waitForURL((url) => url.searchParams.get("moves") === moves);
    await shows(page, ".question:has(#answer[aria-busy=false]) .error", "“The game ends when”");
  }
  await page.fill("#moves", "n-1 )\nn//2");
  await shows(page, "#moves-error", ") ↵ n//2");
});
