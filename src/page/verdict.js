// Who wins the game as it was set up, and how.

import { attempt, need } from "./api.js";
import { make, part, show } from "./dom.js";
import { listEndings, listQuestion } from "./endings.js";
import { fieldOf } from "./form.js";
import { count } from "./numbers.js";
import { proofInWords } from "./proof.js";
import { rank, toAdvice } from "./referee.js";
import { cover } from "./sharing.js";
import { state } from "./state.js";
import { MOST_NAMED, anyOf, report, reword } from "./words.js";

/**
 * @import {Problem, Question} from "./api.js"
 * @import {Edge, Row} from "./endings.js"
 * @import {Move, Option, Rules} from "./referee.js"
 */

/** @type {(rules: Rules) => Row | undefined} the starts that an exam task asks about, if a number was left open */
const openRow = (rules) => (rules.unknown === undefined ? undefined : rules.kind.row?.(rules));

/** @type {(rules: Rules) => Question} It lists one more move than is named, to learn whether there are others. */
export function verdictQuestion(rules) {
  const row = openRow(rules);
  return row?.edge ? listQuestion(row, row.edge).question : rules.kind.ask(rules.setup, MOST_NAMED + 1);
}

/**
 * @param {Rules} rules
 * @param {any} answer the answer to `verdictQuestion`
 */
export function drawVerdict(rules, answer) {
  part("verdict").classList.remove("failed");
  cover("verdict");
  const row = openRow(rules);
  if (row?.edge) drawEndings(row, row.edge);
  else drawWinner(rules, answer);
}

/** @type {(row: Row, edge: Edge) => void} */
function drawEndings(row, edge) {
  const { subject, list } = listEndings(row, edge, "exam");
  show(part("winner"), "It depends on ", make("em", {}, row.name));
  show(part("how"), subject);
  show(part("strategy"), list);
  show(part("facts"), list && "The pattern has the longer games. Press a start there to play it, or to see its plan.");
}

/** @type {(rules: Rules, answer: any) => void} */
function drawWinner(rules, answer) {
  const { kind, start } = rules;
  const { winner, best, options } = toAdvice(kind, answer);
  const name = kind.players?.[winner === "first" ? 0 : 1];
  const lead = state.game.played.length > 0 && make("small", {}, "From the start: ");
  show(
    part("winner"),
    lead,
    name ? `${name}, the ` : "The ",
    make("em", {}, winner),
    name ? " player, wins" : " player wins",
  );

  // Once the moves have been ranked, the quickest win comes first.
  const ranked = attempt(() => rank(rules, start)).value;
  const wins = (ranked?.options ?? options).filter(({ wins }) => wins);
  if (!best) show(part("how"), "There is no move to make, so the rule decides at once.");
  else if (wins.length === 0) show(part("how"), "Every opening has a winning reply.");
  else show(part("how"), "Start by ", make("strong", {}, nameOpenings(rules, wins)), ".");

  const summary = attempt(() => kind.strategy && need(kind.strategy(rules))).value?.summary;
  const proof = kind.proof && proofInWords(rules, kind.proof(rules));
  show(part("strategy"), ...(proof ?? [kind.howToWin?.(rules, summary && reword(summary, kind))]));
  const facts = [ranked?.distance && nameLength(rules, ranked.distance, wins), kind.fact?.(rules, answer)];
  show(part("facts"), facts.filter(Boolean).join(" "));
}

/**
 * How long best play lasts, and after which openings.
 * @type {(rules: Rules, distance: bigint, wins: Option[]) => string}
 */
function nameLength(rules, distance, wins) {
  const quickest = wins.filter((win) => win.distance === distance);
  const opening = quickest.length < wins.length ? `, and starts by ${nameOpenings(rules, quickest)}` : "";
  return `Best play lasts ${count(distance, "move")}${opening}.`;
}

/** @type {(rules: Rules, moves: Move[]) => string} such as "adding 1, 2 or multiplying by 3" */
function nameOpenings({ kind, start }, moves) {
  const phrases = moves.map((move) => kind.phrase(start, move));
  const words = phrases.map(({ verb, object }, index) =>
    verb === phrases[index - 1]?.verb ? object : `${verb.gerund} ${object}`,
  );
  // A move that says what it leaves is too long to be one of a list.
  return phrases[0].isWhole ? words[0] : anyOf(words);
}

/** @param {Problem} problem */
export function drawNoVerdict(problem) {
  const field = fieldOf(problem);
  part("answer").ariaBusy = "false";
  part("verdict").className = "failed";
  show(part("winner"), "No verdict");
  show(part("how"), ...(field ? [`Check “${state.game.kind.fields[field].label}”.`] : report(problem, state.game)));
  show(part("strategy"));
  show(part("facts"));
}
