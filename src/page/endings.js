// Starts that differ in one number, listed by how the game then ends. These are the answers to an exam's questions.

import { need } from "./api.js";
import { blankBoxes } from "./blank.js";
import { make } from "./dom.js";
import { grid, key } from "./grid.js";
import { count, extend, largest, least, spell, sum } from "./numbers.js";
import { withinReach } from "./reach.js";
import { listRanges, nameRange } from "./words.js";

/**
 * @import {Fields, Question} from "./api.js"
 * @import {Child} from "./dom.js"
 * @import {Page, Sight} from "./pattern.js"
 * @import {Table} from "./reach.js"
 * @import {Position, Range} from "./referee.js"
 *
 * @typedef {object} Row Starts that differ in one number.
 * @property {Table} table It gives outcomes alone.
 * @property {Edge} [edge] Missing if distances are out of reach, so that there is nothing to list.
 * @property {string} name What varies, such as "S" or "start of pile B".
 * @property {string} fixed What stays the same, such as "pile A at 7".
 * @property {bigint} [start] The number in the game that was set up. Missing if it was left open.
 * @property {(position: Position) => bigint[]} sizesIn Where a position is in the row, if it is.
 * @property {(size: bigint) => string} pilesWith What to type to start from that size.
 *
 * @typedef {object} Edge Where in a row the game ends.
 * @property {bigint} near The start nearest to the ending that is not yet over.
 * @property {boolean} goesUp Whether the other starts are below that one.
 * @property {bigint} [far] No start beyond this ends within the moves that exams ask about. Missing if unknown.
 *
 * @typedef {object} Endings The starts that are not already over, as ascending runs.
 * @property {Range} [span] From the first of them to the last.
 * @property {Map<string, Group>} groups Those that end in one way, by the words for it.
 * @property {Range[]} blunders Those that a poor first move loses at once.
 * @property {Range[]} losing
 *
 * @typedef {{outcome: string, distance: number, runs: Range[]}} Group `distance` is that of its first start.
 */

/** A game that a player's later move ends is only listed as won. */
const ORDINALS = ["first", "second", "third", "fourth", "fifth"];
/** Exams ask about the games that end by each player's second move. */
const LONGEST_EXAM_GAME = 4;
/** How many starts are listed. An exam task gets the most, and two numbers have far more positions than one. */
const MOST_LISTED = { forExam: 250_000n, alone: 10_000n, besideOthers: 1000n };
const FEWEST_LISTED = 100n;
/** A countdown whose moves the page cannot read is listed to this multiple of its ending: two divisions by 7. */
const USUAL_FALL = 50n;
/** Further than this from the ending, distances are out of reach, but a formula or a proof may still say who wins. */
const FARTHEST_DISTANCE = 1_000_000n;
/** A list with more runs than this shows only its two ends. */
const MOST_RUNS = 1000;

/** @type {WeakMap<object, Endings>} by the answer that they were sorted from, which may be long */
const sorted = new WeakMap();

/** @type {(row: Pick<Row, "start">) => bigint} An exam's S is never 0. */
export const lowestOf = ({ start }) => (start === undefined ? 1n : 0n);

/**
 * All the starts that may end soon, or as many as fit of those nearest the end.
 * @type {(row: Row, edge: Edge) => Range}
 */
function wantedStarts(row, { near, goesUp, far }) {
  const usual = row.fixed ? MOST_LISTED.besideOthers : MOST_LISTED.alone;
  const most = row.start === undefined ? MOST_LISTED.forExam : usual;
  if (goesUp) {
    const farthest = least([far ?? 0n, near - usual + 1n]);
    return { from: largest([lowestOf(row), farthest, near - most + 1n]), to: near };
  }
  const guess = largest([USUAL_FALL * near, MOST_LISTED.besideOthers]);
  const farthest = largest([far ?? guess, row.start ?? near, near + FEWEST_LISTED - 1n]);
  return { from: near, to: least([farthest, near + most - 1n]) };
}

/** @type {(table: Table, more?: Fields) => Table} */
const withDistances = (table, more) => (from, to) => {
  const { path, fields } = table(from, to);
  return { path, fields: { ...fields, include_distance: true, ...more } };
};

/** @type {(row: Row, edge: Edge) => {question: Question, tried: Range}} */
export function listQuestion(row, edge) {
  const table = withDistances(row.table, { include_quickest_loss: true });
  const tried = withinReach(table, wantedStarts(row, edge), edge.near);
  return { question: table(tried.from, tried.to), tried };
}

/** @type {(row: Row, edge: Edge) => Endings & {tried: Range}} */
export function findEndings(row, edge) {
  const { question, tried } = listQuestion(row, edge);
  const answer = need(question);
  const endings = sorted.get(answer) ?? sortStarts(tried.from, answer);
  sorted.set(answer, endings);
  return { ...endings, tried };
}

/** @type {(from: bigint, table: {outcomes: string, distances: bigint[], quickest_losses: unknown[]}) => Endings} */
function sortStarts(from, { outcomes, distances, quickest_losses: losses }) {
  /** @type {Endings} */
  const endings = { groups: new Map(), blunders: [], losing: [] };
  for (const [index, outcome] of [...outcomes].entries()) {
    const size = from + BigInt(index);
    const distance = Number(distances[index]);
    if (distance === 0) continue;
    endings.span = { from: endings.span?.from ?? size, to: size };
    if (outcome === "L") extend(endings.losing, size);
    if (losses[index] === 2n) extend(endings.blunders, size);
    const words = nameEnding(outcome, distance);
    const group = endings.groups.get(words) ?? { outcome, distance, runs: [] };
    endings.groups.set(words, group);
    extend(group.runs, size);
  }
  return endings;
}

/** @type {(outcome: string, distance: number) => string} */
function nameEnding(outcome, distance) {
  const winner = outcome === "W" ? "first" : "second";
  const lastMover = distance % 2 ? "first" : "second";
  const ordinal = ORDINALS[Math.ceil(distance / 2) - 1];
  if (!ordinal) return `The ${winner} player wins in a longer game`;
  return `The ${winner} player wins on ${winner === lastMover ? "their" : "the other’s"} ${ordinal} move`;
}

/** @type {(row: Row, sight: Sight) => Page} */
export function rowPage(row, sight) {
  const { edge } = row;
  // With a number left open, the grid starts where an exam asks for a plan: at a win on the second move.
  const withPlan = edge && row.start === undefined && findEndings(row, edge).groups.get(nameEnding("W", 3));
  const usualPlace = row.start ?? (withPlan ? withPlan.runs[0].from : (edge?.near ?? 1n));
  const sizes = row.sizesIn(sight.position);
  const place = sight.place ?? { at: sizes[sight.pile] ?? sizes[0] ?? usualPlace };
  const onPick = (/** @type {bigint} */ size) => sight.startFrom(row.pilesWith(size));
  const endings = edge && listEndings(row, edge, "all");
  const at = "at" in place ? place.at : place.before;
  const hasDistances = edge && (edge.goesUp ? edge.near - at : at - edge.near) <= FARTHEST_DISTANCE;
  const table = hasDistances ? withDistances(row.table) : row.table;
  const filed = hasDistances ? endings?.span : undefined;
  const page = grid(table, { ...sight, place, position: sizes }, { filed, onPick });
  return {
    ...page,
    note: [endings?.subject ?? `${withFixed(row)} who wins for each ${row.name}.`],
    content: [make("div", {}, endings?.list), ...page.content],
  };
}

/** @type {(row: Row) => Child[]} boxes from the start to the ending, or for all that an exam asks about */
export function blankRow(row) {
  const { name, fixed, edge = { near: 0n, goesUp: false } } = row;
  const wanted = wantedStarts(row, edge);
  const start = row.start ?? (edge.goesUp ? wanted.from : wanted.to);
  // A game that is played ends at the number just past the edge, so that has a box too.
  const end = row.start === undefined ? edge.near : largest([0n, edge.near + (edge.goesUp ? 1n : -1n)]);
  return blankBoxes(`${name === "S" ? "value of S" : name}${fixed && ` with ${fixed}`}`, end, start);
}

/** @param {Row} row */
const withFixed = ({ fixed }) => (fixed ? `With ${fixed}, this is` : "This is");

/**
 * The starts that are not already over, by how they end, and a sentence that says which they are.
 * @param {Row} row
 * @param {Edge} edge
 * @param {"all" | "exam"} which the games of every length, or only those that exams ask about
 */
export function listEndings(row, edge, which) {
  const { span, groups, blunders, losing, tried } = findEndings(row, edge);
  if (!span) return { subject: `The game is already over for each ${row.name} ${nameSpan(tried)}.` };

  const byLength = [...groups].sort(([, one], [, other]) => one.distance - other.distance);
  /** @param {boolean} isShort */
  const itemsOf = (isShort) =>
    byLength
      .filter(([, { distance }]) => isShort === distance <= LONGEST_EXAM_GAME)
      .map(([words, { outcome, runs }]) => item(outcome, words, runs));
  const blunder = "After the poorest first move, the second player wins on their first";
  const shortCut = cutNote(row, edge, tried);
  const items = [shortCut, blunders.length > 0 && item("blunder", blunder, blunders), ...itemsOf(true)];
  if (which === "all") {
    const all = losing.length > 0 && item("L", `All the losing starts ${nameSpan(span)}`, losing);
    // A longer game can start at any distance from the ending.
    items.push(!shortCut && cutNote(row, { ...edge, far: undefined }, tried), ...itemsOf(false), all);
  }
  return {
    span,
    subject: `${withFixed(row)} how the game ends for each ${row.name} ${nameSpan(span)}.`,
    list: make("ul", { class: "list endings" }, ...items),
  };
}

/** @param {Range} span */
const nameSpan = (span) => (span.from === span.to ? `of ${spell(span.from)}` : `from ${nameRange(span)}`);

/** @type {(row: Row, edge: Edge, tried: Range) => Child} a warning, if some starts as far as `far` were not tried */
function cutNote(row, { goesUp, far }, { from, to }) {
  const isCut = goesUp ? from > largest([lowestOf(row), far ?? 0n]) : far === undefined || to < far;
  const untried = `${row.name} ${goesUp ? `below ${spell(from)}` : `above ${spell(to)}`}`;
  return isCut && make("li", { class: "cut" }, `The lists below may be cut short: no ${untried} was tried.`);
}

/** @type {(look: string, words: string, runs: Range[]) => HTMLElement} */
function item(look, words, runs) {
  const total = sum(runs.map(({ from, to }) => to - from + 1n));
  const isLong = runs.length > MOST_RUNS;
  const ends = [runs.slice(0, MOST_RUNS / 10), runs.slice(-MOST_RUNS / 10)];
  const named = isLong ? ends.map(listRanges).join(" … ") : listRanges(runs);
  const remark = `(${count(total, "start")}${isLong ? ", all in the CSV file" : ""})`;
  const howMany = total > 3n && make("small", { class: "quiet" }, remark);
  return make("li", {}, key(look), make("span", {}, ` ${words}: `, make("strong", {}, named), howMany && " ", howMany));
}
