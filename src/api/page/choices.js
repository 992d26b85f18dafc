// The moves on offer to the user, as buttons or a number field, and what a hint says of them.

import { attempt } from "./api.js";
import { button, byId, make, onPress, oncePerDoubleClick, part, show } from "./dom.js";
import { KINDS } from "./kinds.js";
import { count, spell } from "./numbers.js";
import { isLegal, judge, rangesFor, readNumber } from "./referee.js";
import { look, state } from "./state.js";
import { beforeUsersMove, play, playTyped } from "./turns.js";
import { anyOf, nameMove, nameRange, report } from "./words.js";

/**
 * @import {Result} from "./api.js"
 * @import {Advice, Option, Position, Rules} from "./referee.js"
 * @import {Move} from "./state.js"
 */

/** A game with more moves than this gets a number field. */
const MOST_BUTTONS = 24n;

const amountInput = byId("amount", HTMLInputElement);
amountInput.oninput = () => look({ typedMove: undefined });

/**
 * Keeps the chosen pile one that has a move. A hint that has just come selects its move, once.
 * @type {(rules: Rules, position: Position, hint: Advice | undefined) => void}
 */
export function choosePile(rules, position, hint) {
  if (hint?.best && state.view.hint === "asked") {
    state.view.hint = "shown";
    state.pile = hint.best.pile;
    amountInput.value = String(hint.best.amount);
  }
  const hasMove = position.map((size) => rangesFor(rules, size).length > 0);
  if (!hasMove[state.pile]) state.pile = Math.max(0, hasMove.indexOf(true));
}

/** @type {(rules: Rules, position: Position, canMove: boolean, hint: Result<Advice> | undefined) => void} */
export function drawChoices(rules, position, canMove, hint) {
  const hasField = rules.ranges.reduce((sum, { from, to }) => sum + to - from + 1n, 0n) > MOST_BUTTONS;
  const advice = hint?.value;
  part("entry").hidden = !hasField;
  if (hasField) drawField(rules, position, canMove);
  show(part("choices"), ...(hasField ? [] : everyMove(rules, position, canMove, advice)));
  show(part("options"), ...(hasField && advice ? hintedMoves(rules, position, advice) : []));
  if (hint?.problem) show(part("advice"), ...report(hint.problem));
  else show(part("advice"), hint && (advice ? inWords(rules, advice, hasField) : "Working it out…"));
}

/**
 * @param {string} label
 * @param {Move | false} move false if it cannot be played now
 * @param {Pick<Option, "wins" | "distance">} [result]
 */
function moveButton(label, move, result) {
  const outcome = result && (result.wins ? "wins" : "loses");
  const caption = result && make("small", {}, ` ${outcome}${result.distance ? ` in ${spell(result.distance)}` : ""}`);
  return button({ class: `move ${outcome ?? ""}` }, move && oncePerDoubleClick(() => play(move)), label, caption);
}

/**
 * A button for each of the game's moves. Those that no longer fit are off, so that the others stay where they were.
 * @type {(rules: Rules, position: Position, canMove: boolean, advice: Advice | undefined) => HTMLElement[]}
 */
function everyMove(rules, position, canMove, advice) {
  const { pile } = state;
  const buttons = [];
  for (const { from, to } of rules.ranges) {
    for (let amount = from; amount <= to; amount++) {
      const move = canMove && isLegal(rules, position, { pile, amount }) === true && { pile, amount };
      const listed = advice?.options.find((option) => option.pile === pile && option.amount === amount);
      // A move that a whole list of winning moves leaves out is a loss.
      const result = listed ?? (move && advice && !advice.isCut ? { wins: false } : undefined);
      buttons.push(moveButton(`${KINDS[rules.kind].verbs.button} ${spell(amount)}`, move, result));
    }
  }
  return buttons;
}

/**
 * A button for each move of a hint, after one for the move in the number field if the hint leaves that out.
 * @type {(rules: Rules, position: Position, advice: Advice) => HTMLElement[]}
 */
function hintedMoves(rules, position, { options }) {
  const typed = attempt(() => {
    const move = { pile: state.pile, amount: readNumber(amountInput.value) };
    const isListed = options.some(({ pile, amount }) => pile === move.pile && amount === move.amount);
    return !isListed && isLegal(rules, position, move) ? [judge(rules, position, move)] : [];
  });
  const { verbs } = KINDS[rules.kind];
  return [...(typed.value ?? []), ...options].map((move) =>
    moveButton(`${verbs.button} ${nameMove(rules, move)}`, move, move),
  );
}

/** @type {(rules: Rules, position: Position, canMove: boolean) => void} */
function drawField(rules, position, canMove) {
  const { pile, view } = state;
  const legal = rangesFor(rules, position[pile]).map(nameRange);
  const label = rules.kind === "piles" ? `Take from pile ${pile + 1}` : rules.target ? "Multiply by" : "Take";
  show(part("amount-label"), label);
  show(part("allowed"), legal.length > 0 && `You may ${KINDS[rules.kind].verbs.present} ${anyOf(legal)}.`);
  onPress(part("submit"), canMove && oncePerDoubleClick(() => look({ typedMove: amountInput.value })));

  const { typedMove } = view;
  const { value: refusal, problem } =
    canMove && typedMove !== undefined ? attempt(() => playTyped(rules, position, typedMove)) : {};
  show(part("amount-error"), ...(problem ? report(problem) : [refusal && make("span", { class: "error" }, refusal)]));
  amountInput.setAttribute("aria-invalid", String(Boolean(refusal || (problem && !problem.isTemporary))));
}

/** @type {(rules: Rules, advice: Advice, hasField: boolean) => string} */
function inWords(rules, { winner, distance, best, options, isRanked, isCut }, hasField) {
  const move = `${KINDS[rules.kind].verbs.present} ${best && nameMove(rules, best)}`;
  const sentences = [];
  if (winner === "first") sentences.push(`To win, ${move}.`);
  else
    sentences.push("Every move loses against perfect play.", beforeUsersMove() ? "Try Undo." : "Try the other side.");
  if (distance) sentences.push(`Best play ends the game in ${count(distance, "move")}, counting both sides.`);
  else if (rules.kind !== "piles") sentences.push("How long the game will last is too hard to work out here.");
  if (isCut) sentences.push(`Only ${options.length} of the ${isRanked ? "best" : "winning"} moves are shown.`);
  if (hasField && (isCut || !isRanked)) sentences.push("Type any move to see its result.");
  return sentences.join(" ");
}
