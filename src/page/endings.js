// Starts that differ in one number, listed by how the game then ends. These are the answers to an exam's questions.

import { attempt, need } from "./api.js";
import { make } from "./dom.js";
import { grid, key } from "./grid.js";
import { count, spell, toRanges } from "./numbers.js";
import { listRanges, report } from "./words.js";

/**
 * @import {Question} from "./api.js"
 * @import {Table} from "./grid.js"
 * @import {Page, Sight} from "./pattern.js"
 * @import {Position, Range} from "./referee.js"
 *
 * @typedef {object} Row Starts that differ in one number.
 * @property {Table} table
 * @property {Range} [listed] The sizes to list, if distances are within reach.
 * @property {string} name What varies, such as "S" or "start of pile B".
 * @property {string} fixed What stays the same, such as "pile A at 7".
 * @property {bigint} start The number in the game that was set up.
 * @property {(position: Position) => bigint[]} sizesIn Where a position is in the row, if it is.
 * @property {(size: bigint) => string} pilesWith What to type to start from that size.
 *
 * @typedef {{size: bigint, outcome: string, distance: number, quickestLoss: bigint | null}} Start
 */

/** A game that a player's later move ends is only listed as won. */
const ORDINALS = ["first", "second", "third", "fourth", "fifth"];
/** Exams ask about the games that end by each player's second move. */
export const LONGEST_EXAM_GAME = 4;

/** An S, in Latin or Cyrillic type, or a question mark. */
const UNKNOWN = /(?<![^\s,;([])[sс?](?![^\s,;)\]])/i;

/**
 * Finds the number that some typed piles leave open, as `7, S` does. The piles come back with 1 in its place.
 * @type {(piles: string) => {piles: string, unknown?: number}}
 */
export function findUnknown(piles) {
  const at = piles.search(UNKNOWN);
  if (at < 0) return { piles };
  return { piles: piles.replace(UNKNOWN, "1"), unknown: piles.slice(0, at).match(/[^\s,;([]+/g)?.length ?? 0 };
}

/** @type {(row: Row) => Question} */
export function listQuestion({ table, listed = { from: 0n, to: 0n } }) {
  const { path, fields } = table(listed.from, listed.to);
  return { path, fields: { ...fields, include_quickest_loss: true } };
}

/** @type {(row: Row) => Start[]} ascending */
export function listStarts(row) {
  const { outcomes, distances, quickest_losses: losses } = need(listQuestion(row));
  return [...outcomes].map((outcome, index) => ({
    size: (row.listed?.from ?? 0n) + BigInt(index),
    outcome,
    distance: Number(distances[index]),
    quickestLoss: losses[index],
  }));
}

/** @type {(row: Row, sight: Sight) => Page} */
export function rowPage(row, sight) {
  const sizes = row.sizesIn(sight.position);
  const place = sight.place ?? { at: sizes[sight.pile] ?? sizes[0] ?? row.start };
  const onPick = (/** @type {bigint} */ size) => sight.startFrom(row.pilesWith(size));
  const page = grid(row.table, { ...sight, place, position: sizes }, { filed: row.listed, onPick });
  const { value: endings, problem } = attempt(() => row.listed && listEndings(row, Infinity));
  const note = row.listed ? endings?.subject : `${withFixed(row)} who wins for each ${row.name}.`;
  return {
    ...page,
    note: [note],
    content: [make("div", {}, ...(problem ? report(problem) : [endings?.list])), ...page.content],
  };
}

/** @param {Row} row */
const withFixed = ({ fixed }) => (fixed ? `With ${fixed}, this is` : "This is");

/**
 * The starts that are not already over, by how they end, and a sentence that says which they are.
 * @param {Row} row
 * @param {number} longest the most moves of a game that is listed
 */
export function listEndings(row, longest) {
  const starts = listStarts(row).filter(({ distance }) => distance > 0);
  if (starts.length === 0) return { subject: `The game is already over for each ${row.name}.` };
  const span = `from ${spell(starts[0].size)} to ${spell(starts[starts.length - 1].size)}`;

  /** @type {Map<string, Start[]>} */
  const groups = new Map();
  for (const start of starts.toSorted((one, other) => one.distance - other.distance)) {
    if (start.distance > longest) break;
    const words = nameEnding(start);
    if (!groups.get(words)?.push(start)) groups.set(words, [start]);
  }
  const items = [...groups].map(([words, group]) => item(group[0].outcome, words, group));
  const blunders = starts.filter(({ quickestLoss }) => quickestLoss === 2n);
  const blunder = "After the poorest first move, the second player wins on their first";
  if (blunders.length > 0) items.unshift(item("blunder", blunder, blunders));
  return {
    subject: `${withFixed(row)} how the game ends for each ${row.name} ${span}.`,
    list: make("ul", { class: "list endings" }, ...items),
  };
}

/** @type {(look: string, words: string, starts: Start[]) => HTMLElement} */
function item(look, words, starts) {
  const sizes = starts.map(({ size }) => size).sort((one, other) => Number(one - other));
  const howMany = sizes.length > 3 && make("small", { class: "quiet" }, `(${count(sizes.length, "start")})`);
  return make(
    "li",
    {},
    key(look),
    make("span", {}, ` ${words}: `, make("strong", {}, listRanges(toRanges(sizes))), howMany && " ", howMany),
  );
}

/** @param {Start} start */
function nameEnding({ outcome, distance }) {
  const [winner, lastMover] = [outcome === "W" ? "first" : "second", distance % 2 ? "first" : "second"];
  const ordinal = ORDINALS[Math.ceil(distance / 2) - 1];
  if (!ordinal) return `The ${winner} player wins in a longer game`;
  return `The ${winner} player wins on ${winner === lastMover ? "their" : "the other’s"} ${ordinal} move`;
}
