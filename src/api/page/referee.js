// What the service says about a game: how it reads the form, which moves are legal, and which are best.
// The page itself only subtracts and multiplies. Whatever here calls `need` must run inside `attempt`.

import { Problem, need, unless } from "./api.js";
import { KINDS } from "./kinds.js";
import { largest, log10 } from "./numbers.js";

/**
 * @import {Question} from "./api.js"
 * @import {Kind, Setup} from "./kinds.js"
 * @import {Move} from "./state.js"
 *
 * @typedef {bigint[]} Position The stones in each pile, or the product alone.
 * @typedef {{from: bigint, to: bigint}} Range
 *
 * @typedef {object} Rules A set-up that the service has read.
 * @property {Kind} kind
 * @property {string} moves As typed: only the service knows what they mean.
 * @property {string} rule
 * @property {Position} start
 * @property {bigint} target The product to reach, or 0 in a game of stones.
 * @property {Range[]} ranges The moves that are legal at the start, ascending.
 * @property {boolean} complete False if more moves follow `ranges`.
 *
 * @typedef {Move & {wins: boolean, distance?: bigint}} Option
 *
 * @typedef {object} Advice
 * @property {"first" | "second"} winner "first" is the player to move.
 * @property {bigint} [distance] How many moves best play lasts, if `isRanked`.
 * @property {Move} [best] Missing once the game is over.
 * @property {Option[]} options Every move, best first, if `isRanked`. Otherwise only the moves that win.
 * @property {boolean} isRanked
 * @property {boolean} isCut Whether `options` may have been cut short.
 * @property {bigint[]} [nimValues] Those of several piles.
 */

const MOST_OPTIONS = 100;
const FIRST_RANGES = 200;
/** The API's own limits. */
const MOST_RANGES = 100_000;
const LARGEST_MULTIPLIER = 2n ** 32n - 1n;

/**
 * Has the service read the form. None of these questions needs a search.
 * @param {Kind} kind
 * @param {Setup} setup
 * @returns {Rules}
 */
export function readRules(kind, { size, moves, rule }) {
  const words = KINDS[kind];
  if (!size.trim()) throw new Problem({ code: "empty", field: words.sizeField, detail: words.size.ifEmpty });
  if (!moves.trim()) throw new Problem({ code: "empty", field: "moves", detail: words.moves.ifEmpty });
  let [start, target] = [[1n], 0n];
  if (kind === "stones") {
    start = [readNumber(size)];
  } else if (kind === "piles") {
    // No route echoes a list of piles, but in Nim each pile's nim-value is its size.
    start = need(questionAbout(kind, { size, moves: "1..", rule: "normal" }, 0)).nim_values;
  } else {
    // A game that starts at its target is over at once, so this only checks the fields and echoes the target.
    target = need({ path: kind, fields: { n: size, p: size, moves } }).n;
  }
  const { ranges, complete } = need(legalMoves(moves, target ? LARGEST_MULTIPLIER : largest(start), FIRST_RANGES));
  return { kind, moves, rule, start, target, ranges, complete };
}

/**
 * Has the service read a number in any of its spellings, such as 1e18.
 * @param {string} text
 * @returns {bigint}
 */
export const readNumber = (text) => need(legalMoves("1", text, 1)).n;

/** @type {(moves: string, n: bigint | string, most: number) => Question} */
const legalMoves = (moves, n, most) => ({ path: "stones/moves", fields: { moves, n, max_ranges: most } });

/**
 * Whether two set-ups are one game, however they were spelled.
 * @param {Rules} one
 * @param {Rules} other
 */
export function isSameGame(one, other) {
  const meaning = (/** @type {Rules} */ { rule, start, target, ranges }) =>
    [rule, start, target, ranges.map(({ from, to }) => `${from}..${to}`)].join(" ");
  return meaning(one) === meaning(other);
}

/**
 * The question of who wins a set-up.
 * @param {Kind} kind
 * @param {Setup} setup
 * @param {number} most how many winning moves to list, in the games that can have too many
 * @returns {Question}
 */
export function questionAbout(kind, { size, moves, rule }, most) {
  const { path, sizeField } = KINDS[kind];
  return {
    path,
    fields: { [sizeField]: size, moves, rule, ...(kind !== "multiplication" && { max_winning_moves: most }) },
  };
}

/**
 * @param {Rules} rules
 * @param {Position} position
 * @param {Move} move
 */
export function after({ target }, position, { pile, amount }) {
  return position.map((size, index) => (index !== pile ? size : target ? size * amount : size - amount));
}

/**
 * The legal moves on one pile, as far as `rules` lists them.
 * @param {Rules} rules
 * @param {bigint} size the pile, or the product
 */
export function rangesFor({ target, ranges }, size) {
  if (target) return size < target ? ranges : [];
  return ranges.filter(({ from }) => from <= size).map(({ from, to }) => ({ from, to: to < size ? to : size }));
}

/**
 * @param {Rules} rules
 * @param {Position} position
 * @param {Move} move
 * @returns {boolean | undefined} nothing if the move is too far up an endless family to be checked
 */
export function isLegal(rules, position, { pile, amount }) {
  const size = position[pile];
  const isAmong = (/** @type {Range[]} */ ranges) => ranges.some(({ from, to }) => from <= amount && amount <= to);
  if (size === undefined || (rules.target ? size >= rules.target : amount > size)) return false;
  if (rules.complete || rules.ranges.some(({ to }) => amount <= to)) return isAmong(rules.ranges);
  const longList = unless(["too_hard"], () => need(legalMoves(rules.moves, amount, MOST_RANGES)));
  if (longList?.complete) return isAmong(longList.ranges);
  // No list reaches so far, but a move that the service itself proposes is legal.
  const { best, options } = advise(rules, position);
  return [best, ...options].some((move) => move?.pile === pile && move.amount === amount) || undefined;
}

/**
 * How much of the game has been played, from 0 to 1. A product is measured by its logarithm.
 * @param {Rules} rules
 * @param {Position} position
 * @param {number} pile
 */
export function progress({ start, target }, position, pile = 0) {
  if (target) return Math.min(1, log10(position[0]) / log10(target));
  return 1 - Number((1000n * position[pile]) / (start[pile] || 1n)) / 1000;
}

/** @type {(rules: Rules, position: Position) => Question["fields"]} */
function fieldsAt({ kind, moves, rule, target }, position) {
  return { ...(target ? { n: target, p: position[0] } : { [KINDS[kind].sizeField]: position.join(",") }), moves, rule };
}

/**
 * The analysis of a position, or nothing if there is none to be had.
 * @param {Rules} rules
 * @param {Position} position
 * @returns {{winner: "first" | "second", distance: bigint, option_count: bigint, options: any[]} | undefined}
 */
export function analyse(rules, position) {
  if (rules.kind === "piles") return undefined;
  /** @param {Position} where */
  function at(where) {
    const fields = { ...fieldsAt(rules, where), max_options: MOST_OPTIONS, max_line: 0 };
    return unless(["too_hard"], () => need({ path: `${rules.kind}/analysis`, fields }));
  }
  // Finding that an analysis is too hard can take seconds. If the first was, the next try waits until half-time.
  return progress(rules, position) >= 0.5 || at(rules.start) ? at(position) : undefined;
}

/**
 * The moves of an answer from `/stones`, `/stones/piles` or `/multiplication`, in one form.
 * @param {bigint | {pile_index: bigint, take: bigint}} move
 * @returns {Move}
 */
export function toMove(move) {
  return typeof move === "bigint" ? { pile: 0, amount: move } : { pile: Number(move.pile_index), amount: move.take };
}

/**
 * Who wins a position, and by which moves, with no distances.
 * @param {Rules} rules
 * @param {Position} position
 * @returns {Advice}
 */
export function solve(rules, position) {
  const fields = { ...fieldsAt(rules, position), ...(!rules.target && { max_winning_moves: MOST_OPTIONS }) };
  const answer = need({ path: KINDS[rules.kind].path, fields });
  /** @type {Move[]} */
  const winning = answer.winning_moves.slice(0, MOST_OPTIONS).map(toMove);
  return {
    winner: answer.winner,
    best: answer.best_move === null ? undefined : toMove(answer.best_move),
    options: winning.map((move) => ({ ...move, wins: true })),
    isRanked: false,
    isCut: winning.length === MOST_OPTIONS,
    nimValues: answer.nim_values,
  };
}

/**
 * The best that the service can say of a position: its analysis if there is one, and else who wins.
 * @param {Rules} rules
 * @param {Position} position
 * @returns {Advice}
 */
export function advise(rules, position) {
  const analysis = analyse(rules, position);
  if (!analysis) return solve(rules, position);
  const options = analysis.options.map(({ move, winner, distance }) => ({
    ...toMove(move),
    wins: winner === "first",
    distance,
  }));
  const { winner, distance, option_count: count } = analysis;
  return { winner, distance, best: options[0], options, isRanked: true, isCut: count > options.length };
}

/**
 * The result of one legal move, which is that of the position it leaves, seen from the other side.
 * @type {(rules: Rules, position: Position, move: Move) => Option}
 */
export function judge(rules, position, move) {
  const { winner, distance } = advise(rules, after(rules, position, move));
  return { ...move, wins: winner === "second", distance: distance === undefined ? undefined : distance + 1n };
}
