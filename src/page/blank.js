// A pattern with no answers in it, for pupils to fill in on paper.

import { make } from "./dom.js";
import { spell } from "./numbers.js";
import { nameRange } from "./words.js";

/**
 * @import {Child} from "./dom.js"
 * @import {Range} from "./referee.js"
 */

/** So many boxes fill a page. */
const MOST_BOXES = 210n;
/** How many digits fit across a page, with a box's edges counted as two. */
const DIGITS_ACROSS = 90;
const MOST_COLUMNS = 15;
const WHAT_TO_WRITE = "write W if the player to move wins from there, and L if that player loses.";

/**
 * A box for each of a game's numbers, or for as many as fit of those nearest its end.
 * @param {string} subject what a number stands for, such as "size of the pile"
 * @param {bigint} end
 * @param {bigint} start
 * @returns {Child[]}
 */
export function blankBoxes(subject, end, start) {
  const isWhole = (end > start ? end - start : start - end) < MOST_BOXES;
  /** @type {Range} */
  const { from, to } =
    end > start
      ? { from: isWhole ? start : end - MOST_BOXES + 1n, to: end }
      : { from: end, to: isWhole ? start : end + MOST_BOXES - 1n };
  const sizes = Array.from({ length: Number(to - from) + 1 }, (_, index) => spell(from + BigInt(index)));
  const columns = Math.min(MOST_COLUMNS, Math.floor(DIGITS_ACROSS / (spell(to).length + 2)));
  const which = isWhole ? "" : " These are the ones nearest the end.";
  return [
    make("p", {}, `Each box is a ${subject}, from ${nameRange({ from, to })}.${which} In each, ${WHAT_TO_WRITE}`),
    boxes(columns, sizes),
  ];
}

/**
 * A box for each of the small starts of a game of two numbers.
 * @type {(names: string[]) => Child[]}
 */
export function blankPlane(names) {
  const side = MOST_COLUMNS;
  const starts = Array.from({ length: side * side }, (_, at) => `(${at % side},${side - 1 - Math.floor(at / side)})`);
  return [make("p", {}, `Each box is a start (${names}). In each, ${WHAT_TO_WRITE}`), boxes(side, starts)];
}

/** @type {(columns: number, labels: string[]) => HTMLElement} */
const boxes = (columns, labels) =>
  make("ol", { class: "boxes", style: `--columns: ${columns}` }, ...labels.map((label) => make("li", {}, label)));

/** @type {(target: bigint) => Child[]} Whole runs of products win, so a box for each would mostly repeat one letter. */
export function blankBands(target) {
  if (target <= MOST_BOXES) return blankBoxes("product", target - 1n, 1n);
  const task = `Work back from ${spell(target)}. In each box, write a run of products, and then `;
  const letters = "W if the player to move wins from there, or L if that player loses.";
  return [make("p", {}, task + letters), boxes(2, Array(20).fill(""))];
}
