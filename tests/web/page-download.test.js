// The pattern as a CSV file.

import assert from "node:assert/strict";
import { test } from "node:test";

import { download, open, press, service, shows, startProxy } from "./page-harness.js";

test("each kind's table can be downloaded, under a name that says the game and the sizes", async (t) => {
  const page = await open(t, "");
  for (const [title, start, name] of [
    ["Several piles", "pile,outcome,nim_value 0,L,0 1,W,1", "piles_3,4,5_1.._normal_sizes-0-to-999.csv"],
    [
      "Split rows",
      "pile,outcome,nim_value 0,L,0 1,W,1 2,W,2 3,W,3 4,W,1",
      "splitting_9_kayles_normal_sizes-0-to-999.csv",
    ],
    ["Multiply", "from,to,outcome 1,3,W", "multiplication_1000_2..9_normal_all-bands.csv"],
    ["Race", "pile,outcome,distance", "race_1_50_+1,+2,x2_normal_sizes-0-to-49.csv"],
    ["Take stones", "pile,outcome 0,W 1,L", "stones_18_1,3,4_last_stone_loses_sizes-0-to-999.csv"],
  ]) {
    await page.getByLabel(title, { exact: true }).check();
    await page.locator("#game:not([inert]) #page[aria-busy=false]").waitFor();
    const file = await download(page);
    assert.deepEqual([file.lines.join(" ").slice(0, start.length), file.name], [start, name]);
  }
});

test("when the last move loses, the grid and the file have that rule's outcomes", async (t) => {
  for (const [query, size] of [
    ["?game=splitting&piles=9&moves=kayles", 9],
    ["?game=piles&piles=1&moves=1..3", 1],
  ]) {
    const page = await open(t, `${query}&rule=misere`);
    await shows(page, "#winner", "The second player wins");
    await shows(page, ".grid .L[aria-current]", String(size));
    assert.match((await download(page)).lines[size + 1], new RegExp(`^${size},L`));
  }
});

test("a file has the sizes on the screen, and all those below the period, and says so", async (t) => {
  const page = await open(t, "?game=stones&n=50000&moves=2,400,1201&rule=normal");
  await shows(page, "#pattern-note", "period of");
  const [, preperiod, period] = /size ([\d,]+) on.* of ([\d,]+),/.exec(await page.textContent("#pattern-note"));
  const end = Number(preperiod.replace(",", "")) + Number(period.replace(",", ""));
  await page.locator("#page[aria-busy=false]").waitFor();
  const onScreen = await page
    .locator(".grid li")
    .evaluateAll((all) => all.map(({ title }) => Number(title.replace(",", ""))));
  const { name, lines } = await download(page, /^Download sizes 0 to [\d,]+ and [\d,]+ to [\d,]+ as CSV$/);
  assert.ok(end > 1000 && name.endsWith(`sizes-0-to-${end - 1}-and-${onScreen[0]}-to-${onScreen.at(-1)}.csv`), name);
  assert.deepEqual(
    lines.slice(1).map((line) => parseInt(line)),
    [...Array(end).keys(), ...onScreen],
  );
});

test("the file of a huge target has every band, whichever page is in view", async (t) => {
  const page = await open(t, "?game=multiplication&n=10^4700");
  await press(page, "The end");
  await shows(page, ".list", "4,700 digits");
  const bands = (await download(page)).lines.slice(1).map((line) => line.replaceAll("_", "").split(","));
  assert.deepEqual([bands.length, bands[0][0], bands.at(-1)[1]], [7489, "1", "9".repeat(4700)]);
  assert.ok(bands.slice(1).every(([from], index) => BigInt(from) === BigInt(bands[index][1]) + 1n));
});

test("a download that breaks off says why, and offers the part that came under a name of its own", async (t) => {
  const page = await open(t, "?game=multiplication&n=10^2000");
  await page.route(/table\.csv.*from=\d\d/, (route) => route.abort());
  await press(page, "Download all bands");
  await shows(page, "#download-error", "The file could not be made. The service did not answer.");
  const { name, lines } = await download(page, "Download only products 1 to");
  const last = lines.at(-1).replaceAll("_", "").split(",")[1];
  assert.match(name, new RegExp(`_products-1-to-${last.slice(0, 6)}.*${last.slice(-9)}`));
});

test("a game with a long list of moves is downloaded, or is told that a proxy refuses its address", async (t) => {
  const proxy = await startProxy(t, ({ url }, response) => {
    if (url.length < 8192) return url;
    response.writeHead(414).end();
  });
  const moves = Array.from({ length: 2500 }, (_, index) => 2 * index + 1);
  const page = await open(t, `${proxy.url}#game=stones&n=7&moves=${moves}&rule=normal`);
  await shows(page, "#pattern-note", "period of 2");
  await press(page, "Download");
  await shows(page, "#download-error", "too long for an address that the server accepts");
  const direct = await open(t, new URL(page.url()).hash);
  await shows(direct, "#pattern-note", "period of 2");
  assert.deepEqual((await download(direct)).lines.slice(1, 4), ["0,L", "1,W", "2,L"]);
});

test("a race's file has no start that is already over", async (t) => {
  const page = await open(t, "?game=race&piles=25&target=19&moves=-2,-5,/3");
  await shows(page, ".grid .finished", "19");
  const { name, lines } = await download(page);
  assert.match(name, /sizes-20-to-/);
  assert.equal(lines[1], "20,W,1");
  await page.goto(`${service.url}?game=custom&names=a,b&piles=0,0&moves=(a%2B1,b),(a,b%2B1)&ends_when=a%2Bb>=2`);
  await page.locator(".plane").waitFor();
  assert.deepEqual((await download(page)).lines, ["a,b,outcome,distance", "0,0,L,2", "0,1,W,1", "1,0,W,1"]);
});

test("a press while a changed game is loading saves that game's file", async (t) => {
  const page = await open(t, "?game=stones&n=9&moves=1,3,4&rule=normal");
  await shows(page, "#pattern-note", "period of 7");
  const pressed = page.evaluate(() => new Promise((resolve) => addEventListener("click", () => resolve())));
  await page.route("**/stones/table?*", (route) => pressed.then(() => route.continue()).catch(() => {}));
  await page.fill("#moves", "1,2");
  await page.locator("#game:not([inert]) #page[aria-busy=true]").waitFor();
  const { name, lines } = await download(page);
  assert.deepEqual([name, lines[3]], ["stones_9_1,2_normal_sizes-0-to-999.csv", "2,W"]);
});

test("a file's name keeps the moves and the rule beside a long number", async (t) => {
  const page = await open(t, `?game=multiplication&n=${"7".repeat(90)}&moves=2..5&rule=misere`);
  assert.match((await download(page)).name, /^multiplication_7+…7+_2\.\.5_misere_all-bands\.csv$/);
});

test("a download that hangs says so, and can be asked for again", async (t) => {
  const page = await open(t, "?game=stones&n=9&moves=1,2&rule=normal", { prepare: (page) => page.clock.install() });
  await shows(page, "#pattern-note", "period of 3");
  await page.route(/table\.csv/, () => {}, { times: 1 });
  await Promise.all([page.waitForRequest(/table\.csv/), press(page, "Download")]);
  await page.clock.fastForward(60_000);
  await shows(page, "#download-error", "The file has not come yet. The service is taking a long time");
  assert.equal((await download(page)).lines[1], "0,L");
});
