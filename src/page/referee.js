// What the service says about a game of any kind: how it reads the form, who wins, and which moves are best.
// The page itself only does a move's arithmetic. Whatever here calls `need` must run inside `attempt`.

import { Problem, need, needAll, refusal, unless } from "./api.js";

/**
 * @import {Fields, Question} from "./api.js"
 * @import {Kind, Setup} from "./kinds.js"
 *
 * @typedef {any} Pile A size, as a bigint. In a game of one's own it may be several numbers, as text such as "(3,5)".
 * @typedef {Pile[]} Position Each pile or row, or the product alone.
 *
 * @typedef {object} Move
 * @property {number} pile Counts from 0.
 * @property {string} sign `+`, `*`, `-` or `/` in a race, and otherwise empty.
 * @property {bigint} amount
 * @property {bigint} offset The pins on the left of those taken from a row, and otherwise 0.
 * @property {Pile[]} [leaves] What the pile becomes. Only a game of one's own says its moves in this way.
 *
 * @typedef {{sign?: string, from: bigint, to: bigint}} Range Moves with neighbouring amounts.
 *
 * @typedef {object} Reading What the service made of a set-up.
 * @property {Position} start
 * @property {bigint} [target]
 * @property {number} [unknown] Which number of the start was left open, as in `7, S`.
 * @property {Range[]} ranges The game's moves, ascending.
 * @property {boolean} complete False if `ranges` does not say all about them.
 *
 * @typedef {Reading & {target: bigint, kind: Kind, setup: Setup, rule: string}} Rules
 *   `setup` has only the fields that are in use.
 *
 * @typedef {Move & {wins: boolean, distance?: bigint}} Option
 *
 * @typedef {object} Advice
 * @property {"first" | "second"} winner "first" is the player to move.
 * @property {bigint} [distance] How many moves best play lasts, if that is known.
 * @property {Move} [best] Missing once the game is over.
 * @property {Option[]} options The best come first.
 * @property {boolean} hasLosses Whether `options` is about every move, and not only those that win.
 * @property {boolean} isCut Whether `options` may have been cut short.
 * @property {bigint[]} [nimValues] Each pile's, where they say who wins.
 */

const MOST_OPTIONS = 100;
const FIRST_RANGES = 200;
/** An S, in Latin or Cyrillic type, or a question mark, with the separator before it. */
const UNKNOWN = /(^|[\s,，;([{])[sс?](?![^\s,，;)\]}])/gi;

/**
 * The fields that are shown, but for the optional ones left empty. They are trimmed, since the API takes a space at
 * the start of a query's value for a `+`.
 * @type {(kind: Kind, setup: Setup) => Setup}
 */
export function inUse(kind, setup) {
  const isUsed = (/** @type {string} */ name) =>
    (kind.fields[name].isShown?.(setup) ?? true) && (setup[name].trim() || kind.fields[name].first);
  return Object.fromEntries(Object.keys(setup).flatMap((name) => (isUsed(name) ? [[name, setup[name].trim()]] : [])));
}

/** @type {(kind: Kind, setup: Setup) => Rules} */
export function readRules(kind, setup) {
  for (const [name, { ifEmpty, choices }] of Object.entries(kind.fields)) {
    if (ifEmpty && !setup[name].trim()) throw refusal(ifEmpty, name);
    if (choices && !Object.hasOwn(choices, setup[name]))
      throw refusal("The link’s choice is not one of this game’s", name);
  }
  const used = inUse(kind, setup);
  return { kind, setup: used, rule: setup.rule, target: 0n, ...kind.read(used) };
}

/** @type {(moves: string, n: bigint | string, most: number) => Question} */
export const legalMoves = (moves, n, most) => ({ path: "stones/moves", fields: { moves, n, max_ranges: most } });

/**
 * Has the service read a number in any of its spellings, such as 1e18.
 * @param {string} text
 * @param {string} field the one to blame for a mistake
 * @returns {bigint}
 */
export function readNumber(text, field = "n") {
  try {
    return need(legalMoves("1", text, 1)).n;
  } catch (error) {
    throw error instanceof Problem && error.field ? refusal(error.message, field) : error;
  }
}

/** @type {(piles: string) => Position} No route echoes a list of piles, but in Nim a pile's nim-value is its size. */
export const readPiles = (piles) =>
  need({ path: "stones/piles", fields: { piles, moves: "1..", rule: "normal", max_winning_moves: 0 } }).nim_values;

/**
 * Reads piles that may leave one number open, as `7, S` does. They come back with 1 in its place.
 * @param {string} text
 * @param {(text: string) => Position} read has the service read piles
 * @returns {Pick<Reading, "start" | "unknown">}
 */
export function readOpenPiles(text, read) {
  const open = text.match(UNKNOWN)?.length ?? 0;
  if (open === 0) return { start: read(text) };
  if (open > 1) throw refusal("Leave only one number open. Type a number for each of the others", "piles");
  // Only the service knows every way to write a list. So it reads two starts, which first differ at the open number.
  const [start, other] = ["1", "2"].map((size) => read(text.replace(UNKNOWN, (_, before) => before + size)));
  const others = other.flatMap(numbersOf);
  return { start, unknown: start.flatMap(numbersOf).findIndex((number, index) => number !== others[index]) };
}

/** @type {(pile: Pile) => bigint[]} */
export const numbersOf = (pile) => (String(pile).match(/\d+/g) ?? []).map(BigInt);

/** @type {(position: Position) => string} With no spaces, the piles 1 and 500 might be read as 1,500. */
export const writePiles = (position) => position.join(", ");

/** @type {(moves: string, largest: bigint) => {ranges: Range[], complete: boolean}} */
export function readMoves(moves, largest) {
  const { ranges, complete } = need(legalMoves(moves, largest, FIRST_RANGES));
  return { ranges, complete };
}

/**
 * Text that is the same for two set-ups only if they are one game, however its numbers and moves were spelled.
 * @param {Rules} rules
 */
export function meaning({ kind, setup, rule, start, unknown, target, ranges, complete }) {
  const moves = complete
    ? ranges.map(({ sign = "", from, to }) => `${sign}${from}..${to}`)
    : setup.moves.match(/[^\s,;]+/g);
  const { ceiling, division, names, ends_when: ending } = setup;
  return [kind.name, rule, start, unknown, target, moves, ceiling, division, names, ending].join(" ");
}

/** @type {(rules: Rules, position: Position, move: Move) => boolean | undefined} nothing if it cannot be checked */
export const isLegal = (rules, position, move) => move.pile in position && rules.kind.isLegal(rules, position, move);

/** @type {(rules: Rules, position: Position, move: Move) => Position} */
export const after = (rules, position, move) =>
  position.flatMap((size, pile) => (pile === move.pile ? rules.kind.leaves(rules, size, move) : size));

/** @type {(one: Move, other: Move) => boolean} */
export const isSameMove = (one, other) =>
  one.pile === other.pile &&
  one.sign === other.sign &&
  one.amount === other.amount &&
  one.offset === other.offset &&
  `${one.leaves}` === `${other.leaves}`;

/**
 * A move from any of the API's answers.
 * @param {bigint | {pile_index?: bigint, take?: bigint, move?: bigint | string, leaves?: bigint[]}} given
 * @returns {Move}
 */
export function toMove(given) {
  const { pile_index: pile = 0n, take, move = take, leaves = [] } = typeof given === "bigint" ? { move: given } : given;
  const [sign, amount] = typeof move === "string" ? [move[0], BigInt(move.slice(1))] : ["", move ?? 0n];
  return { pile: Number(pile), sign, amount, offset: leaves.length === 2 ? leaves[0] : 0n };
}

/**
 * An answer about a position, in one form. The API lists either every option, or only the moves that win.
 * @param {Kind} kind
 * @param {any} answer
 * @param {number} most how many moves were asked for
 * @returns {Advice}
 */
export function toAdvice(kind, { winner, distance, options, option_count: count, ...answer }, most = MOST_OPTIONS) {
  /** @type {Option[]} */
  const listed = (options ?? answer.winning_moves).slice(0, most).map((/** @type {any} */ option) => ({
    ...(kind.toMove ?? toMove)(option),
    wins: option.winner !== "second",
    distance: option.distance,
  }));
  return {
    winner,
    distance,
    best: answer.best_move ? toMove(answer.best_move) : listed[0],
    options: listed,
    hasLosses: Boolean(options),
    isCut: options ? count > listed.length : listed.length === most,
    nimValues: answer.nim_values,
  };
}

/** @type {(rules: Rules, position: Position) => Question} */
function questionAt({ kind, setup }, position) {
  return kind.ask({ ...setup, [kind.positionField]: writePiles(position) }, MOST_OPTIONS);
}

/** @type {(rules: Rules, position: Position) => Advice} who wins, and by which moves, with no distances */
export const solve = (rules, position) => toAdvice(rules.kind, need(questionAt(rules, position)));

/** @type {(rules: Rules, position: Position) => bigint[] | undefined} each pile's, where they say who wins */
export const nimValuesAt = (rules, position) =>
  rules.kind.nimValues ? rules.kind.nimValues(rules, position) : solve(rules, position).nimValues;

/** @type {(rules: Rules, position: Position) => boolean} */
export const isRankable = (rules, position) => rules.kind.isRankable?.(position, rules) ?? true;

/** @type {(rules: Rules, position: Position, most: number) => Fields} */
function rankingFields(rules, position, most) {
  const fields = { ...questionAt(rules, position).fields, ...rules.kind.ranking.fields, max_options: most };
  Reflect.deleteProperty(fields, "max_winning_moves");
  return fields;
}

/** @type {(rules: Rules, positions: Position[], most: number) => Advice[]} each one's best moves, with distances */
export function rankAll(rules, positions, most) {
  const items = positions.map((position) => rankingFields(rules, position, most));
  return needAll(rules.kind.ranking.path, items).map((answer) => toAdvice(rules.kind, answer, most));
}

/**
 * The moves with their distances, if they can be had.
 * @type {(rules: Rules, position: Position) => Advice | undefined}
 */
export function rank(rules, position) {
  const { ranking, progress } = rules.kind;
  /** @param {Position} where */
  function at(where) {
    const fields = rankingFields(rules, where, MOST_OPTIONS);
    return unless(["too_hard"], () => toAdvice(rules.kind, need({ path: ranking.path, fields })));
  }
  if (!isRankable(rules, position)) return undefined;
  // Finding that a ranking is too hard can take seconds. If the first was, the next try waits until half-time.
  const isWorthTrying = progress(rules, position) >= 0.5 || !isRankable(rules, rules.start) || at(rules.start);
  return isWorthTrying ? at(position) : undefined;
}

/** @type {(rules: Rules, position: Position) => Advice} the best that the service can say of a position */
export const advise = (rules, position) => rank(rules, position) ?? solve(rules, position);

/**
 * The result of one legal move, which is that of the position it leaves, seen from the other side.
 * @type {(rules: Rules, position: Position, move: Move) => Option}
 */
export function judge(rules, position, move) {
  const { winner, distance } = advise(rules, after(rules, position, move));
  return { ...move, wins: winner === "second", distance: distance === undefined ? undefined : distance + 1n };
}
