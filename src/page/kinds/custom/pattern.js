// The pattern of a written game: a plane for two numbers, and otherwise a row of starts.

import { unless } from "../../api.js";
import { blankPlane } from "../../blank.js";
import { blankRow, lowestOf, rowPage } from "../../endings.js";
import { tableOf } from "../../grid.js";
import { spell } from "../../numbers.js";
import { planePage } from "../../plane.js";
import { numbersOf, writePiles } from "../../referee.js";
import { canSplit, gameOf, namesOf, withoutSearch } from "./setup.js";

/**
 * @import {Edge, Row} from "../../endings.js"
 * @import {Kind, Setup} from "../../kinds.js"
 * @import {Pile, Rules} from "../../referee.js"
 */

/** An ending is looked for at the powers of 2 up to this one, whose square still fits the rules' numbers. */
const HIGHEST_POWER = 31;
/** How many sizes one question tests for the ending. */
const TESTED_AT_ONCE = 64n;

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
export function row(rules) {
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
export const blank = (rules) => (hasPlane(rules) ? blankPlane(namesOf(rules.setup).free) : blankRow(row(rules)));

/** @type {Kind["pattern"]["page"]} */
export function page(rules, sight) {
  const { setup, start } = rules;
  const { all, free } = namesOf(setup);
  if (!hasPlane(rules)) return rowPage(row(rules), sight);
  // Distances tell which starts are already over.
  const fields = { ...gameOf(setup), ...(setup.ends_when && !canSplit(rules) && { include_distance: true }) };
  const marked = all.length === 2 ? sight.position.map(numbersOf) : [];
  return planePage({ table: tableOf("custom", fields), names: free, start: numbersOf(start[0]), marked }, sight);
}
