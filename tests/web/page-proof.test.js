// What is proved of a written game: its rule, huge starts, the user's formula, and the code to copy.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { PHONE, field, open, pileIs, press, service, shows, texts } from "./page-harness.js";

const game = (fields) => `?${new URLSearchParams({ game: "custom", ...fields })}`;
const WYTHOFF = {
  names: "a, b",
  moves: "(a-k,b) for k in 1..a; (a,b-k) for k in 1..b; (a-k,b-k) for k in 1..min(a,b)",
};
const DIVISORS = { piles: "30", moves: "n-d for d in divisors(n) if d < n" };
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

async function check(page, formula) {
  await page.fill("#formula", formula);
  await page.press("#formula", "Enter");
}

test("the verdict gives the proved rule, or says that there is none", async (t) => {
  const page = await open(t, game({ moves: "n-1, n-3, n-4" }));
  await shows(page, "#strategy", "This is proved for every size.");
  await shows(page, "#strategy code", /n ?% ?7/);
  await page.fill("#moves", DIVISORS.moves);
  await shows(page, "#strategy", "No rule has been proved. The pattern is only that of the sizes shown.");
  assert.equal(await page.isVisible("#solver"), false);
});

test("a huge start with few moves is played and hinted, and has its pattern", async (t) => {
  const page = await open(t, game({ piles: "10^18", moves: "n-1, n-3, n-4" }));
  await shows(page, "#how", "Start by moving to 999,999,999,999,999,999.");
  await shows(page, ".grid .W[aria-current]", "…000");
  await press(page, "Hint");
  await page.locator("#choices .wins").click();
  await shows(page, "#turn", /The service moved to 999,999,999,999,999,99\d. Your move./);
});

test("a huge start with countless moves is played and hinted, even on a phone", async (t) => {
  const page = await open(t, game({ ...WYTHOFF, piles: "1e18, 3" }), PHONE);
  await shows(page, "#how", "Start by moving to (5,3).");
  await press(page, "Hint");
  await shows(page, "#advice", "To win, move to (5,3).");
  assert.equal(await page.locator("html").evaluate((root) => root.scrollWidth - root.clientWidth), 0);
  await page.fill("#amount", "1e17, 2");
  await press(page, "Play");
  await shows(page, "#move-error", "No move turns (1000000000000000000,3) into 100000000000000000, 2");
  await page.fill("#amount", "1e17, 3");
  await shows(page, "#options .loses", "To (100000000000000000,3)");
  await press(page, "Play");
  await shows(page, "#turn", "The service moved to (5,3). Your move.");
  await page.reload();
  await pileIs(page, "\\(5,3\\)");
});

test("a huge start asks for no distances, and a move on it may leave out a name with a first value", async (t) => {
  const rules = { names: "n, last=0", moves: "(n-k, k) for k in 1..30 if k != last" };
  const page = await open(t, game({ ...rules, piles: "1e18", opponent: "person" }));
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.fill("#amount", "999,999,999,999,999,970");
  await press(page, "Play");
  await pileIs(page, "\\(999999999999999970,30\\)");
  await press(page, "Hint");
  await shows(page, "#advice", "How long the game will last is too hard to work out here.");
  assert.deepEqual(asked.filter((url) => url.includes("include_distance")), []);
});

test("a hint on a huge start can be played from its field, though its numbers might also be two piles", async (t) => {
  const rules = { names: "n, most=max(n-1, 0)", moves: "(n-k, min(2*k, n-k)) for k in 1..min(n, most)" };
  const page = await open(t, game({ ...rules, piles: "1e18", opponent: "person" }));
  await page.fill("#amount", "9e17, 5");
  await press(page, "Play");
  await shows(page, "#move-error", "No move turns");
  await press(page, "Hint");
  await shows(page, "#advice", "To win, move to (999999999999999998,4).");
  await press(page, "Play");
  await pileIs(page, "\\(999999999999999998,4\\)");
});

test("a huge pile with too many splits says so, and does not blame the memory", async (t) => {
  const page = await open(t, game({ piles: "1000000000000", moves: "[k, n-k] for k in 1..n-1" }));
  await shows(page, ".question:has(#answer[aria-busy=false]) .error", "can be split in too many ways");
});

test("a formula is proved, or is shown the start where it fails, which a press opens", async (t) => {
  const page = await open(t, game({ moves: "n-1, n-3, n-4" }));
  await check(page, "n%7 == 0");
  await shows(page, "#formula-result", "Wrong at 2. The first player loses there, but the formula is false.");
  await press(page, "Start from 2");
  await pileIs(page, 2);
  await shows(page, "#winner", "The second player wins");
  await check(page, "n%7 in [0, 2] or n == 1000");
  await shows(page, "#formula-result", "Wrong at 1,000. The first player wins there, but the formula is true.");
  await check(page, "m%7 == 0");
  await shows(page, "#formula-place mark", "m");
  await check(page, "n%7 in [0, 2]");
  await page.reload();
  await shows(page, "#formula-result", /^Proved\./);
  assert.doesNotMatch(await page.textContent("#class-link"), /formula/);
  await page.fill("#formula", "n%7 in [0, 3]");
  assert.deepEqual([await page.textContent("#formula-result"), field(page, "formula")], ["", "n%7 in [0, 2]"]);
});

test("a formula that cannot be proved is tried on some starts, and is not called proved", async (t) => {
  const page = await open(t, game(DIVISORS));
  await check(page, "n%2 == 1 or n == 0");
  await shows(
    page,
    "#formula-result",
    "Not proved. It is right for n from 0 to 10,000, but it may be wrong elsewhere.",
  );
});

/** Runs each language's function on some starts, and gives its W or L for each. */
const RUN = {
  Python(code, starts) {
    const calls = starts.map((start) => `print("LW"[first_player_wins(${start})], end="")`);
    return execFileSync("python3", ["-"], { input: [code, ...calls].join("\n"), encoding: "utf8" });
  },
  "C++"(code, starts, folder) {
    const calls = starts.map((start) => `std::putchar("LW"[first_player_wins({${start}})]);`);
    const input = `${code}\n#include <cstdio>\nint main() { ${calls.join("\n")} }`;
    const program = join(folder, "solve");
    execFileSync("c++", ["-std=c++11", "-Wall", "-Wextra", "-Werror", "-o", program, "-x", "c++", "-"], { input });
    return execFileSync(program, { encoding: "utf8" });
  },
};

/** The floor of `number` times the golden ratio, which gives Wythoff's losing starts. */
function timesGoldenRatio(number) {
  const square = 5n * number * number;
  let root = square;
  while (root * root > square) root = (root + square / root) / 2n;
  return (number + root) / 2n;
}

test("the copied functions run, and know who wins small and huge starts", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "solver-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const small = Array.from({ length: 20 }, (_, size) => BigInt(size));
  const sizes = [...small, ...small.map((size) => 2n ** 63n - 1n - size), 2n ** 62n - 1n];
  const gaps = [...small, 10n ** 18n, 3n * 10n ** 18n + 1n];
  const pairs = gaps.flatMap((gap) => [0n, 1n].map((off) => timesGoldenRatio(gap) + off).map((a) => [a, a + gap]));
  for (const [fields, starts, loses] of [
    [{ ...WYTHOFF, piles: "6, 9" }, pairs, ([a, b]) => a === timesGoldenRatio(b - a)],
    [{ names: "class", moves: "class-k for k in 1..class//2" }, sizes, (n) => (n & (n + 1n)) === 0n],
    [{ moves: "n-1, n-2", rule: "misere" }, sizes, (n) => n % 3n === 1n],
  ]) {
    const page = await open(t, game(fields), CLIPBOARD);
    for (const [language, run] of Object.entries(RUN)) {
      await page.getByLabel("The language").selectOption(language);
      await page.evaluate(() => delete document.getElementById("copy-solver").dataset.done);
      await press(page, "Copy code");
      await page.locator("#copy-solver[data-done=copied]").waitFor();
      const code = await page.evaluate(() => navigator.clipboard.readText());
      assert.equal(run(code, starts, folder), starts.map((start) => (loses(start) ? "L" : "W")).join(""), code);
    }
  }
});

test("a class may check a formula, but sees the rule and its code only with the verdict", async (t) => {
  const page = await open(t, game({ moves: "n-1, n-2", answers: "hidden" }));
  await check(page, "n%3 == 0");
  await shows(page, "#formula-result", "Proved.");
  await page.locator("#strategy code").waitFor({ state: "attached" });
  assert.doesNotMatch(await page.innerText("main"), /first_player_wins|proved for every size/);
  await press(page, "Show who wins");
  await shows(page, "#solver", "first_player_wins");
});

test("all that the help names can be written in a move", async (t) => {
  const page = await open(t, "?game=custom");
  await page.getByText("Operators and functions").click();
  await shows(page, "details[open]", "is_prime");
  const values = await texts(page, "details li:last-child code");
  const moves = (await texts(page, "details code")).map((piece) =>
    values.includes(piece) ? `n-k for k in ${piece}` : `n-1 if (${piece}) >= 0`,
  );
  const reply = await fetch(`${service.url}custom`, { method: "POST", body: JSON.stringify({ moves, piles: "" }) });
  assert.equal((await reply.json()).detail, undefined);
});
