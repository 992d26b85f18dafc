// A game of one's own. The page never reads its rules, and asks the service about all that follows from them.

import { attempt, need, refusal } from "../api.js";
import { sum } from "../numbers.js";
import { drawNumbers } from "../pictures.js";
import { numbersOf, readOpenPiles, writePiles } from "../referee.js";
import { LAST_MOVE_RULES, namePile, whenStuck } from "../words.js";
import { isBeyondSearch, isLegal, movesOf, offer, phrase, readMove, toMove } from "./custom/moves.js";
import { blank, page, row } from "./custom/pattern.js";
import { canSplit, gameOf, namesOf, withoutSearch } from "./custom/setup.js";

/** @import {Kind} from "../kinds.js" */

/** Distances need whole positions. These limit the numbers of one that can split, and of several piles multiplied. */
const MOST_RANKED = { sum: 32n, product: 200_000 };

/** @type {Kind["ask"]} */
const ask = (setup, most) => ({ path: "custom", fields: { ...setup, max_options: most } });

/** @type {NonNullable<Kind["nimValues"]>} They are asked for apart, since a proof may give the winner without them. */
function nimValues(rules, position) {
  if (rules.rule !== "normal" || (position.length === 1 && isBeyondSearch(rules, position))) return undefined;
  const { path, fields } = ask({ ...rules.setup, piles: writePiles(position) }, 0);
  return need({ path, fields: { ...fields, include_nim_values: true } }).nim_values;
}

/** @type {NonNullable<Kind["proof"]>} */
function proof({ setup }) {
  const game = gameOf(setup);
  const { free } = namesOf(setup);
  const corner = (/** @type {bigint} */ size) => (free.length > 1 ? `(${free.map(() => size)})` : size);
  return {
    names: free,
    strategy: { path: "custom/strategy", fields: game },
    check: (formula, box) => ({
      path: "custom/check",
      fields: { ...game, loses_when: formula, ...(box && { from: corner(box.from), to: corner(box.to) }) },
    }),
  };
}

/** @type {(piles: string, names: string, moves: string, ending?: string) => string} */
const example = (piles, names, moves, ending = "") =>
  `?${new URLSearchParams({ game: "custom", piles, names, moves, ends_when: ending })}`;

const REFERENCE = [
  "Arithmetic: `n+1` `n-1` `n*2` `n**2`.",
  "Division must be exact in `n/2`, and rounds down in `n//2`. The remainder is `n%2`.",
  "Bits: `n & 1` `n | 1` `n xor 1` `n << 1` `n >> 1`.",
  "Conditions: `n == 1` `n != 1` `n < 5` `n <= 5` `n > 5` `n >= 5` `n in [1, 4]` `n not in 2..5`.",
  "Joining them: `n > 1 and n < 5` `n < 2 or n > 5` `not n%2`.",
  "Functions: `abs(n-5)` `min(n, 5)` `max(n, 5)` `sum(digits(n))` `gcd(n, 6)` `isqrt(n)` `is_prime(n)`.",
  "After “for k in”: `1..n` with both ends, `[1, 3, 4]` `divisors(n)` `digits(n)`.",
];

const WYTHOFF = "(a-k, b) for k in 1..a\n(a, b-k) for k in 1..b\n(a-k, b-k) for k in 1..min(a, b)";

export const OWN_GAMES = {
  "Wythoff’s game": example("6, 9", "a, b", WYTHOFF),
  "Fibonacci Nim": example("20", "n, most=max(n-1, 0)", "(n-k, min(2*k, n-k)) for k in 1..min(n, most)"),
  "Take at most half": example("100", "n", "n-k for k in 1..n//2"),
  "Take a divisor": example("30", "n", "n-d for d in divisors(n) if d < n"),
  "An exam task": example("7, S", "a, b", "(a+b, b)\n(a, a+b)", "a+b >= 45"),
};

/** @type {Kind} */
export const custom = {
  name: "custom",
  title: "Your own game",
  about: ({ rule }) => `Two players take turns changing some numbers, by moves that you write. ${whenStuck(rule)}`,
  fields: {
    names: {
      label: "The names of its numbers",
      first: "n",
      help: "One `n`, or a few `a, b`. A later one may have a first value: `n, most=n-1`.",
      ifEmpty: "Type a name for each number, such as n or a, b",
    },
    moves: {
      label: "What a move may turn them into",
      first: "n-1\nn//2",
      lines: 3,
      help: "One move a line: `n-k for k in 1..3`, `n/2 if n%2 == 0`, two numbers `(a+b, b)`, or a split `[k, n-k]`.",
      reference: { title: "Operators and functions", lines: REFERENCE },
      ifEmpty: "Type what the numbers may become, such as n-1",
    },
    ends_when: {
      label: "The game ends when (optional)",
      first: "",
      help: "Such as `a+b >= 45`. It also ends when no move is left.",
    },
    piles: {
      label: "Start from",
      first: "12",
      help: "A number for each name `3, 5`, or several piles `(3,5), (1,2)`. For an exam task, leave one open: `7, S`.",
      ifEmpty: "Type a number for each name, such as 12",
    },
    rule: { label: "How it ends", first: "normal", choices: LAST_MOVE_RULES },
  },
  examples: OWN_GAMES,
  read(setup) {
    // With no piles, this only checks the rules.
    need(ask({ ...setup, piles: "" }, 0));
    const { start, unknown } = readOpenPiles(
      setup.piles,
      (piles) => withoutSearch({ names: setup.names, piles }).piles,
    );
    if (start.length === 0) throw refusal("Type a number for each name", "piles");
    if (unknown !== undefined && start.length > 1)
      throw refusal("A number can be left open only in a single pile. Give each of the numbers a name", "piles");
    return { start, unknown, ranges: [], complete: false };
  },

  ask,
  toMove,
  nimValues,
  proof,
  positionField: "piles",
  ranking: { path: "custom", fields: { include_distance: true } },
  isRankable(position, rules) {
    const numbers = position.flatMap(numbersOf);
    if (canSplit(rules)) return sum(numbers) <= MOST_RANKED.sum;
    if (position.length === 1) return !isBeyondSearch(rules, position);
    return numbers.reduce((ways, size) => ways * Number(size + 1n), 1) <= MOST_RANKED.product;
  },

  // These moves have no amounts, so a range only says that the pile may have a move.
  movesOn: (rules, position, pile) =>
    attempt(() => movesOf(rules, position, pile)).value?.total === 0n ? [] : [{ from: 0n, to: 0n }],
  isLegal,
  whyNot: () => "The rules have no such move",
  readMove,
  leaves: (_rules, _pile, { leaves = [] }) => leaves,
  isOver: (rules, position) => position.every((_, pile) => movesOf(rules, position, pile).total === 0n),
  progress: () => 0,

  chooser: (_, position, pile) => position.length > 1 && namePile(pile),
  unit: () => "",
  draw: ({ setup }, { position, pile }) => drawNumbers(namesOf(setup).all, numbersOf(position[pile])),
  offer,
  phrase,
  ending: ({ rule }) => `There is no move left. ${whenStuck(rule)}`,
  ifTooLarge: ({ ends_when: ending }) =>
    !ending.trim() && "If the numbers can grow for ever, say where they stop in “The game ends when”.",
  nameStep: () => "",
  row,
  pattern: { noun: "size", page, blank },
};
