// The pattern of a game of stones: a grid of consecutive piles, with the period marked.
// One pile shows who wins. Several piles show nim-values, since those decide a sum of piles.

import { attempt, need } from "./api.js";
import { make } from "./dom.js";
import { count, spell } from "./numbers.js";
import { report } from "./words.js";

/**
 * @import {Result} from "./api.js"
 * @import {Child} from "./dom.js"
 * @import {Position, Rules} from "./referee.js"
 * @import {Place} from "./state.js"
 *
 * @typedef {{preperiod: bigint, period: bigint}} Period
 * @typedef {{note: Child[], content: Child[], jumps: Record<string, Place | false | undefined>}} Page
 *   A jump that has no place is off.
 */

const CELL_PIXELS = 46;
const ROWS = 6;

/**
 * The page of the grid that has the pile `at`.
 * @param {Rules} rules
 * @param {Position} position
 * @param {bigint} at
 * @param {number} width in pixels
 * @returns {Page}
 */
export function gridPage({ kind, moves, rule }, position, at, width) {
  const isNim = kind === "piles";
  const fields = { moves, rule: isNim ? "normal" : rule, include_nim_values: isNim };
  /** @type {Result<Period>} */
  const search = attempt(() => need({ path: "stones/period", fields })[isNim ? "nim_period" : "outcome_period"]);
  const cycle = search.value;

  // A row holds whole periods if one fits, so that the repeats line up.
  const room = Math.max(5, Math.floor(width / CELL_PIXELS));
  const columns = cycle && cycle.period <= room ? room - (room % Number(cycle.period)) : room;
  const size = BigInt(columns * ROWS);
  const from = at - (at % size);
  /** @type {{outcomes: string, nim_values?: bigint[]}} */
  const table = need({ path: "stones/table", fields: { ...fields, from, count: Number(size) } });

  const cells = [...table.outcomes].map((outcome, index) => {
    const pile = from + BigInt(index);
    const opens = cycle && pile >= cycle.preperiod && (pile - cycle.preperiod) % cycle.period === 0n;
    const looks = [outcome, opens && "opens", pile === at && "sought"].filter(Boolean).join(" ");
    const attributes = {
      class: looks,
      title: spell(pile),
      "aria-current": position.includes(pile) ? "true" : undefined,
    };
    return make(
      "li",
      attributes,
      make("small", {}, tail(pile)),
      " ",
      table.nim_values ? tail(table.nim_values[index]) : outcome,
    );
  });
  const key = (/** @type {string} */ outcome) => make("b", { class: `key ${outcome}` }, outcome);
  const legend = isNim ? ["Each shows its nim-value."] : ["The player to move wins ", key("W"), " or loses ", key("L")];
  return {
    note: periodNote(search, isNim ? "nim-values" : "outcomes"),
    content: [
      make("ol", { class: "grid", style: `--columns: ${columns}` }, ...cells),
      make("p", { class: "quiet" }, `Piles ${spell(from)} to ${spell(from + size - 1n)}. `, ...legend),
    ],
    jumps: {
      "From 0": from > 0n && { at: 0n },
      Earlier: from > 0n && { at: from - 1n },
      Later: { at: from + size },
      "Period’s start": cycle && { at: cycle.preperiod },
    },
  };
}

/**
 * As much of a number's end as fits a cell.
 * @param {bigint} number
 */
function tail(number) {
  const digits = String(number);
  return digits.length > 4 ? `…${digits.slice(-3)}` : digits;
}

/** @type {(search: Result<Period>, what: string) => Child[]} */
function periodNote({ value: cycle, problem }, what) {
  if (problem?.code === "unsupported") return ["These moves go on for ever, so no period can be proved."];
  if (problem?.code === "too_hard")
    return ["No period was proved within the service’s limits. Every pile shown is still exact."];
  if (problem) return report(problem);
  if (!cycle) return ["Looking for a period…"];
  return [
    `From pile ${spell(cycle.preperiod)} on, the ${what} repeat every `,
    make("strong", {}, count(cycle.period, "pile")),
    ", for ever. A corner ",
    make("b", { class: "key opens" }),
    " marks where each period starts.",
  ];
}
