// No work is lost: not to the form, to the address or history, or to a service that fails.

import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";

import { PHONE, comesIntoView, field, open, pileIs, press, shows, startProxy, texts } from "./page-harness.js";

const IN_PLAY = "?game=stones&n=19&moves=1,3,4&rule=normal&played=3,1";

test("the address holds the whole game, for a link, a reload, Back and Forward", async (t) => {
  const page = await open(t, "?game=stones&n=19&moves=1,3,4&rule=normal");
  await page.getByLabel("I go second").check();
  await press(page, "Take 4");
  await shows(page, "#turn", "leaving 9. Your move.");
  assert.equal(new URL(page.url()).search, "?game=stones&n=19&moves=1,3,4&rule=normal&side=second&played=3,4,3");
  await page.reload();
  await pileIs(page, 9);
  assert.deepEqual(await texts(page, "#log li"), ["The service took 3", "You took 4", "The service took 3"]);
  assert.equal(await page.getByLabel("I go second").isChecked(), true);
  await page.goBack();
  await pileIs(page, 16);
  await page.goForward();
  await pileIs(page, 9);
});

test("a game too long for a query still has a link", async (t) => {
  const page = await open(t, "?game=piles&piles=1e5000,1&moves=1..&rule=normal&side=second");
  await shows(page, "#turn", "leaving 1. Your move.");
  assert.equal(new URL(page.url()).search, "");
  const shared = await open(t, page.url());
  await shows(shared, "#turn", "(5,000 digits) from pile A, leaving 1. Your move.");
});

test("a link's moves are checked", async (t) => {
  for (const bad of ["2", "x", "7:1", "*3"]) {
    const page = await open(t, `${IN_PLAY},${bad},1`);
    await shows(page, "#notice", "Move 3 of this link");
    assert.equal(field(page, "played"), "3,1");
  }
});

test("each kind of game is kept while another is chosen, even through a reload", async (t) => {
  const page = await open(t, IN_PLAY);
  await page.getByLabel("Multiply", { exact: true }).check();
  await page.getByLabel("The target", { exact: true }).fill("17");
  await page.getByLabel("Take stones").check();
  await pileIs(page, 15);
  assert.equal(await page.inputValue("#moves"), "1,3,4");
  await page.getByLabel("Multiply", { exact: true }).check();
  await shows(page, "#winner", "Ollie");
  assert.equal(field(page, "n"), "17");
  await page.reload();
  await page.getByLabel("Take stones").check();
  await pileIs(page, 15);
});

test("only an edit that changes the game restarts it, and Back undoes that", async (t) => {
  const page = await open(t, IN_PLAY);
  await pileIs(page, 15);
  await page.press("#n", "Enter");
  await page.fill("#moves", "1,3,oops");
  await shows(page, "#moves-error", "oops");
  for (const respelled of ["1,3,4 ", "3..4; 1"]) {
    await page.fill("#moves", respelled);
    await page.waitForURL((url) => url.searchParams.get("moves") === respelled);
    assert.equal(field(page, "played"), "3,1");
  }
  for (const size of ["2", "25"]) {
    await page.fill("#n", size);
    await pileIs(page, size);
  }
  await page.goBack();
  await pileIs(page, 15);
  assert.equal(await page.inputValue("#n"), "19");
});

test("after a failure there is a message and Retry, and the game goes on", async (t) => {
  const overloaded = { code: "overloaded", detail: "no worker came free in time" };
  const failures = [
    [(route) => route.abort(), "The service did not answer."],
    [(route) => route.fulfill({ status: 502, body: "<h1>Bad Gateway</h1>" }), "The service did not answer."],
    [(route) => route.fulfill({ status: 503, json: overloaded }), "The service is too busy just now."],
  ];
  const page = await open(t, "?game=stones&n=100&moves=1,3,4");
  for (const [index, [fail, message]] of failures.entries()) {
    await shows(page, "#turn", "Your move.");
    await page.route("**/stones**", fail);
    await press(page, "Take 1");
    await shows(page, "#turn", message);
    await page.unrouteAll();
    await page.locator("#turn").getByRole("button", { name: "Retry" }).press("Enter");
    await shows(page, "#turn", "Your move.");
    assert.equal(field(page, "played").split(",").length, 2 * (index + 1));
    assert.equal(await page.evaluate(() => document.activeElement.id), "play");
  }
});

test("a hung request gets Retry too", async (t) => {
  const page = await open(t, IN_PLAY, { prepare: (page) => page.clock.install() });
  await shows(page, "#facts", "Best play");
  await page.route("**/analysis?*", () => {}, { times: 1 });
  await Promise.all([page.waitForRequest("**/analysis?*"), press(page, "Take 1")]);
  await page.clock.fastForward(60_000);
  await shows(page, "#turn", "The service is taking a long time");
  await page.locator("#turn").getByRole("button", { name: "Retry" }).click();
  await shows(page, "#turn", "Your move.");
});

test("a slow question shows as busy, and is dropped for a newer one", async (t) => {
  const slow = new EventTarget();
  const hangUp = once(slow, "close");
  const proxy = await startProxy(t, ({ url }, response) => {
    if (!url.startsWith("/stones?n=18&")) return url;
    response.on("close", () => slow.dispatchEvent(new Event("close")));
    slow.dispatchEvent(new Event("request"));
  });
  const [page] = await Promise.all([open(t, `${proxy.url}?n=18`), once(slow, "request")]);
  await page.locator("#answer .busy").waitFor();
  await page.fill("#n", "10");
  await pileIs(page, 10);
  await hangUp;
});

test("Hint asks again after an outage", async (t) => {
  const page = await open(t, IN_PLAY);
  await shows(page, "#facts", "Best play");
  await page.route("**/analysis?*", (route) => route.abort());
  await press(page, "Hint");
  await shows(page, "#advice", "The service did not answer.");
  await page.unrouteAll();
  await press(page, "Hint");
  await shows(page, "#advice", "To win, take 1.");
});

test("a game is still there when its size, rule or side is changed and changed back", async (t) => {
  const page = await open(t, IN_PLAY);
  await pileIs(page, 15);
  for (const [change, sizeThen, changeBack] of [
    [() => page.fill("#n", "1"), 1, () => page.fill("#n", "19")],
    [() => page.selectOption("#rule", "misere"), 19, () => page.selectOption("#rule", "normal")],
    [() => page.getByLabel("I go second").check(), 16, () => page.getByLabel("I go first").check()],
  ]) {
    await change();
    await pileIs(page, sizeThen);
    await shows(page, "#notice", "Change it back");
    await changeBack();
    await pileIs(page, 15);
    assert.equal(field(page, "played"), "3,1");
  }
});

test("an edit far up a long list of moves starts a new game", async (t) => {
  const page = await open(t, "?game=stones&n=1000&moves=1,3,...,499&rule=normal&played=1,1");
  await pileIs(page, 998);
  await page.fill("#moves", "1,3,...,501");
  await pileIs(page, "1,000");
});

test("each game keeps its players", async (t) => {
  const page = await open(t, "?game=stones&n=19&moves=1,3,4&opponent=person&played=3");
  await pileIs(page, 16);
  for (const [leave, comeBack] of [
    [() => page.getByLabel("Multiply", { exact: true }).check(), () => page.getByLabel("Take stones").check()],
    [() => page.fill("#n", "1"), () => page.fill("#n", "19")],
  ]) {
    await leave();
    await pileIs(page, 1);
    await page.getByLabel("The opponent").selectOption("perfect");
    await comeBack();
    await shows(page, "#turn", "leaving 16. The second player is to move.");
  }
});

test("Play makes a typed move once the service is back", async (t) => {
  const page = await open(t, "?game=stones&n=100&moves=1..30");
  await page.fill("#amount", "7");
  await page.route("**/stones/**", (route) => route.abort());
  await press(page, "Play");
  await shows(page, "#move-error", "The service did not answer.");
  await page.unrouteAll();
  await press(page, "Play");
  await shows(page, "#log", "You took 7");
});

test("after a slip, or a game that is too hard, the way back to the game in play is in view", async (t) => {
  const page = await open(t, "?game=stones&n=19&moves=squares&rule=normal&played=4,1", PHONE);
  for (const size of ["19x", "1e30"]) {
    await pileIs(page, 14);
    // A person has the field in view. Filling it does not scroll to it in every browser.
    await page.click("#n");
    await page.fill("#n", size);
    await shows(page, "#kept", "Your game is kept.");
    await comesIntoView(page, "#kept button");
    await press(page, "Back to it");
    await comesIntoView(page, "#board");
    assert.deepEqual([await page.inputValue("#n"), field(page, "played")], ["19", "4,1"]);
  }
});

test("an unexpected error never leaves the game before on the screen", async (t) => {
  const page = await open(t, IN_PLAY);
  await pileIs(page, 15);
  await page.route("**/stones?n=20*", (route) => route.fulfill({ json: { surprise: true } }));
  await page.fill("#n", "20");
  await shows(page, "#how", "The page met a fault of its own");
  assert.deepEqual([await page.textContent("#winner"), await page.isVisible("#game")], ["No verdict", false]);
});

test("the choice of opponent stays when the side changes", async (t) => {
  const page = await open(t, IN_PLAY);
  await pileIs(page, 15);
  await page.getByLabel("I go second").check();
  await pileIs(page, 16);
  await page.getByLabel("The opponent").selectOption("slips");
  await page.getByLabel("I go first").check();
  await pileIs(page, 15);
  assert.deepEqual([await page.inputValue("#opponent"), field(page, "opponent")], ["slips", "slips"]);
});

test("text with a slip is still there after a reload, or after an example and Back", async (t) => {
  const page = await open(t, "?game=custom&played=1:to6,1:to3");
  const slip = "n-k for k in 1..3\nn//2 iff n > 5";
  await pileIs(page, 3);
  await page.fill("#moves", slip);
  await shows(page, "#moves-error", "iff");
  await page.reload();
  await shows(page, "#moves-error", "iff");
  assert.equal(await page.inputValue("#moves"), slip);
  await page.getByRole("link", { name: "Take a divisor" }).click();
  await pileIs(page, 30);
  await page.goBack();
  await shows(page, "#moves-error", "iff");
  assert.equal(await page.inputValue("#moves"), slip);
  await press(page, "Back to it");
  await pileIs(page, 3);
});

test("the way back never leads to a game of another kind", async (t) => {
  const page = await open(t, IN_PLAY);
  await pileIs(page, 15);
  await page.getByLabel("Race", { exact: true }).check();
  await page.fill("#target", "lots");
  await shows(page, "#target-error", "lots");
  assert.equal(await page.textContent("#kept"), "");
});
