// An exam's lists, far from 0, against a plain search of four moves. And tables of which only a part can be had.

import assert from "node:assert/strict";
import { test } from "node:test";

import { download, open, shows, texts } from "./page-harness.js";

const address = (fields) => `?${new URLSearchParams(fields)}`;

/** The starts of each of the verdict's lists, in its order, when whoever ends the game wins. */
function examLists(sizes, { pileWith = (size) => size, next, isOver }) {
  const wins = (pile, moves) => !isOver(pile) && next(pile).some((left) => loses(left, moves - 1));
  const loses = (pile, moves) => isOver(pile) || (moves > 0 && next(pile).every((left) => wins(left, moves - 1)));
  const lists = [
    (pile) => next(pile).some((left) => wins(left, 1)),
    (pile) => wins(pile, 1),
    (pile) => loses(pile, 2),
    (pile) => wins(pile, 3) && !wins(pile, 1),
    (pile) => loses(pile, 4) && !loses(pile, 2),
  ];
  const starts = Array.from({ length: sizes }, (_, index) => index + 1).filter((size) => !isOver(pileWith(size)));
  return lists.map((holds) => starts.filter((size) => holds(pileWith(size)))).filter((list) => list.length > 0);
}

async function listedStarts(page) {
  const lists = await texts(page, "#strategy strong");
  return lists.map((list) =>
    [...list.replace(/,(?=\d)/g, "").matchAll(/(\d+)(?: to (\d+))?/g)].flatMap(([, from, to = from]) =>
      Array.from({ length: to - from + 1 }, (_, index) => Number(from) + index),
    ),
  );
}

const down = (target, next) => ({ next, isOver: (size) => size <= target });
const byThreeOrFive = down(505, (size) => [size - 3, Math.floor(size / 5)]);

for (const [fields, lastTried, game, isCut] of [
  [{ game: "race", piles: "S", target: 505, moves: "-3, /5" }, "to 12,745", byThreeOrFive, false],
  [
    { game: "race", piles: "S", target: 20007, moves: "-2, -7, /3" },
    "180,",
    down(20007, (size) => [size - 2, size - 7, Math.floor(size / 3)]),
    false,
  ],
  [
    { game: "race", piles: "7, S", target: 2500, moves: "+1, *2" },
    "from 61",
    {
      pileWith: (size) => [7, size],
      next: ([a, b]) => [a + 1, 2 * a].map((left) => [left, b]).concat([b + 1, 2 * b].map((right) => [a, right])),
      isOver: ([a, b]) => a + b >= 2500,
    },
    false,
  ],
  [
    { game: "custom", piles: "S", moves: "n+1, n*2", ends_when: "n >= 2025" },
    "from 1 to 2,024",
    { next: (size) => [size + 1, 2 * size], isOver: (size) => size >= 2025 },
    false,
  ],
  [{ game: "custom", piles: "S", moves: "n-3, n//5", ends_when: "n <= 505" }, "506 to 25,300", byThreeOrFive, true],
]) {
  test(`every start that ends soon is listed: ${Object.values(fields).join("; ")}`, async (t) => {
    const page = await open(t, address(fields));
    await shows(page, "#how", lastTried);
    assert.deepEqual(await listedStarts(page), examLists(300_000, game));
    assert.equal(await page.isVisible("#strategy .cut"), isCut);
  });
}

test("a list that is cut says so", async (t) => {
  const page = await open(t, address({ game: "race", piles: "S", target: "1e7", moves: "+1, *2" }));
  await shows(page, "#strategy", "The lists below may be cut short: no S below 9,750,000 was tried.");
  await page.fill("#target", "5");
  await page.fill("#moves", "-1, /2");
  await shows(page, "#page .cut:has(+ li:has-text('third move'))", "no S above 105 was tried.");
  assert.equal(await page.isVisible("#strategy .cut"), false);
});

test("a pattern leaves out the sizes that are too hard, and so does its file", async (t) => {
  const moves = "[k, n-k] for k in 1..n-1 if 2*k < n";
  const page = await open(t, address({ game: "custom", piles: 12, moves, rule: "misere" }));
  await shows(page, ".grid", "27 L");
  await shows(page, ".legend", "The sizes around them have no answer so far.");
  const { lines } = await download(page);
  assert.deepEqual(lines.slice(0, 5), ["n,outcome", "0,W", "1,W", "2,W", "3,L"]);
});

test("a pattern leaves out 0, if the game never ends from there", async (t) => {
  const moves = "(a+1,b), (a,b+1), (2*a,b), (a,2*b)";
  const game = { game: "custom", names: "a, b", moves, ends_when: "a*b >= 63" };
  const page = await open(t, address({ ...game, piles: "2, S" }));
  await shows(page, ".legend", /^Sizes 1 to \d\d\./);
  assert.match((await download(page)).lines[1], /^2,1,/);
  await page.fill("#piles", "2, 5");
  await shows(page, "#download", "starts (1,1) to (30,30)");
  const { width } = await page.locator(".plane").boundingBox();
  await page.click(".plane", { position: { x: (2.5 * width) / 30, y: (26.5 * width) / 30 } });
  await shows(page, "#position-0", "(3,4)");
});

test("no race ends soon from beyond the farthest start that the page lists", async (t) => {
  const page = await open(t, "");
  const races = [
    ...["+1,*2", "+3,+7", "*2,*3", "+9,*3"].map((moves) => ({ moves, target: "150", ceiling: "170" })),
    ...["-1,/2", "-4,-9", "/2,/3", "-7,/3"].flatMap((moves) =>
      ["down", "up", "exact"].flatMap((division) =>
        ["0", "11"].map((target) => ({ moves, target, ...(moves.includes("/") && { division }) })),
      ),
    ),
  ].flatMap((race) => ["normal", "misere"].flatMap((rule) => [[1], [5, 1]].map((start) => ({ ...race, rule, start }))));
  const checked = await page.evaluate(async (races) => {
    const { race: kind } = await import("./assets/kinds/race.js");
    const checked = [];
    for (const { start, ...setup } of races) {
      const amounts = setup.moves.split(",").map((move) => [move[0], BigInt(move.slice(1))]);
      const ranges = amounts.map(([sign, amount]) => ({ sign, from: amount, to: amount }));
      const rules = {
        setup,
        ranges,
        start: start.map(BigInt),
        unknown: start.length - 1,
        target: BigInt(setup.target),
      };
      const { table, edge } = kind.row(rules);
      if (edge.far === undefined || (edge.goesUp && edge.far <= 1n)) continue;
      const { fields } = edge.goesUp ? table(1n, edge.far - 1n) : table(edge.far + 1n, 3n * edge.far);
      const query = new URLSearchParams({ ...fields, include_distance: true, include_quickest_loss: true });
      const reply = await fetch(`race/table?${query}`);
      const { distances, quickest_losses: losses } = await reply.json();
      checked.push({ start, setup, endsSoon: distances.some((distance) => distance <= 4) || losses.includes("2") });
    }
    return checked;
  }, races);
  assert.ok(checked.length > 80, `${checked.length} races`);
  assert.deepEqual(
    checked.filter(({ endsSoon }) => endsSoon),
    [],
  );
});
