// The form's messages, the code to copy, and how the page looks on a phone.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { test } from "node:test";

import { CHROMIUM_ONLY, PHONE, comesIntoView, open, pileIs, press, shows, texts } from "./page-harness.js";

test("on a phone the verdict is in view, and so is each mistake, in the form's own words", async (t) => {
  const page = await open(t, "?game=stones&n=19&moves=1,3,4&rule=normal", PHONE);
  await shows(page, "#how", "Start by taking 3.");
  await comesIntoView(page, "#answer");
  const mistakes = [
    ["", "1", "#n-error", "Type the number of stones, such as 21."],
    ["19", " ", "#moves-error", "Type how many stones a move may take, such as 1, 3, 4."],
    ["19", "1, 2, 0", "#moves-error", "'0' is too small; it must be at least 1."],
    ["19", "1,,2", "#moves-error", "Item 2 is empty"],
    ["1e30", "squares", "#how", "This is too hard to prove"],
  ];
  for (const [size, moves, place, words] of mistakes) {
    await page.fill("#n", size);
    await page.fill("#moves", moves);
    await shows(page, place, words);
    await comesIntoView(page, place);
    assert.doesNotMatch(await page.textContent(".question"), /\bn:|moves\[|--\w+-limit/);
    assert.equal(await page.isVisible("#play"), false);
  }
});

test("markup stays text, typed or linked", async (t) => {
  const markup = "<img src=x onerror=alert(1)>";
  const page = await open(t, `?moves=${encodeURIComponent(markup)}`);
  await shows(page, "#moves-error", "<img");
  await page.fill("#n", markup);
  await shows(page, "#n-error", markup);
  assert.equal(await page.getAttribute("#n", "aria-invalid"), "true");
  assert.equal(await page.locator("main img").count(), 0);
});

test("every example can be played", async (t) => {
  const page = await open(t, "");
  await shows(page, "#turn", "Your move.");
  const titles = await texts(page, "#examples a");
  assert.ok(titles.length > 0);
  for (const title of titles) {
    await page.getByLabel("Take stones").check();
    await page.getByRole("link", { name: title, exact: true }).click();
    if (title === "An exam task") await press(page, "31 W");
    await shows(page, "#game:not([inert]) #turn", "Your move.");
    await page.locator("#page[aria-busy=false] :is(li, .plane)").first().waitFor();
    assert.equal(await page.textContent("#pattern-error"), "");
  }
});

test("Copy curl copies one command, and it and the script give the verdict", async (t) => {
  const page = await open(t, "?game=multiplication&n=17", { permissions: ["clipboard-read", "clipboard-write"] });
  await shows(page, ".list", "W");
  await press(page, "Copy curl");
  await page.locator("#copy-curl[data-done=copied]").waitFor();
  const command = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(JSON.parse(execSync(`${command} --silent --noproxy '*'`)).verdict, "Ollie wins.");
  const snippet = await page.textContent("#fetch");
  assert.equal(await page.evaluate(`(async () => { ${snippet}; return answer.winner; })()`), "second");
});

test("nothing overflows a narrow phone, and no text is below 12 px", async (t) => {
  const queries = [
    "?n=10^1000&moves=1..500",
    "?game=piles&piles=1e40,3",
    "?game=multiplication&n=1e40",
    "?game=splitting&piles=1e30,20",
    "?game=race&piles=3,4&target=60&moves=1..30,*2",
    "?game=custom&names=left,right&piles=40,9&moves=(left-k,right) for k in 1..left;(left,right-1)",
  ];
  for (const query of queries) {
    const page = await open(t, query, { viewport: { width: 320, height: 700 } });
    await press(page, "Hint");
    await shows(page, "#advice", /win|loses/);
    await shows(page, "#page :is(li, .axes)", /\d/);
    const { overflow, leastSize } = await page.evaluate(() => ({
      overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
      leastSize: Math.min(
        ...[...document.querySelectorAll("main *")].map((part) => parseFloat(getComputedStyle(part).fontSize)),
      ),
    }));
    assert.equal(overflow, 0, query);
    assert.ok(leastSize >= 12, `${leastSize} px`);
  }
});

test("the page follows a preference for the dark", CHROMIUM_ONLY, async (t) => {
  const page = await open(t, "", { colorScheme: "dark" });
  assert.equal(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(17, 23, 21)");
});

test("the verdict has the strategy's sentence, and explains the losing rule's exception", async (t) => {
  const page = await open(t, "?game=stones&n=21&moves=1..3&rule=misere");
  await shows(page, "#strategy", "1 more than a multiple of 4");
  await page.getByLabel("Several piles").check();
  await shows(page, "#strategy", "Leave piles whose nim-values XOR to 0. For a pile by itself:");
  await page.selectOption("#rule", "misere");
  await shows(page, "#strategy", "The losing rule has one exception");
  // These piles have the nim-value 1, but a move can raise it.
  await page.fill("#moves", "1..3");
  await page.fill("#piles", "5, 5");
  await shows(page, "#facts", "At the start, the XOR of the piles’ nim-values is 0, and none is above 1.");
  await shows(page, "#strategy", "XOR to 0. The losing rule has one exception: if no nim-value above 1 would remain");
  await shows(page, "#winner", "The first player wins");
});

test("the quickest opening comes first, and the length of best play is said to be its own", async (t) => {
  const page = await open(t, "?game=race&piles=7,31&target=77&moves=%2B1,*2");
  await shows(page, "#facts", "Best play lasts 3 moves, and starts by multiplying by 2 in pile A.");
  assert.match(await page.textContent("#how"), /^Start by multiplying by 2 in pile A.* adding 1/);
});

test("numbers that have commas are listed with semicolons", async (t) => {
  const page = await open(t, "?game=stones&n=3000&moves=1500,2000,2500&rule=normal");
  await shows(page, "#how", "Start by taking 2,000 or 2,500.");
  await page.fill("#n", "2600");
  await shows(page, "#how", "Start by taking 1,500; 2,000 or 2,500.");
});

test("a link's rule is shown in words, however it was spelled", async (t) => {
  for (const [query, words] of [
    ["?game=piles&rule=last_stone_loses", "Taking the last stone loses"],
    ["?game=piles&moves=2,3&rule=last_stone_loses", "Taking the last stone loses"],
    ["?game=stones&rule=Misère", "Making the last move loses"],
    ["?game=multiplication&rule=last_stone_loses", "Choose one"],
  ]) {
    const page = await open(t, query);
    await shows(page, "#winner", /wins|No verdict/);
    assert.deepEqual(await texts(page, "#rule :checked"), [words]);
    assert.doesNotMatch(await page.innerText(".question"), /last_stone/);
  }
});

test("on a phone, a link to a game in play opens at the board, and its verdict is about the start", async (t) => {
  const page = await open(t, "?game=stones&n=19&moves=1,3,4&rule=normal&played=3,1", PHONE);
  await shows(page, "#winner", "From the start: The first player wins");
  await comesIntoView(page, "#board");
  await comesIntoView(page, "#turn");
});

test("on a phone, piles are set apart, and their stones are large enough for a finger", async (t) => {
  const page = await open(t, "?game=piles&piles=12,18,24", PHONE);
  await shows(page, "#turn", "Your move.");
  const boxes = (selector) =>
    page.locator(selector).evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  const [piles, stones] = [await boxes(".pile"), await boxes(".stone")];
  assert.deepEqual([piles.length, stones.length], [3, 54]);
  assert.ok(piles.slice(1).every(({ top }, index) => top - piles[index].bottom > 6));
  assert.ok(stones.every(({ width, height }) => width > 35 && height > 35));
});

test("Copy gives the game in the form, even straight after an edit, or else nothing", async (t) => {
  const page = await open(t, "?game=stones&n=19&moves=1,3,4", { permissions: ["clipboard-read", "clipboard-write"] });
  await pileIs(page, 19);
  const editAndCopy = (moves, id) =>
    page.evaluate(
      ([moves, id]) => {
        document.getElementById("moves").value = moves;
        document.getElementById("moves").dispatchEvent(new Event("input", { bubbles: true }));
        document.getElementById(id).click();
      },
      [moves, id],
    );
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await page.click("#moves");
  for (const [moves, id] of [
    ["1,2", "copy-class-link"],
    ["1,5", "copy-curl"],
  ]) {
    await editAndCopy(moves, id);
    await page.locator(`#${id}[data-done=copied]`).waitFor();
    assert.match(await clipboard(), new RegExp(`moves=${moves}&`));
  }
  await editAndCopy("1,2,x", "copy-class-link");
  await page.locator("#copy-class-link[data-done='nothing to copy']").waitFor();
  assert.match(await clipboard(), /^curl .*moves=1,5&/);
  assert.deepEqual(await texts(page, "#class-link, #curl"), ["", ""]);
});

test("on a phone, a reload lands at the board, the verdict is whole, and a row of pins is one row", async (t) => {
  for (const moves of ["kayles&played=1:1", "grundy&played=1:0:1"]) {
    const page = await open(t, `?game=splitting&piles=11&opponent=person&moves=${moves}`, PHONE);
    await shows(page, ".grid", "10");
    await page.locator("#undo").scrollIntoViewIfNeeded();
    await page.reload();
    await shows(page, ".grid", "10");
    await comesIntoView(page, "#board");
    const row = page.locator(".picture").last();
    const pins = await row.locator(".pin").evaluateAll((all) => all.map((pin) => pin.getBoundingClientRect().toJSON()));
    assert.deepEqual([pins.length, new Set(pins.map(({ top }) => top)).size], [10, 1]);
    const isCut = (all) => all.some((box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth);
    assert.equal(await page.locator("#answer, #why, .picture").evaluateAll(isCut), false);
  }
});

test("multipliers are read as the API reads them", async (t) => {
  const page = await open(t, "?game=multiplication&n=100&moves=x2, x3");
  await shows(page, "#turn", "Your move.");
  assert.deepEqual(await texts(page, "#choices button"), ["× 2", "× 3"]);
  await page.fill("#moves", "×2..9");
  await shows(page, "#choices", "× 9");
});

test("errors and rules use the page's own names, and leave the user's words alone", async (t) => {
  const page = await open(t, "");
  for (const [query, place, words] of [
    ["game=stones&moves=*2", "#moves-error", "use “Race”"],
    ["game=stones&moves=kayles", "#moves-error", "use “Split rows”"],
    ["game=multiplication&moves=1,2", "#moves-error", "use “Race”"],
    ["game=splitting&moves=1,two", "#moves-error", "'two'"],
    ["game=splitting&moves=pile", "#moves-error", "'pile' is not a known game"],
    ["game=race&ceiling=3", "#ceiling-error", "target"],
    ["game=splitting&moves=kayles", "#strategy", "With several rows"],
    ["game=splitting&moves=0.07", "#strategy", "a single row"],
    ["game=stones&moves=1,8,22,23&rule=normal", "#strategy", "one of 30 numbers"],
  ]) {
    await page.goto(new URL(`?${query}`, page.url()).href);
    await shows(page, place, words);
    assert.doesNotMatch(await page.textContent(place), /`| \/[a-z]|_remainders/);
  }
});
