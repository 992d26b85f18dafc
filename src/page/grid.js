// A grid of piles of consecutive sizes, which shows who wins each. It may also show nim-values, and mark the period.

import { attempt, need } from "./api.js";
import { button, make } from "./dom.js";
import { largest, least, spell } from "./numbers.js";
import { withinReach } from "./reach.js";
import { listRanges, nameRange, report } from "./words.js";

/**
 * @import {Fields, Question, Result} from "./api.js"
 * @import {Child} from "./dom.js"
 * @import {Sheet} from "./download.js"
 * @import {Page, Sight} from "./pattern.js"
 * @import {Table} from "./reach.js"
 * @import {Range} from "./referee.js"
 *
 * @typedef {{preperiod: bigint, period: bigint, saltus?: bigint}} Period
 *
 * @typedef {object} Extent
 * @property {Period} [cycle]
 * @property {Range} [filed] The sizes that a file has, beside those on the screen.
 * @property {(size: bigint) => void} [onPick] Starts the game from a size.
 */

const CELL_PIXELS = 46;
const ROWS = 6;
const SIZES_PER_FILE = 1000n;
/** The API's own limit. */
const MOST_SIZES = 1_000_000n;

/** @type {(route: string, fields: Fields) => (from: bigint | string, to: bigint | string) => Question} */
export const tableOf = (route, fields) => (from, to) => ({ path: `${route}/table`, fields: { ...fields, from, to } });

/**
 * The pattern of a game that may have a period.
 * @param {string} route the start of its routes
 * @param {Fields} fields
 * @param {Sight} sight
 * @returns {Page}
 */
export function gridPage(route, fields, sight) {
  const isNim = Boolean(fields.include_nim_values);
  const { value: strategy, problem } = attempt(() => need({ path: `${route}/strategy`, fields }));
  /** @type {Period | undefined} */
  const cycle = strategy?.[isNim ? "nim_values" : "outcomes"];
  // A file reaches to the end of the first period, and so has every exception to the rule.
  const end = least([largest([SIZES_PER_FILE, cycle ? cycle.preperiod + cycle.period : 0n]), MOST_SIZES]);
  const page = grid(tableOf(route, fields), sight, { cycle, filed: { from: 0n, to: end - 1n } });
  return {
    ...page,
    note: periodNote({ value: cycle, problem }, isNim ? "nim-values" : "outcomes"),
    content: [...page.content, strategy && ruleInFull(strategy.outcomes)],
    jumps: { ...page.jumps, "Period’s start": cycle && { at: cycle.preperiod } },
  };
}

/**
 * The page of a table that has the place in it.
 * @type {(table: Table, sight: Sight, extent: Extent) => Omit<Page, "note">}
 */
export function grid(table, { position, pile, place, width }, { cycle, filed, onPick }) {
  const at = place && "at" in place ? place.at : (position[pile] ?? 0n);
  // A row holds whole periods if one fits, so that the repeats line up.
  const room = Math.max(5, Math.floor(width / CELL_PIXELS));
  const columns = cycle && cycle.period <= room ? room - (room % Number(cycle.period)) : room;
  const length = BigInt(columns * ROWS);
  const first = at - (at % length);
  const last = first + length - 1n;
  const { from, to } = withinReach(table, { from: first, to: last }, at);
  /** @type {{outcomes: string, nim_values?: bigint[], distances?: bigint[]}} */
  const { outcomes, nim_values: nimValues, distances } = need(table(from, to));

  const cells = [...outcomes].map((outcome, index) => {
    const size = from + BigInt(index);
    const isFinished = distances?.[index] === 0n;
    const opens = cycle && size >= cycle.preperiod && (size - cycle.preperiod) % cycle.period === 0n;
    const looks = [isFinished ? "finished" : outcome, opens && "opens", size === at && "sought"];
    const attributes = {
      class: looks.filter(Boolean).join(" "),
      title: spell(size),
      "aria-current": position.includes(size) ? "true" : undefined,
    };
    const value = isFinished ? "–" : nimValues ? tail(nimValues[index]) : outcome;
    const content = [make("small", {}, tail(size)), " ", make("span", {}, value)];
    return make("li", attributes, ...(onPick ? [button({}, () => onPick(size), ...content)] : content));
  });
  const live = [...outcomes].flatMap((_, index) => (distances?.[index] === 0n ? [] : from + BigInt(index)));
  const runs = [filed ?? [], live.length > 0 ? { from: least(live), to: largest(live) } : []].flat();
  const sizes = [
    `Sizes ${nameRange({ from, to })}. `,
    (from > first || to < last) && "The sizes around them have no answer so far. ",
    onPick && "Press one to start there. ",
    nimValues && "Each shows its nim-value, and its colour is for that one alone. ",
  ];
  return {
    content: [
      make("ol", { class: "grid", style: `--columns: ${columns}` }, ...cells),
      make("p", { class: "quiet legend" }, ...sizes, ...legend(Boolean(distances?.includes(0n)))),
    ],
    jumps: { "From 0": first > 0n && { at: 0n }, Earlier: from > 0n && { at: from - 1n }, Later: { at: to + 1n } },
    sheet: runs.length > 0 ? sheetOf(table, runs) : undefined,
  };
}

/** @type {(look: string) => HTMLElement} a sample of a cell */
export const key = (look) => make("b", { class: `key ${look}` }, { finished: "–", blunder: "?" }[look] ?? look);

/** @type {(hasFinished: boolean) => Child[]} */
export const legend = (hasFinished) => [
  ...["The player to move wins ", key("W"), " or loses ", key("L")],
  ...(hasFinished ? [" or the game is already over ", key("finished")] : []),
];

/** @type {(table: Table, runs: Range[]) => Sheet} one or two runs of sizes, which become one if they meet */
function sheetOf(table, runs) {
  const [low, high = low] = runs.toSorted((one, other) => (one.from < other.from ? -1 : 1));
  const rest = high.to > low.to ? [{ from: largest([high.from, low.to + 1n]), to: high.to }] : [];
  const named = high.from > low.to + 1n ? [low, high] : [{ from: low.from, to: largest([low.to, high.to]) }];
  return {
    holds: `sizes ${named.map(nameRange).join(" and ")}`,
    tables: [low, ...rest].map(({ from, to }) => table(from, to)),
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

/**
 * The lists that the rule for winning rests on. The grid may be far from them, and the verdict names only short ones.
 * @param {Period & {losing_remainders: Range[], exceptions: Range[], complete: boolean}} outcomes
 */
function ruleInFull({ period, losing_remainders: remainders, exceptions, complete }) {
  /** @type {(title: string, runs: Range[]) => Child} */
  const list = (title, runs) =>
    runs.length > 0 && make("li", {}, make("span", {}, title, make("strong", {}, listRanges(runs))));
  return make(
    "ul",
    { class: "list endings" },
    list(`Losing remainders on division by ${spell(period)}: `, remainders),
    list(remainders.length > 0 ? "Exceptions, which go the other way: " : "Losing sizes: ", exceptions),
    !complete && make("li", {}, "These lists are cut short. The CSV file goes further."),
  );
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
