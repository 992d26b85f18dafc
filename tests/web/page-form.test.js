// The form's messages, the code to copy, and how the page looks on a phone.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { test } from "node:test";

import { PHONE, open, press, shows } from "./page-harness.js";

async function assertInView(page, selector) {
  const { y, height } = await page.locator(selector).boundingBox();
  assert.ok(y >= 0 && y + height <= PHONE.viewport.height, `${selector} is at ${y}`);
}

test("on a phone the verdict is in view, and so is each mistake, in the form's own words", async (t) => {
  const page = await open(t, "?game=stones&n=19&moves=1,3,4&rule=normal", PHONE);
  await shows(page, "#how", "Start by taking 3.");
  await assertInView(page, "#answer");
  const mistakes = [
    ["", "1", "#size-error", "Type the number of stones, such as 21."],
    ["19", " ", "#moves-error", "Type how many stones a move may take, such as 1, 3, 4."],
    ["19", "1, 2, 0", "#moves-error", "'0' is too small; it must be at least 1."],
    ["19", "1,,2", "#moves-error", "Item 2 is empty"],
    ["1e30", "squares", "#how", "This is too hard to prove"],
  ];
  for (const [size, moves, place, words] of mistakes) {
    await page.fill("#size", size);
    await page.fill("#moves", moves);
    await shows(page, place, words);
    await assertInView(page, place);
    assert.doesNotMatch(await page.textContent(".question"), /\bn:|moves\[|--\w+-limit/);
    assert.equal(await page.isVisible("#play"), false);
  }
});

test("markup stays text, typed or linked", async (t) => {
  const markup = "<img src=x onerror=alert(1)>";
  const page = await open(t, `?rule=${encodeURIComponent(markup)}`);
  await shows(page, "#rule-error", markup);
  await page.fill("#size", markup);
  await shows(page, "#size-error", markup);
  assert.equal(await page.getAttribute("#size", "aria-invalid"), "true");
  assert.equal(await page.locator("main img").count(), 0);
});

test("every example can be played", async (t) => {
  const page = await open(t, "");
  const links = await page.locator("#examples a").all();
  assert.ok(links.length > 0);
  for (const link of links) {
    await link.click();
    await shows(page, "#game:not([inert]) #turn", "Your move.");
  }
});

test("Copy curl copies one command, and it and the script give the verdict", async (t) => {
  const page = await open(t, "?game=multiplication&n=17", { permissions: ["clipboard-read", "clipboard-write"] });
  await shows(page, ".list", "W");
  await press(page, "Copy curl");
  await page.locator("#copy[data-done=copied]").waitFor();
  const command = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(JSON.parse(execSync(`${command} --silent --noproxy '*'`)).verdict, "Ollie wins.");
  const snippet = await page.textContent("#fetch");
  assert.equal(await page.evaluate(`(async () => { ${snippet}; return winner; })()`), "second");
});

test("nothing overflows a narrow phone, and no text is below 12 px, in the dark", async (t) => {
  for (const query of ["?n=10^1000&moves=1..500", "?game=piles&piles=1e40,3", "?game=multiplication&n=1e40"]) {
    const page = await open(t, query, { viewport: { width: 320, height: 700 }, colorScheme: "dark" });
    await press(page, "Hint");
    await shows(page, "#advice", /win|loses/);
    await shows(page, "#page li", /\d/);
    const { width, background, leastSize } = await page.evaluate(() => ({
      width: document.documentElement.scrollWidth,
      background: getComputedStyle(document.body).backgroundColor,
      leastSize: Math.min(
        ...[...document.querySelectorAll("main *")].map((part) => parseFloat(getComputedStyle(part).fontSize)),
      ),
    }));
    assert.deepEqual([width, background], [320, "rgb(17, 23, 21)"]);
    assert.ok(leastSize >= 12, `${leastSize} px`);
  }
});
