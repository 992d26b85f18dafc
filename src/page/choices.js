// The moves on offer to the user, as buttons or number fields, and what a hint says of them.

import { attempt, refusal } from "./api.js";
import { scrollToHint } from "./board.js";
import { button, fill, make, onPress, part, show, showChoices, valueOf } from "./dom.js";
import { count, spell } from "./numbers.js";
import { isLegal, isSameMove, judge, readNumber, solve } from "./referee.js";
import { look, state } from "./state.js";
import { beforeUsersMove, play, propose } from "./turns.js";
import { SIGNS, capitalise, nameMove, report } from "./words.js";

/**
 * @import {Result} from "./api.js"
 * @import {Offer} from "./kinds.js"
 * @import {Advice, Move, Option, Position, Rules} from "./referee.js"
 */

part("entry").oninput = () =>
  look({ entry: { sign: valueOf("sign"), amount: valueOf("amount"), offset: valueOf("offset") }, tried: undefined });

/**
 * Keeps the chosen pile one that has a move. A hint that has just come selects its move, once, if that wins.
 * @type {(rules: Rules, position: Position, hint: Advice | undefined) => void}
 */
export function choosePile(rules, position, hint) {
  if (hint?.best && hint.winner === "first" && state.view.hint === "asked") {
    const { pile, sign, amount, offset, leaves = [amount] } = hint.best;
    state.pile = pile;
    look({
      hint: "shown",
      picked: hint.best,
      entry: { sign, amount: leaves.join(" ") || "[]", offset: String(offset) },
    });
    // This waits for the drawing, since the hint's nim-values may change the piles' heights.
    queueMicrotask(() => scrollToHint(pile));
  }
  const hasMove = position.map((_, pile) => rules.kind.movesOn(rules, position, pile).length > 0);
  if (!hasMove[state.pile]) state.pile = Math.max(0, hasMove.indexOf(true));
}

/** @type {(rules: Rules, position: Position, canMove: boolean, hint: Result<Advice> | undefined) => void} */
export function drawChoices(rules, position, canMove, hint) {
  const { tried, picked } = state.view;
  const offer = rules.kind.offer(rules, position, state.pile, picked);
  const advice = hint?.value;
  const buttons = offer.buttons.map(({ label, move, isOff }) => {
    const made = moveButton(label, canMove && move, move && !isOff ? resultOf(move, advice) : undefined);
    // A move that is not legal now looks off, but a press still tries it, and so is told why.
    if (isOff) made.ariaDisabled = "true";
    return made;
  });
  show(part("choices"), ...buttons);
  drawEntry(rules, offer, canMove);

  const problem = canMove && tried ? attempt(() => tryMove(rules, position, tried)).problem : undefined;
  show(part("move-error"), ...(problem ? report(problem) : []));
  for (const id of ["amount", "offset"]) part(id).setAttribute("aria-invalid", String(problem?.isTemporary === false));
  // Buttons for every move say enough by themselves, until a move is refused.
  const isPlain = offer.buttons.length > 1;
  show(part("allowed"), (!isPlain || problem) && offer.help);

  show(part("options"), ...(advice && !isPlain ? hintedMoves(rules, position, advice) : []));
  const words = advice && attempt(() => inWords(rules, position, advice, offer)).value;
  show(part("advice"), ...(hint?.problem ? report(hint.problem) : [hint && (words ?? "Working it out…")]));
}

/** @type {(rules: Rules, position: Position, tried: Move | "entry") => void} */
function tryMove(rules, position, tried) {
  const move = tried === "entry" ? typedMove(rules, position) : tried;
  const verdict = isLegal(rules, position, move);
  if (verdict === undefined)
    throw refusal("That is too far up the list of moves to be checked. Try a smaller move, or a hint");
  if (!verdict) throw refusal(rules.kind.whyNot(rules, position, move));
  play(move);
}

/** @type {(rules: Rules, position: Position) => Move} */
function typedMove(rules, position) {
  const [amount, offset] = ["amount", "offset"].map((id) => (part(id).hidden ? "" : valueOf(id)));
  if (!(part("amount").hidden ? offset : amount).trim()) throw refusal("Type a number first");
  if (rules.kind.readMove) return rules.kind.readMove(rules, position, state.pile, amount);
  const numberIn = (/** @type {string} */ text) => (text.trim() ? readNumber(text) : 0n);
  return { pile: state.pile, sign: valueOf("sign"), amount: numberIn(amount), offset: numberIn(offset) };
}

/** @type {(rules: Rules, offer: Offer, canMove: boolean) => void} */
function drawEntry({ kind, ranges }, { inputs }, canMove) {
  const { entry } = state.view;
  const signs = Object.entries(SIGNS).filter(([sign]) => ranges.some((range) => range.sign === sign));
  part("entry").hidden = !inputs.amount && !inputs.offset;
  part("amount").inputMode = kind.readMove ? "text" : "numeric";
  part("sign").hidden = signs.length < 2;
  showChoices(part("sign"), Object.fromEntries(signs));
  fill("sign", entry?.sign ?? signs[0]?.[0] ?? "");
  for (const name of /** @type {const} */ (["amount", "offset"])) {
    part(name).hidden = !inputs[name];
    fill(name, entry?.[name] ?? "");
  }
  show(part("amount-label"), capitalise(inputs.amount ?? ""));
  show(part("offset-label"), inputs.offset);
  onPress(part("submit"), canMove && (() => propose("entry")));
}

/**
 * @param {string} label
 * @param {Move | false | undefined} move missing if it cannot be played now
 * @param {Pick<Option, "wins" | "distance">} [result]
 */
function moveButton(label, move, result) {
  const outcome = result && (result.wins ? "wins" : "loses");
  const caption = result && make("small", {}, ` ${outcome}${result.distance ? ` in ${spell(result.distance)}` : ""}`);
  return button(
    { class: `move ${outcome ?? ""}` },
    move && (() => (result ? play(move) : propose(move))),
    label,
    caption,
  );
}

/** @type {(move: Move, advice: Advice | undefined) => Pick<Option, "wins" | "distance"> | undefined} */
function resultOf(move, advice) {
  // A move that a whole list of winning moves leaves out is a loss.
  const leftOut = advice && !advice.hasLosses && !advice.isCut ? { wins: false } : undefined;
  return advice?.options.find((option) => isSameMove(option, move)) ?? leftOut;
}

/**
 * A button for each move of a hint, after one for the move in the number fields if the hint leaves that out.
 * @type {(rules: Rules, position: Position, advice: Advice) => HTMLElement[]}
 */
function hintedMoves(rules, position, { options }) {
  const typed = attempt(() => {
    const move = typedMove(rules, position);
    const isListed = part("entry").hidden || options.some((option) => isSameMove(option, move));
    return !isListed && isLegal(rules, position, move) ? [judge(rules, position, move)] : [];
  });
  return [...(typed.value ?? []), ...options].map((move) =>
    moveButton(nameMove(rules, position, move, "button"), move, move),
  );
}

/** @type {(rules: Rules, position: Position, advice: Advice, offer: Offer) => string} */
function inWords(rules, position, { winner, distance, best, options, hasLosses, isCut }, { inputs }) {
  const sentences = [];
  if (best && winner === "first") sentences.push(`To win, ${nameMove(rules, position, best, "present")}.`);
  else sentences.push("Every move loses against perfect play.", wayOut(rules));
  if (distance) sentences.push(`Best play ends the game in ${count(distance, "move")}, counting both sides.`);
  else sentences.push("How long the game will last is too hard to work out here.");
  if (isCut) sentences.push(`Only ${options.length} of the ${hasLosses ? "best" : "winning"} moves are shown.`);
  const takesAnyMove = inputs.amount || inputs.offset;
  if (takesAnyMove && (isCut || !hasLosses)) sentences.push("Type any move to see its result.");
  return sentences.filter(Boolean).join(" ");
}

/** @type {(rules: Rules) => string} what a user in a lost position can do about it */
function wayOut(rules) {
  const { opponent, side } = state.game;
  if (opponent !== "perfect") return "Play on: your opponent may slip.";
  return beforeUsersMove() && solve(rules, rules.start).winner === side ? "Try Undo." : "Try the other side.";
}
