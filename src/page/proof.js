// What has been proved of a written game: its rule, whether the user's own formula is right, and code that solves it.

import { attempt, need } from "./api.js";
import { LANGUAGES } from "./code.js";
import { button, copyText, fill, make, onPress, part, show, valueOf } from "./dom.js";
import { markPlace } from "./form.js";
import { spell } from "./numbers.js";
import { startFrom } from "./pattern.js";
import { withinReach } from "./reach.js";
import { redraw } from "./redraw.js";
import { isCovered } from "./sharing.js";
import { go, pressLater, state, takePress } from "./state.js";
import { explain, report, reword } from "./words.js";

/**
 * @import {Question} from "./api.js"
 * @import {Child} from "./dom.js"
 * @import {Pile, Range, Rules} from "./referee.js"
 *
 * @typedef {object} Proof What can be asked about all the starts of a game.
 * @property {string[]} names The numbers of a start.
 * @property {Question} strategy
 * @property {(formula: string, box?: Range) => Question} check With a box, only about the starts in it.
 *
 * @typedef {{holds: boolean, counterexample?: {pile: Pile, outcome: "W" | "L"}, box?: Range}} Check
 */

/** A formula that can be neither proved nor refuted is tried on about this many starts. */
const STARTS_TO_TRY = 10_000;

/** The formula that was last put in its field, so that a drawing leaves newer typing alone. */
let filled = "";

/** @type {(rules: Rules, proof: Proof) => Child[]} the rule for the verdict, or why there is none */
export function proofInWords({ start, rule }, { strategy }) {
  const { value: proved, problem } = attempt(() => need(strategy));
  if (problem?.isTemporary) return report(problem);
  if (problem) {
    const why = problem.code !== "too_hard" && make("p", { class: "quiet" }, explain(problem));
    return [make("p", {}, "No rule has been proved. The pattern is only that of the sizes shown."), why];
  }
  if (!proved) return [make("p", {}, "Looking for a rule that holds at every size…")];

  const ofSums = rule === "normal" ? "Leave piles whose nim-values XOR to 0. " : "";
  const lead = start.length > 1 && `${ofSums}For a pile by itself: `;
  // A condition such as `n < 0` only says that no start loses.
  const formula = proved.loses_when !== null && !/^\S+ < 0$/.test(proved.loses_when) && make("code", {}, String(proved.loses_when));
  return [
    make("p", {}, lead, reword(proved.summary), " ", make("strong", {}, "This is proved for every size.")),
    formula && make("p", {}, "The first player loses when ", formula),
  ];
}

/** @param {Rules} rules */
export function drawProof(rules) {
  const proof = rules.kind.proof?.(rules);
  part("proof").hidden = !proof;
  if (!proof) return;
  drawCheck(proof);
  drawCode(rules, proof);
}

/** @param {Proof} proof */
function drawCheck(proof) {
  const { formula } = state.game;
  if (formula !== filled) fill("formula", formula);
  filled = formula;
  const [first, second] = proof.names;
  part("formula").setAttribute("placeholder", second ? `${first} == ${second}` : `${first}%3 == 0`);

  const isAsked = formula !== "" && formula === valueOf("formula").trim();
  const { value: result, problem } = isAsked ? attempt(() => check(proof, formula)) : {};
  const isAtFault = problem?.field === "loses_when";
  part("formula").setAttribute("aria-invalid", String(isAtFault));
  show(part("formula-place"), ...(isAtFault ? markPlace(formula, problem.place) : []));
  const words = result ? checkInWords(proof, result) : [isAsked && "Checking…"];
  show(part("formula-result"), ...(problem ? report(problem) : words));
}

/** @type {(proof: Proof, formula: string) => Check} about every size if that can be settled, and else about a box */
function check(proof, formula) {
  const { problem } = attempt(() => need(proof.check(formula)));
  if (!problem || problem.isTemporary || problem.field === "loses_when") return need(proof.check(formula));
  const side = BigInt(Math.round(STARTS_TO_TRY ** (1 / proof.names.length)));
  const box = withinReach((from, to) => proof.check(formula, { from, to }), { from: 0n, to: side }, 1n);
  return { ...need(proof.check(formula, box)), box };
}

/** @type {(proof: Proof, result: Check) => Child[]} */
function checkInWords({ names }, { counterexample, box }) {
  if (counterexample) {
    const { pile, outcome } = counterexample;
    const truth = outcome === "L" ? "loses there, but the formula is false" : "wins there, but the formula is true";
    return [
      make("strong", {}, `Wrong at ${spell(pile)}.`),
      ` The first player ${truth}. `,
      button({ class: "small" }, () => startFrom(String(pile)), `Start from ${spell(pile)}`),
    ];
  }
  if (!box) return [make("strong", {}, "Proved."), " It is true at exactly the losing starts, at every size."];
  const span = `${names.join(" and ")} from ${spell(box.from)} to ${spell(box.to)}`;
  return [make("strong", {}, "Not proved."), ` It is right for ${span}, but it may be wrong elsewhere.`];
}

/** @type {(rules: Rules, proof: Proof) => void} */
function drawCode({ rule }, { strategy }) {
  const { value: proved, problem } = attempt(() => need(strategy));
  const code = proved && LANGUAGES[valueOf("language")](proved.automaton, rule);
  // The code gives the answers away, so a class sees it only with the verdict.
  part("solver").hidden = !code || isCovered("verdict");
  show(part("solver-code"), code);
  if (!code && !problem) return;
  if (takePress("copy-solver") && code) copyText(code, part("solver-code"), part("copy-solver"));
}

part("check").onsubmit = (event) => {
  event.preventDefault();
  go({ ...state.game, formula: valueOf("formula").trim() }, "replace", state.view);
};
part("formula").oninput = redraw;
part("language").onchange = redraw;
onPress(part("copy-solver"), () => pressLater("copy-solver"));
