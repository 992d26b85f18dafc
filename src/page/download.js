// Saving the pattern as a CSV file. The page fetches it, to join its parts and to explain a failure.

import { PATIENCE_MS, Problem, fetchText, urlOf } from "./api.js";
import { button, make, onPress, part, show } from "./dom.js";
import { redraw } from "./redraw.js";
import { pressLater, takePress } from "./state.js";
import { explain } from "./words.js";

/**
 * @import {Question} from "./api.js"
 * @import {Rules} from "./referee.js"
 *
 * @typedef {object} Sheet What a file holds.
 * @property {string} holds Such as "sizes 0 to 999".
 * @property {Question[]} tables Their rows go one after another.
 * @property {(lastRow: string[]) => {table: Question, soFar: string} | undefined} [goOn]
 *   For a table that is too long for one answer: the question for its next part, and what the rows so far hold.
 *
 * @typedef {object} Progress
 * @property {string} name
 * @property {AbortController} [call] There until the download has ended.
 * @property {Problem} [problem] While there is a call, this says that it is slow.
 * @property {{holds: string, file: Blob}} [part] What has come of a file that is not whole.
 */

/** A table that goes on past this is offered only in part. */
const MOST_BYTES = 256 << 20;
/** Each of a game's fields has this much of a file's name, so that a long one leaves room for the others. */
const LONGEST_FIELD = 30;
/** Without this first, Excel misreads a header that is not ASCII. Reading the service's text drops it. */
const BYTE_ORDER_MARK = "\uFEFF";

/** @type {Progress | undefined} */
let latest;

/** @type {(rules: Rules, sheet: Sheet | undefined) => void} */
export function drawDownload(rules, sheet) {
  if (takePress("download") && sheet) download(rules, sheet);
  part("download").hidden = !sheet;
  const { call, problem, part: start } = (sheet && latest?.name === nameOf(rules, sheet.holds) && latest) || {};
  const isBusy = call && !problem;
  const press = () => pressLater("download");
  show(part("download"), isBusy ? "Downloading…" : `Download ${sheet?.holds} as CSV`);
  onPress(part("download"), !isBusy && press);
  const saveStart = start && (() => save(start.file, nameOf(rules, start.holds)));
  const outlook = call ? "The file has not come yet." : "The file could not be made.";
  show(
    part("download-error"),
    problem && make("span", { class: "error" }, `${outlook} ${explain(problem)}`),
    problem && start && button({ class: "retry" }, saveStart, `Download only ${start.holds}`),
  );
}

/** @type {(rules: Rules, holds: string) => string} such as `race_7,31_77_+1,x2_down_normal_sizes-0-to-69.csv` */
function nameOf({ kind, setup }, holds) {
  /** @param {string} text */
  function plain(text) {
    const whole = text
      .replace(/[*×]/g, "x")
      .replace(/[/÷]+/g, "div")
      .replace(/\n/g, ",")
      .replace(/[^\p{L}\d_+,.^()-]/gu, "");
    const half = LONGEST_FIELD / 2;
    return whole.length > LONGEST_FIELD ? `${whole.slice(0, half)}…${whole.slice(1 - half)}` : whole;
  }
  const game = [kind.name, ...Object.values(setup)].map(plain).join("_");
  return `${game}_${holds.replace(/,(?=\d{3}(?!\)))/g, "").replaceAll(" ", "-")}.csv`;
}

/** @type {(rules: Rules, sheet: Sheet) => Promise<void>} */
async function download(rules, { holds, tables, goOn }) {
  if (latest?.problem) latest.call?.abort();
  /** @type {Progress} */
  const progress = { name: nameOf(rules, holds), call: new AbortController() };
  latest = progress;
  const due = [...tables];
  let file = new Blob();
  try {
    for (const table of due) {
      if (file.size > MOST_BYTES) throw new Problem({ code: "too_hard", reason: "size" });
      const [header, ...rows] = (await fetchPart(table, progress)).trimEnd().split("\r\n");
      const top = /^[ -~]*$/.test(header) ? header : BYTE_ORDER_MARK + header;
      // Each answer starts with the same header.
      const lines = [...(file.size > 0 ? [] : [top]), ...withoutFinished(header, rows)];
      file = new Blob([file, lines.map((line) => `${line}\r\n`).join("")], { type: "text/csv" });
      const next = goOn?.(rows[rows.length - 1].split(","));
      if (next) due.push(next.table);
      progress.part = next && { holds: next.soFar, file };
    }
    save(file, progress.name);
  } catch (error) {
    progress.problem = error instanceof Problem ? error : new Problem({ code: "too_hard", reason: "size" });
  }
  progress.call = undefined;
  redraw();
}

/** @type {(table: Question, progress: Progress) => Promise<string>} While it is slow, `progress` says so. */
async function fetchPart({ path, fields }, progress) {
  const timer = setTimeout(() => {
    progress.problem = new Problem({ code: "slow" });
    redraw();
  }, PATIENCE_MS);
  try {
    return await fetchText({ url: urlOf({ path: `${path}.csv`, fields }) }, progress.call?.signal);
  } finally {
    clearTimeout(timer);
    progress.problem = undefined;
    redraw();
  }
}

/** @type {(header: string, rows: string[]) => string[]} A start that is already over is no game, won or lost. */
function withoutFinished(header, rows) {
  const titles = header.split(",");
  const column = titles.indexOf("distance", titles.lastIndexOf("outcome"));
  return column < 0 ? rows : rows.filter((row) => row.split(",")[column] !== "0");
}

/** @type {(file: Blob, name: string) => void} */
function save(file, name) {
  const href = URL.createObjectURL(file);
  make("a", { href, download: name }).click();
  // The browser reads the file after this code has ended.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
