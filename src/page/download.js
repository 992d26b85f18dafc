// Saving the pattern as a CSV file. The page fetches it, to join its parts and to explain a failure.

import { Problem, fetchText, urlOf } from "./api.js";
import { button, make, onPress, part, show } from "./dom.js";
import { redraw } from "./redraw.js";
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
 */

/** A table that goes on past this is offered only in part. */
const MOST_BYTES = 256 << 20;
const LONGEST_NAME_OF_A_GAME = 80;

/** @type {{name: string, isBusy?: boolean, problem?: Problem, part?: {holds: string, file: Blob}} | undefined} */
let latest;

/** @type {(rules: Rules, sheet: Sheet | undefined) => void} */
export function drawDownload(rules, sheet) {
  part("download").hidden = !sheet;
  const { isBusy, problem, part: start } = (sheet && latest?.name === nameOf(rules, sheet.holds) && latest) || {};
  show(part("download"), isBusy ? "Downloading…" : `Download ${sheet?.holds} as CSV`);
  onPress(part("download"), sheet && !isBusy && (() => download(rules, sheet)));
  const saveStart = start && (() => save(start.file, nameOf(rules, start.holds)));
  show(
    part("download-error"),
    problem && make("span", { class: "error" }, `The file could not be made. ${explain(problem)}`),
    problem && start && button({ class: "retry" }, saveStart, `Download only ${start.holds}`),
  );
}

/** @type {(rules: Rules, holds: string) => string} such as `race_7,31_77_+1,x2_down_normal_sizes-0-to-69.csv` */
function nameOf({ kind, setup }, holds) {
  const plain = (/** @type {string} */ text) =>
    text
      .replace(/[*×]/g, "x")
      .replace(/[/÷]+/g, "div")
      .replace(/[^\p{L}\d_+,.^()-]/gu, "");
  const game = [kind.name, ...Object.values(setup)].map(plain).join("_").slice(0, LONGEST_NAME_OF_A_GAME);
  return `${game}_${holds.replace(/,(?=\d{3}(?!\)))/g, "").replaceAll(" ", "-")}.csv`;
}

/** @type {(rules: Rules, sheet: Sheet) => Promise<void>} */
async function download(rules, { holds, tables, goOn }) {
  /** @type {NonNullable<typeof latest>} */
  const progress = (latest = { name: nameOf(rules, holds), isBusy: true });
  const due = [...tables];
  let file = new Blob();
  redraw();
  try {
    for (const { path, fields } of due) {
      if (file.size > MOST_BYTES) throw new Problem({ code: "too_hard", reason: "size" });
      const text = await fetchText({ url: urlOf({ path: `${path}.csv`, fields }) });
      // Each answer starts with the same header.
      file = new Blob([file, file.size > 0 ? text.slice(text.indexOf("\n") + 1) : text], { type: "text/csv" });
      const rows = text.trimEnd();
      const next = goOn?.(rows.slice(rows.lastIndexOf("\n") + 1).split(","));
      if (next) due.push(next.table);
      progress.part = next && { holds: next.soFar, file };
    }
    save(file, progress.name);
  } catch (error) {
    progress.problem = error instanceof Problem ? error : new Problem({ code: "too_hard", reason: "size" });
  }
  progress.isBusy = false;
  redraw();
}

/** @type {(file: Blob, name: string) => void} */
function save(file, name) {
  const href = URL.createObjectURL(file);
  make("a", { href, download: name }).click();
  // The browser reads the file after this code has ended.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
