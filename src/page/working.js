// The working that homework asks for: each pile's nim-value with their sum, and the winner's plan as a table or a tree.

import { attempt } from "./api.js";
import { button, copyText, make, part, show, valueOf } from "./dom.js";
import { spell } from "./numbers.js";
import { printOnly } from "./paper.js";
import { findPlan } from "./plan.js";
import { redraw } from "./redraw.js";
import { cover } from "./sharing.js";
import { report } from "./words.js";

/**
 * @import {Child} from "./dom.js"
 * @import {Branch, Plan} from "./plan.js"
 * @import {Position, Rules} from "./referee.js"
 */

/** A nim-value below this is also shown in binary, where the sum can be checked by eye. */
const BINARY_BELOW = 1n << 16n;
/** A cell's edges count as two. */
const LETTERS_ACROSS_PAPER = 100;

/**
 * @param {Rules} rules
 * @param {{winner: string, nim_values?: bigint[]}} answer the one that gave the verdict
 */
export function drawWorking(rules, answer) {
  const form = cover("working") ? "" : valueOf("plan-form");
  const values = answer.nim_values ?? attempt(() => rules.kind.nimValues?.(rules, rules.start)).value;
  show(part("nim-values"), values && nimTable(rules.start, values));

  const { value: found, problem } = attempt(() => form !== "" && findPlan(rules, answer.winner === "first" ? 0 : 1));
  const plan = found ? found.plan : undefined;
  show(part("plan-note"), ...(problem ? report(problem) : [form && (found ? found.note : "Working it out…")]));
  show(part("plan"), ...(plan ? drawPlan(plan, form) : []));
  const copy = plan && (() => copyText(planText(plan, form), part("plan"), part("copy-plan")));
  show(
    part("plan-actions"),
    copy && button({ id: "copy-plan" }, copy, "Copy"),
    copy && button({}, () => printOnly("plan"), "Print"),
  );
}

/** @type {(piles: Position, values: bigint[]) => HTMLElement} */
function nimTable(piles, values) {
  const total = values.reduce((xor, value) => xor ^ value, 0n);
  const width =
    values.every((value) => value < BINARY_BELOW) && Math.max(...values.map((value) => value.toString(2).length));
  /** @type {(title: string, value: bigint) => HTMLElement} */
  function row(title, value) {
    const binary = width && make("td", {}, value.toString(2).padStart(width, "0"));
    return make("tr", {}, make("th", { scope: "row" }, title), make("td", {}, spell(value)), binary || false);
  }
  const titles = ["Start", "Nim-value", ...(width ? ["In binary"] : [])];
  return make(
    "table",
    {},
    make("thead", {}, make("tr", {}, ...titles.map((title) => make("th", { scope: "col" }, title)))),
    make("tbody", {}, ...values.map((value, pile) => row(spell(piles[pile]), value))),
    values.length > 1 && make("tfoot", {}, row("Their sum (XOR)", total)),
  );
}

/** @type {(plan: Plan, form: string) => Child[]} A table that is too wide for paper is printed as the tree. */
function drawPlan(plan, form) {
  const tree = () => planTree([plan.root], plan, -1);
  if (form !== "table") return [tree()];
  const longestWords = titlesOf(plan).map((title, column) => {
    const words = [title, ...plan.lines.map((line) => line[column] ?? "")].flatMap((cell) => cell.split(" "));
    return words.reduce((longest, word) => Math.max(longest, word.length), 0);
  });
  if (longestWords.reduce((width, letters) => width + letters + 2, 0) <= LETTERS_ACROSS_PAPER) return [planTable(plan)];
  return [make("div", { class: "on-screen" }, planTable(plan)), make("div", { class: "on-paper" }, tree())];
}

/** @type {(plan: Plan) => string[]} */
function titlesOf({ lines, players }) {
  const length = Math.max(...lines.map((line) => line.length)) - 1;
  return ["Start", ...Array.from({ length }, (_, turn) => `${players[turn % 2]}, move ${Math.floor(turn / 2) + 1}`)];
}

/** @type {(plan: Plan, turn: number) => {class?: string}} */
const lookOf = ({ winner }, turn) => ({ class: turn % 2 === winner ? "winners" : undefined });

/** @type {(plan: Plan) => HTMLElement} A row for each game. A move that several games share spans their rows. */
function planTable(plan) {
  /** @type {(branch: Branch, turn: number) => HTMLElement[][]} */
  function rowsOf({ words, next }, turn) {
    const [first = [], ...rest] = next.flatMap((branch) => rowsOf(branch, turn + 1));
    return [[make("td", { ...lookOf(plan, turn), rowspan: String(rest.length + 1) }, words), ...first], ...rest];
  }
  return make(
    "table",
    {},
    make("thead", {}, make("tr", {}, ...titlesOf(plan).map((title) => make("th", { scope: "col" }, title)))),
    make("tbody", {}, ...rowsOf(plan.root, -1).map((cells) => make("tr", {}, ...cells))),
  );
}

/** @type {(plan: Plan, turn: number) => string} */
const nameTurn = ({ players }, turn) => `${turn < 0 ? "Start" : players[turn % 2]}: `;

/** @type {(branches: Branch[], plan: Plan, turn: number) => Child} */
function planTree(branches, plan, turn) {
  const item = (/** @type {Branch} */ { words, next }) =>
    make("li", {}, make("span", lookOf(plan, turn), nameTurn(plan, turn) + words), planTree(next, plan, turn + 1));
  return branches.length > 0 && make("ul", {}, ...branches.map(item));
}

/** @type {(plan: Plan, form: string) => string} A table has tabs, which spreadsheets take as columns. */
function planText(plan, form) {
  if (form === "table") return [titlesOf(plan), ...plan.lines].map((cells) => cells.join("\t")).join("\n");
  /** @type {(branch: Branch, turn: number) => string[]} */
  const linesOf = ({ words, next }, turn) => [
    "  ".repeat(turn + 1) + nameTurn(plan, turn) + words,
    ...next.flatMap((branch) => linesOf(branch, turn + 1)),
  ];
  return linesOf(plan.root, -1).join("\n");
}

part("plan-form").onchange = redraw;
