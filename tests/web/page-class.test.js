// What a teacher needs: a link that hides the answers, other opponents, a table to download, and a page to print.

import assert from "node:assert/strict";
import { test } from "node:test";

import { CHROMIUM_ONLY, field, open, pileIs, press, shows, texts } from "./page-harness.js";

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

test("each kind's table can be downloaded", async (t) => {
  const page = await open(t, "");
  for (const [title, start] of [
    ["Several piles", "pile,outcome,nim_value\r\n0,L,0\r\n1,W,1\r\n"],
    ["Split rows", "pile,outcome,nim_value\r\n0,L,0\r\n1,W,1\r\n2,W,2\r\n3,W,3\r\n4,W,1\r\n"],
    ["Multiply", "from,to,outcome\r\n1,3,W\r\n"],
    ["Race", "pile,outcome,distance\r\n0,"],
    ["Take stones", "pile,outcome\r\n0,W\r\n1,L\r\n"],
  ]) {
    await page.getByLabel(title, { exact: true }).check();
    await page.locator("#game:not([inert]) #page[aria-busy=false]").waitFor();
    const text = await (await fetch(await page.getAttribute("#download", "href"))).text();
    assert.equal(text.slice(0, start.length), start);
  }
  assert.equal(await page.getAttribute("#download", "download"), "stones.csv");
});

test("paper has the game, its rule and its pattern, and no controls", CHROMIUM_ONLY, async (t) => {
  const page = await open(t, GAME);
  await page.emulateMedia({ media: "print" });
  await shows(page, "#strategy", "multiple of 4");
  await shows(page, ".grid", "21 W");
  assert.deepEqual(await texts(page, "dd:visible"), ["21", "1..3", "Making the last move wins"]);
  assert.equal(await page.locator(":is(button, input, select, a, pre):visible").count(), 0);
});
