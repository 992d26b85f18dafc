// A grid of piles of consecutive sizes, with the period marked.
// It shows who wins each, or else its nim-value, since those decide a sum of piles.

import { attempt, need } from "./api.js";
import { make } from "./dom.js";
import { spell } from "./numbers.js";
import { report } from "./words.js";

/**
 * @import {Question, Result} from "./api.js"
 * @import {Child} from "./dom.js"
 * @import {Page, Sight} from "./pattern.js"
 *
 * @typedef {{preperiod: bigint, period: bigint, saltus?: bigint}} Period
 */

const CELL_PIXELS = 46;
const ROWS = 6;
const PILES_PER_FILE = 1000n;

/**
 * The pattern of a game that may have a period.
 * @param {string} route the start of its routes
 * @param {Question["fields"]} fields
 * @param {Sight} sight
 * @returns {Page}
 */
export function gridPage(route, fields, sight) {
  const isNim = Boolean(fields.include_nim_values);
  /** @type {Result<Period>} */
  const search = attempt(() => need({ path: `${route}/strategy`, fields })[isNim ? "nim_values" : "outcomes"]);
  const page = grid({ path: `${route}/table`, fields }, sight, search.value);
  return {
    ...page,
    note: periodNote(search, isNim ? "nim-values" : "outcomes"),
    jumps: { ...page.jumps, "Period’s start": search.value && { at: search.value.preperiod } },
  };
}

/**
 * The page of a table that has the place in it.
 * @type {(table: Question, sight: Sight, cycle?: Period) => Omit<Page, "note">}
 */
export function grid({ path, fields }, { position, pile, place, width }, cycle) {
  const at = place && "at" in place ? place.at : (position[pile] ?? 0n);
  // A row holds whole periods if one fits, so that the repeats line up.
  const room = Math.max(5, Math.floor(width / CELL_PIXELS));
  const columns = cycle && cycle.period <= room ? room - (room % Number(cycle.period)) : room;
  const length = BigInt(columns * ROWS);
  const from = at - (at % length);
  /** @type {{outcomes: string, nim_values?: bigint[]}} */
  const table = need({ path, fields: { ...fields, from, count: Number(length) } });

  const cells = [...table.outcomes].map((outcome, index) => {
    const size = from + BigInt(index);
    const opens = cycle && size >= cycle.preperiod && (size - cycle.preperiod) % cycle.period === 0n;
    const looks = [outcome, opens && "opens", size === at && "sought"].filter(Boolean).join(" ");
    const attributes = {
      class: looks,
      title: spell(size),
      "aria-current": position.includes(size) ? "true" : undefined,
    };
    const value = table.nim_values ? tail(table.nim_values[index]) : outcome;
    return make("li", attributes, make("small", {}, tail(size)), " ", value);
  });
  const key = (/** @type {string} */ outcome) => make("b", { class: `key ${outcome}` }, outcome);
  const legend = table.nim_values
    ? ["Each shows its nim-value."]
    : ["The player to move wins ", key("W"), " or loses ", key("L")];
  return {
    content: [
      make("ol", { class: "grid", style: `--columns: ${columns}` }, ...cells),
      make("p", { class: "quiet" }, `Sizes ${spell(from)} to ${spell(from + length - 1n)}. `, ...legend),
    ],
    jumps: { "From 0": from > 0n && { at: 0n }, Earlier: from > 0n && { at: from - 1n }, Later: { at: from + length } },
    table: { path, fields: { ...fields, from: from < PILES_PER_FILE / 2n ? 0n : from, count: PILES_PER_FILE } },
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
  if (problem?.code === "unsupported") return ["For these moves no period can be proved. Every size shown is exact."];
  if (problem?.code === "too_hard")
    return ["No period was proved within the service’s limits. Every size shown is still exact."];
  if (problem) return report(problem);
  if (!cycle) return ["Looking for a period…"];
  return [
    `From size ${spell(cycle.preperiod)} on, the ${what} repeat with a `,
    make("strong", {}, `period of ${spell(cycle.period)}`),
    cycle.saltus ? `, rising by ${spell(cycle.saltus)} each time. A corner ` : ", for ever. A corner ",
    make("b", { class: "key opens" }),
    " marks where each period starts.",
  ];
}
