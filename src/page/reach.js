// How much of a table can be had. The page asks for more sizes than the user did. Some may be too hard, or may never
// let the game end, as 0 often does. So a table that fails or is late is cut down to the part that works.

import { attempt, need } from "./api.js";

/**
 * @import {Question} from "./api.js"
 * @import {Range} from "./referee.js"
 * @typedef {(from: bigint, to: bigint) => Question} Table Asks about the sizes from one to another.
 */

/** The least step outward that is worth a question. */
const FIRST_STEP = 4n;

/**
 * The wanted sizes of a table, or else as many as can be had around `anchor`. Call it inside `attempt`.
 * @param {Table} table
 * @param {Range} wanted
 * @param {bigint} anchor the size that matters most
 * @returns {Range}
 */
export function withinReach(table, wanted, anchor) {
  /** @type {(from: bigint, to: bigint) => boolean} */
  function canBeHad(from, to) {
    const { value, problem, isLate } = attempt(() => need(table(from, to)));
    if (isLate || problem?.code === "slow" || problem?.isTemporary === false) return false;
    // With no answer, this throws again: the page then waits, or offers Retry.
    return Boolean(value ?? need(table(from, to)));
  }

  if (canBeHad(wanted.from, wanted.to) || !canBeHad(anchor, anchor)) return wanted;
  const lows = stepsTo(anchor - wanted.from).map((step) => anchor - step);
  if (lows.at(-1) === 0n) lows.splice(-1, 0, 1n);
  const from = lastBeforeFailure(lows, (low) => canBeHad(low, anchor)) ?? anchor;
  const highs = stepsTo(wanted.to - anchor).map((step) => anchor + step);
  const to = lastBeforeFailure(highs, (high) => canBeHad(from, high)) ?? anchor;
  return { from, to };
}

/** @type {(distance: bigint) => bigint[]} steps that double until they reach the distance */
function stepsTo(distance) {
  if (distance === 0n) return [];
  return distance < 2n * FIRST_STEP ? [distance] : [...stepsTo(distance / 2n), distance];
}

/**
 * A failure may be slow, so the first one ends the tries.
 * @type {(sizes: bigint[], works: (size: bigint) => boolean) => bigint | undefined}
 */
function lastBeforeFailure(sizes, works) {
  const failed = sizes.findIndex((size) => !works(size));
  return failed < 0 ? sizes.at(-1) : sizes[failed - 1];
}
