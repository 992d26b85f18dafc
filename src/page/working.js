// The working that homework asks for: each pile's nim-value with their sum, and the winner's plan as a table or a tree.

import { attempt, need } from "./api.js";
import { button, copyText, make, part, show, valueOf } from "./dom.js";
import { count, spell } from "./numbers.js";
import { redraw } from "./redraw.js";
import { rank } from "./referee.js";
import { cover } from "./sharing.js";
import { report } from "./words.js";

/**
 * @import {Child} from "./dom.js"
 * @import {Position, Rules} from "./referee.js"
 *
 * @typedef {{move: bigint | string, piles: Position}} Step
 * @typedef {{words: string, next: Branch[]}} Branch A move, with those that follow it in the plan.
 * @typedef {{root: Branch, lines: string[][], players: string[], winner: number}} Plan Each line starts with the start.
 */

/** A longer game is not written out, and a plan has about this many moves at most. */
const [LONGEST_GAME, MOST_STEPS] = [60n, 3000n];
/** A nim-value below this is also shown in binary, where the sum can be checked by eye. */
const BINARY_BELOW = 1n << 16n;

/**
 * @param {Rules} rules
 * @param {{winner: string, nim_values?: bigint[], nim_sum: bigint}} answer the one that gave the verdict
 */
export function drawWorking(rules, answer) {
  const form = cover("working") ? "" : valueOf("plan-form");
  const { nim_values: values, nim_sum: total } = answer;
  show(part("nim-values"), values && nimTable(rules.start, values, total));

  const { value: found, problem } = attempt(() => form !== "" && findPlan(rules, answer.winner === "first" ? 0 : 1));
  const plan = found ? found.plan : undefined;
  show(part("plan-note"), ...(problem ? report(problem) : [form && (found ? found.note : "Working it out…")]));
  show(part("plan"), plan && (form === "table" ? planTable(plan) : planTree([plan.root], plan, -1)));
  const copy = plan && (() => copyText(planText(plan, form), part("plan"), part("copy-plan")));
  show(
    part("plan-actions"),
    copy && button({ id: "copy-plan" }, copy, "Copy"),
    copy && button({}, () => print(), "Print"),
  );
}

/** @type {(piles: Position, values: bigint[], total: bigint) => HTMLElement} */
function nimTable(piles, values, total) {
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

/** @type {(rules: Rules, winner: number) => {note: string, plan?: Plan}} `winner` is 0 for the first player */
function findPlan(rules, winner) {
  const { kind, setup, start } = rules;
  const distance = rank(rules, start)?.distance;
  if (distance === undefined) return { note: "The plan is too hard to work out here. Try smaller numbers." };
  if (distance === 0n) return { note: "The game is already over, so there is nothing to plan." };
  if (distance > LONGEST_GAME) return { note: `Best play lasts ${count(distance, "move")}, too many to write out.` };

  const { path, fields } = kind.plan?.(rules) ?? kind.ask(setup, 0);
  /** @type {{lines: Step[][], complete: boolean}} */
  const plan = need({
    path,
    fields: { ...fields, max_options: 0, max_plan_lines: Number(MOST_STEPS / distance) },
  }).plan;
  const name = (/** @type {Position} */ piles) =>
    piles.length > 1 ? `(${piles.map(spell).join(", ")})` : piles.length > 0 ? spell(piles[0]) : "nothing";
  const nameStep = (/** @type {Step} */ { move, piles }) => `${kind.nameStep(move)} → ${name(piles)}`.trim();
  // A move on either of two equal piles may read the same, and is then written once.
  const written = new Set(plan.lines.map((steps) => [name(start), ...steps.map(nameStep)].join("\t")));
  const lines = [...written].map((line) => line.split("\t"));

  const players = kind.players ?? ["First player", "Second player"];
  const note =
    `The ${winner ? "second" : "first"} player’s moves are in bold. They answer every move that the other can make. ` +
    (plan.complete
      ? `That makes ${count(lines.length, "game")}.`
      : `Only the first ${count(lines.length, "game")} fit here.`);
  return { note, plan: { root: toTree(lines), lines, players, winner } };
}

/** @type {(lines: string[][]) => Branch} Lines that start alike are neighbours, and share a branch. */
function toTree(lines) {
  /** @type {Branch} */
  const top = { words: "", next: [] };
  for (const line of lines) {
    let branch = top;
    for (const words of line) {
      if (branch.next.at(-1)?.words !== words) branch.next.push({ words, next: [] });
      branch = branch.next[branch.next.length - 1];
    }
  }
  return top.next[0];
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
