// The card where the user plays: the state of the game in words, and the controls around the board.

import { attempt } from "./api.js";
import { drawBoard } from "./board.js";
import { choosePile, drawChoices } from "./choices.js";
import { byId, make, onPress, part, show } from "./dom.js";
import { KINDS } from "./kinds.js";
import { count, spell } from "./numbers.js";
import { advise, solve } from "./referee.js";
import { go, look, state } from "./state.js";
import { beforeUsersMove, isOver, isUsers, reply } from "./turns.js";
import { nameMove, report } from "./words.js";

/** @import {Position, Rules} from "./referee.js" */

const MOST_LOGGED = 12;

/**
 * @param {Rules} rules
 * @param {Position[]} positions the start, and the position after each move
 */
export function drawPlay(rules, positions) {
  const { game, view } = state;
  const position = positions[positions.length - 1];
  const hasEnded = isOver(rules, position);
  const canMove = !hasEnded && isUsers(game.played.length);

  const hint = canMove && view.hint ? attempt(() => advise(rules, position)) : undefined;
  choosePile(rules, position, hint?.value);
  const turn = attempt(() => {
    if (hasEnded) return ending(rules, position);
    if (canMove) return "Your move.";
    reply(rules, position);
    return undefined;
  });

  drawBoard(rules, positions, canMove, hint?.value?.nimValues);
  const news = make("span", {}, latestMove(rules, position));
  const status = turn.problem
    ? report(turn.problem)
    : [make("b", { class: hasEnded ? "over" : "" }, turn.value ?? "Thinking…")];
  show(part("turn"), news, ...status);
  show(part("notice"), view.notice);
  drawChoices(rules, position, canMove, hint);
  drawControls(rules, canMove);
}

/** @type {(rules: Rules, turn: number) => string} such as "You took 3" */
function nameTurn(rules, turn) {
  const who = isUsers(turn) ? "You" : "The service";
  return `${who} ${KINDS[rules.kind].verbs.past} ${nameMove(rules, state.game.played[turn])}`;
}

/** @type {(rules: Rules, position: Position) => string} */
function latestMove(rules, position) {
  const { played } = state.game;
  const move = played.at(-1);
  if (!move) return "";
  const result = `${rules.target ? "making" : "leaving"} ${spell(position[move.pile])}`;
  return `${nameTurn(rules, played.length - 1)}, ${result}. `;
}

/**
 * Why a game is over, and who has won it.
 * @type {(rules: Rules, position: Position) => string}
 */
function ending(rules, position) {
  const isUsersTurn = isUsers(state.game.played.length);
  const doesMoverWin = solve(rules, position).winner === "first";
  const left = position.reduce((sum, size) => sum + size);
  let reason = `No move fits the ${count(left, "stone")} left, so ${isUsersTurn ? "you" : "the service"} cannot move.`;
  if (rules.target) reason = `Reaching the target ${doesMoverWin ? "loses" : "wins"}.`;
  else if (left === 0n) reason = `Taking the last stone ${doesMoverWin ? "loses" : "wins"}.`;
  else if (doesMoverWin) reason += " Making the last move loses.";
  return `${reason} ${doesMoverWin === isUsersTurn ? "You win!" : "The service wins."}`;
}

/** @type {(rules: Rules, canMove: boolean) => void} */
function drawControls(rules, canMove) {
  const { game } = state;
  const undone = beforeUsersMove();
  byId(`side-${game.side}`, HTMLInputElement).checked = true;
  onPress(part("hint"), canMove && (() => look({ hint: "asked", typedMove: undefined })));
  onPress(part("undo"), undone && (() => go({ ...state.game, played: undone })));
  onPress(part("restart"), undone && (() => go({ ...state.game, played: [] })));
  const turns = [...game.played.keys()].slice(-MOST_LOGGED);
  show(part("log"), ...turns.map((turn) => make("li", { class: isUsers(turn) ? "yours" : "" }, nameTurn(rules, turn))));
}

for (const side of /** @type {const} */ (["first", "second"])) {
  part(`side-${side}`).onchange = () => go({ ...state.game, side, played: [] });
}
