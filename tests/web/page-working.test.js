// The winner's plan, and the nim-values.

import assert from "node:assert/strict";
import { test } from "node:test";

import { CHROMIUM_ONLY, countPages, open, press, printOut, shows, texts } from "./page-harness.js";

const EXAM = "?game=race&piles=7,31&target=77&moves=%2B1,*2";
const showPlan = (page, form) => page.getByLabel("The winner’s plan").selectOption(form);

async function copyPlan(page) {
  await page.click("#copy-plan");
  await page.locator("#copy-plan[data-done=copied]").waitFor();
  return (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
}

test("the plan is a table or a tree, and either can be copied", async (t) => {
  const page = await open(t, EXAM, { permissions: ["clipboard-read", "clipboard-write"] });
  await showPlan(page, "table");
  await shows(page, "#plan-note", "That makes 4 games.");
  assert.deepEqual(await texts(page, "#plan [rowspan='4']"), ["(7, 31)", "×2 → (14, 31)"]);
  const table = await copyPlan(page);
  assert.deepEqual([table.length, table[1]], [5, "(7, 31)\t×2 → (14, 31)\t+1 → (15, 31)\t×2 → (15, 62)"]);
  await showPlan(page, "tree");
  await shows(page, "#plan ul ul ul", "Second player: +1 → (15, 31)");
  assert.deepEqual((await copyPlan(page)).slice(0, 4), [
    "Start: (7, 31)",
    "  First player: ×2 → (14, 31)",
    "    Second player: +1 → (15, 31)",
    "      First player: ×2 → (15, 62)",
  ]);
});

test("every kind has a plan, which says when it is cut short", async (t) => {
  for (const [query, place, words] of [
    ["game=stones&n=4&moves=1..3&rule=normal", "#plan .winners", "take 3 → 0"],
    ["game=piles&piles=1,2", "#plan .winners", "take 1 → (1, 1)"],
    ["game=splitting&piles=3&moves=kayles", "#plan .winners", "take 1 → (1, 1)"],
    ["game=splitting&piles=1,1&moves=kayles", "#plan-note", "That makes 1 game."],
    ["game=multiplication&n=17", "#plan .winners", "×9 → 18"],
    ["game=custom&piles=3&moves=n-1,n-2", "#plan .winners", "→ 0"],
    [
      "game=stones&n=41&moves=1..3&rule=normal",
      "#plan-note",
      "Best play lasts 21 moves, and only the first 11 of each game fit here.",
    ],
    ["game=stones&n=1e9&moves=1..3", "#plan-note", "only the first 11 of each game fit here"],
  ]) {
    const page = await open(t, `?${query}`);
    await showPlan(page, "table");
    await shows(page, place, words);
  }
});

test("a plan that is too large still has the reply to every opening", async (t) => {
  const page = await open(t, "?game=piles&piles=1,3,5,7", { permissions: ["clipboard-read", "clipboard-write"] });
  await showPlan(page, "table");
  await shows(page, "#plan-note", "only the first 4 of each game fit here");
  const lines = (await copyPlan(page)).slice(1).map((line) => line.split("\t"));
  assert.equal(new Set(lines.map(([, opening]) => opening)).size, 1 + 3 + 5 + 7);
  const xorOf = (step) =>
    step
      .split("→")[1]
      .match(/\d/g)
      .reduce((total, pile) => total ^ pile, 0);
  assert.deepEqual(new Set(lines.flatMap((line) => [xorOf(line[2]), xorOf(line[4])])), new Set([0]));
});

test("each pile has its nim-value, and they have their sum", async (t) => {
  const page = await open(t, "?game=splitting&piles=4,5,6&moves=kayles");
  await shows(page, "#nim-values", "XOR");
  const rows = await page.locator("#nim-values tr").allInnerTexts();
  assert.deepEqual(rows.slice(1), ["4\t1\t001", "5\t4\t100", "6\t3\t011", "Their sum (XOR)\t6\t110"]);
  await press(page, "Hint");
  await shows(page, "#pile-1", "nim-value 4");
});

test("the plan is printed with the rules alone, and whole", CHROMIUM_ONLY, async (t) => {
  for (const [address, mostPages, lastMove] of [
    [EXAM, 1, "×2 → (15, 62)"],
    ["?game=stones&n=17&moves=1..3&rule=normal", 4, "take 1 → 0"],
    ["?game=stones&n=31&moves=1&rule=normal", 1, "First player: take 1 → 0"],
  ]) {
    const page = await open(t, address);
    await showPlan(page, "table");
    const text = await printOut(page, "#plan-actions :text('Print')");
    const pages = await countPages(page);
    assert.ok(pages <= mostPages, `${pages} pages`);
    assert.match(text, /^Two players take turns/);
    assert.ok(text.includes(lastMove), text);
    assert.doesNotMatch(text, /The pattern|player wins/);
  }
});
