// A game of one's own. The page never reads its rules: a move is only what it leaves, as the service lists it.

import { attempt, need, refusal, unless } from "../api.js";
import { blankPlane } from "../blank.js";
import { blankRow, lowestOf, rowPage } from "../endings.js";
import { tableOf } from "../grid.js";
import { spell, sum } from "../numbers.js";
import { drawNumbers } from "../pictures.js";
import { planePage } from "../plane.js";
import { isSameMove, numbersOf, readNumber, readOpenPiles, writePiles } from "../referee.js";
import { LAST_MOVE_RULES, VERBS, namePile, whenStuck } from "../words.js";

/**
 * @import {Fields} from "../api.js"
 * @import {Edge, Row} from "../endings.js"
 * @import {Kind, Setup} from "../kinds.js"
 * @import {Move, Pile, Position, Rules} from "../referee.js"
 * @import {Phrase} from "../words.js"
 */

/** A pile with more moves than this gets a field to type in. */
const MOST_BUTTONS = 24;
/** Distances need whole positions. These limit the numbers of one that can split, and of several piles multiplied. */
const MOST_RANKED = { sum: 32n, product: 200_000 };
/** An ending is looked for at the powers of 2 up to this one, whose square still fits the rules' numbers. */
const HIGHEST_POWER = 31;
/** How many sizes one question tests for the ending. */
const TESTED_AT_ONCE = 64n;
/** The API's own limit. */
const MOST_OPTIONS = 100_000;

/** @type {(setup: Setup) => {all: string[], free: string[]}} The free names are those that have no first value. */
function namesOf({ names }) {
  // A first value may have commas of its own, inside brackets.
  const brackets = /[([][^()[\]]*[)\]]/;
  while (brackets.test(names)) names = names.replace(brackets, "");
  const items = names.split(/[,;]/).filter((item) => item.trim());
  const all = items.map((item) => item.split("=")[0].trim());
  return { all, free: all.filter((_, index) => !items[index].includes("=")) };
}

/** @type {(rules: Rules) => boolean} whether a move's result is written as a list of piles */
const canSplit = ({ setup }) => /(^|[,;\n])\s*\[/.test(setup.moves);

/** @type {(setup: Setup) => Fields} */
const gameOf = (setup) => Object.fromEntries(Object.entries(setup).filter(([name]) => name !== "piles"));

/** @type {Kind["ask"]} */
const ask = (setup, most) => ({ path: "custom", fields: { ...setup, max_options: most } });

/** @type {(option: any) => Move} */
const toMove = ({ pile_index: pile, leaves }) => ({ pile: Number(pile), sign: "", amount: 0n, offset: 0n, leaves });

/**
 * The first moves of one pile, and how many it has. No rule changes them, and normal play is quicker.
 * @type {(rules: Rules, position: Position, pile: number, most?: number) => {moves: Move[], total: bigint}}
 */
function movesOf({ setup }, position, pile, most = MOST_BUTTONS) {
  const fields = { ...setup, piles: position[pile], rule: "normal", max_options: most };
  const { options, option_count: total } = need({ path: "custom", fields });
  return { moves: options.map((/** @type {any} */ option) => ({ ...toMove(option), pile })), total };
}

/** @type {(rules: Rules, position: Position, pile: number) => boolean} Only a proof can answer for such a pile. */
const hasCountlessMoves = (rules, position, pile) => movesOf(rules, position, pile).total > MOST_OPTIONS;

/**
 * The moves of a pile that fit, or nothing if it has too many to tell.
 * @type {(rules: Rules, position: Position, pile: number, fits: (move: Move) => boolean) => Move[] | undefined}
 */
function findMoves(rules, position, pile, fits) {
  const best = movesOf(rules, position, pile);
  const isCountless = hasCountlessMoves(rules, position, pile);
  const isEnough = best.total <= best.moves.length || (isCountless && best.moves.some(fits));
  const found = (isEnough ? best : movesOf(rules, position, pile, MOST_OPTIONS)).moves.filter(fits);
  return isCountless && found.length === 0 ? undefined : found;
}

/** @type {NonNullable<Kind["nimValues"]>} They are asked for apart, since a proof may give the winner without them. */
function nimValues(rules, position) {
  if (rules.rule !== "normal" || (position.length === 1 && hasCountlessMoves(rules, position, 0))) return undefined;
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

/** @type {(position: Position, move: Move) => Phrase} */
function phrase(position, { pile, leaves = [] }) {
  if (position.length === 1 && leaves.length === 1) return { verb: VERBS.move, object: spell(leaves[0]) };
  const object = `${spell(position[pile])} into ${leaves.map(spell).join(" and ") || "nothing"}`;
  return { verb: VERBS.turn, object, isWhole: true };
}

/** @type {Kind["offer"]} */
function offer(rules, position, pile) {
  const { moves = [], total = 0n } = attempt(() => movesOf(rules, position, pile)).value ?? {};
  // The service lists the best moves first, which would give the answer away.
  const byLeaves = new Intl.Collator("en", { numeric: true });
  if (total <= MOST_BUTTONS) {
    const sorted = moves.toSorted((one, other) => byLeaves.compare(`${one.leaves}`, `${other.leaves}`));
    const label = (/** @type {Move} */ { leaves = [] }) => `To ${leaves.map(spell).join(" and ") || "nothing"}`;
    return { buttons: sorted.map((move) => ({ label: label(move), move })), inputs: {}, help: "" };
  }
  const amount = position.length > 1 ? `turn ${namePile(pile)} into` : "move to";
  return { buttons: [], inputs: { amount }, help: "Type the numbers that your move leaves, or [] to leave no pile." };
}

/**
 * The lists of numbers that some text may mean. `1,500` is one number or two, but `1,023` is only one.
 * @type {(text: string) => string[]} each with commas between its numbers
 */
function readings(text) {
  const joined = text.replace(/\b[1-9]\d{0,2}(,\d{3})+\b/g, (number) => number.replaceAll(",", ""));
  return (/,0\d/.test(text) ? [joined] : [joined, text]).map((reading) => `${numbersOf(reading)}`);
}

/** @type {NonNullable<Kind["readMove"]>} Names with a first value may be left out, if only one move fits. */
function readMove(rules, position, pile, spelled) {
  const text = spelled.replace(/\d[\d.]*(e\+?|\^|\*\*)\d+/gi, (power) => String(readNumber(power)));
  if (!/^(\s*\[\s*\]\s*|[\s([]*\d([\d\s,;()[\]]|and)*)$/.test(text))
    throw refusal("Type only the numbers that the move leaves");
  const typed = readings(text);
  const { all, free } = namesOf(rules.setup);
  /** @type {(leaves: Pile[], width: number) => boolean} */
  const fits = (leaves, width) =>
    [leaves, leaves.toReversed()].some((order) =>
      typed.includes(`${order.flatMap((left) => numbersOf(left).slice(0, width))}`),
    );
  const found = findMoves(
    rules,
    position,
    pile,
    ({ leaves = [] }) => fits(leaves, all.length) || fits(leaves, free.length),
  );
  if (!found) throw refusal("That is too far up the list of moves to be checked. Try a smaller move, or a hint");
  if (found.length > 1 && new Set(typed).size > 1)
    throw refusal("That may be one number or two. Leave its comma out, or put a space after it");
  if (found.length > 1) throw refusal(`Several moves leave that. Type a number for each of ${all.join(", ")}`);
  if (found.length === 0) throw refusal(`No move turns ${spell(position[pile])} into ${text.trim()}`);
  return found[0];
}

/**
 * Asks about some piles as if the only move took a whole pile away, which needs no search.
 * @type {(fields: Fields) => {piles: Position, nim_values: bigint[]}} A pile that is over has the nim-value 0.
 */
const withoutSearch = (fields) =>
  need({ path: "custom", fields: { ...fields, moves: "[]", max_options: 0, include_nim_values: true } });

/**
 * Where a row of starts meets the game's ending. With no one such place, the row is listed from its lowest start.
 * @type {(setup: Setup, pileWith: (size: bigint) => string, lowest: bigint) => Edge}
 */
function findEdge({ names, ends_when: ending }, pileWith, lowest) {
  /** @type {(sizes: bigint[]) => boolean[]} */
  const areOver = (sizes) =>
    unless(["invalid_input", "too_hard"], () =>
      withoutSearch({ names, ends_when: ending, piles: writePiles(sizes.map(pileWith)) }),
    )?.nim_values.map((value) => value === 0n) ?? [];

  let sizes = Array.from({ length: HIGHEST_POWER + 1 }, (_, power) => 1n << BigInt(power));
  const over = ending ? areOver(sizes) : [];
  let change = over.indexOf(!over[0]);
  if (change < 0 || over.includes(over[0], change)) return { near: lowest, goesUp: false };
  while (sizes[change] - sizes[change - 1] > 1n) {
    const [low, high] = sizes.slice(change - 1);
    sizes = Array.from({ length: Number(TESTED_AT_ONCE) + 1 }, (_, step) => {
      return low + ((high - low) * BigInt(step)) / TESTED_AT_ONCE;
    });
    change = areOver(sizes).indexOf(!over[0]);
    if (change < 0) return { near: lowest, goesUp: false };
  }
  return over[0] ? { near: sizes[change], goesUp: false } : { near: sizes[change - 1], goesUp: true };
}

/** @type {(rules: Rules) => Row} the starts of the number that was left open, or else of the last free one */
function row(rules) {
  const { setup, start, unknown } = rules;
  const { all, free } = namesOf(setup);
  const given = unknown === undefined ? free.length : (setup.piles.match(/[\dsс?][^\s,，;]*/gi)?.length ?? 1);
  const [numbers, at] = [numbersOf(start[0]).slice(0, given), unknown ?? given - 1];
  const pileWith = (/** @type {bigint} */ size) => (all.length > 1 ? `(${numbers.with(at, size)})` : String(size));
  const isListed = unknown !== undefined || (Boolean(setup.ends_when) && !canSplit(rules));
  const table = tableOf("custom", gameOf(setup));
  const typed = unknown === undefined ? numbers[at] : undefined;
  // A name that is left out takes its first value in each start, so a pile in play may not be the one in the row.
  const isInRow = (/** @type {Pile} */ pile) => String(pile) === pileWith(numbersOf(pile)[at]);
  return {
    table: (from, to) => table(pileWith(from), pileWith(to)),
    edge: isListed ? findEdge(setup, pileWith, lowestOf({ start: typed })) : undefined,
    name: unknown === undefined ? `start of ${all[at]}` : "S",
    fixed: numbers.flatMap((size, index) => (index === at ? [] : `${all[index]} at ${spell(size)}`)).join(" and "),
    start: typed,
    sizesIn: (position) => position.filter(isInRow).map((pile) => numbersOf(pile)[at]),
    pilesWith: pileWith,
  };
}

/** @type {(rules: Rules) => boolean} whether the pattern is a plane, and not a row */
const hasPlane = ({ setup, unknown }) => namesOf(setup).free.length === 2 && unknown === undefined;

/** @type {Kind["pattern"]["blank"]} */
const blank = (rules) => (hasPlane(rules) ? blankPlane(namesOf(rules.setup).free) : blankRow(row(rules)));

/** @type {Kind["pattern"]["page"]} */
function page(rules, sight) {
  const { setup, start } = rules;
  const { all, free } = namesOf(setup);
  if (!hasPlane(rules)) return rowPage(row(rules), sight);
  // Distances tell which starts are already over.
  const fields = { ...gameOf(setup), ...(setup.ends_when && !canSplit(rules) && { include_distance: true }) };
  const marked = all.length === 2 ? sight.position.map(numbersOf) : [];
  return planePage({ table: tableOf("custom", fields), names: free, start: numbersOf(start[0]), marked }, sight);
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
  "Take at most half": example("10^18", "n", "n-k for k in 1..n//2"),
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
    if (position.length === 1) return !hasCountlessMoves(rules, position, 0);
    return numbers.reduce((ways, size) => ways * Number(size + 1n), 1) <= MOST_RANKED.product;
  },

  // These moves have no amounts, so a range only says that the pile may have a move.
  movesOn: (rules, position, pile) =>
    attempt(() => movesOf(rules, position, pile)).value?.total === 0n ? [] : [{ from: 0n, to: 0n }],
  isLegal(rules, position, move) {
    const found = findMoves(rules, position, move.pile, (legal) => isSameMove(legal, move));
    return found && found.length > 0;
  },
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
  ifTooHard: ({ ends_when: ending }) =>
    !ending.trim() && "If the numbers can grow for ever, say where they stop in “The game ends when”.",
  nameStep: () => "",
  row,
  pattern: { noun: "size", page, blank },
};
