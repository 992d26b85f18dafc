// The card where the user plays: the state of the game in words, and the controls around the board.

import { attempt, retry } from "./api.js";
import { drawBoard } from "./board.js";
import { choosePile, drawChoices } from "./choices.js";
import { byId, fill, ignoreRepeats, make, onPress, part, show, valueOf } from "./dom.js";
import { spell } from "./numbers.js";
import { advise, nimValuesAt, solve } from "./referee.js";
import { go, look, state } from "./state.js";
import { beforeUsersMove, isUsers, reply, resume } from "./turns.js";
import { nameMove, report } from "./words.js";

/**
 * @import {Position, Rules} from "./referee.js"
 * @import {Game} from "./state.js"
 */

const MOST_LOGGED = 12;

/**
 * @param {Rules} rules
 * @param {Position[]} positions the start, and the position after each move
 */
export function drawPlay(rules, positions) {
  const { game, view } = state;
  const turn = positions.length - 1;
  const position = positions[turn];
  const hasEnded = attempt(() => rules.kind.isOver(rules, position)).value;
  const canMove = hasEnded === false && isUsers(turn);

  const hint = canMove && view.hint ? attempt(() => advise(rules, position)) : undefined;
  choosePile(rules, position, hint?.value);
  const status = attempt(() => {
    if (rules.kind.isOver(rules, position)) return ending(rules, position, turn);
    if (canMove) return game.opponent === "person" ? `${nameOf(rules, turn)} is to move.` : "Your move.";
    reply(rules, position);
    return undefined;
  });

  drawBoard(rules, positions, canMove, hint && attempt(() => nimValuesAt(rules, position)).value);
  const news = make("span", {}, latestMove(rules, positions));
  const words = make("b", { class: hasEnded ? "over" : "" }, status.value ?? "Thinking…");
  show(part("turn"), news, ...(status.problem ? report(status.problem) : [words]));
  show(part("notice"), view.notice);
  const turns = [...positions.keys()].slice(0, -1).slice(-MOST_LOGGED);
  const isMarked = (/** @type {number} */ past) => (past % 2 === 0) === (game.side === "first");
  show(
    part("log"),
    ...turns.map((past) => make("li", { class: isMarked(past) ? "yours" : "" }, nameTurn(rules, positions, past))),
  );
  drawControls(rules, canMove);
  drawChoices(rules, position, canMove, hint);
}

/** @type {(rules: Rules, turn: number) => string} the player who has that turn, at the start of a sentence */
function nameOf({ kind: { players = ["The first player", "The second player"] } }, turn) {
  if (state.game.opponent === "person") return players[turn % 2];
  return isUsers(turn) ? "You" : "The service";
}

/** @type {(rules: Rules, positions: Position[], turn: number) => string} such as "You took 3" */
const nameTurn = (rules, positions, turn) =>
  `${nameOf(rules, turn)} ${nameMove(rules, positions[turn], state.game.played[turn], "past")}`;

/** @type {(rules: Rules, positions: Position[]) => string} */
function latestMove(rules, positions) {
  const turn = positions.length - 2;
  if (turn < 0) return "";
  const move = state.game.played[turn];
  const { verb, isWhole } = rules.kind.phrase(positions[turn], move);
  const result = isWhole || !verb.result ? "" : `, ${verb.result} ${spell(positions[turn + 1][move.pile])}`;
  return `${nameTurn(rules, positions, turn)}${result}. `;
}

/** @type {(rules: Rules, position: Position, turn: number) => string} why a game is over, and who has won it */
function ending(rules, position, turn) {
  const winner = nameOf(rules, solve(rules, position).winner === "first" ? turn : turn + 1);
  return `${rules.kind.ending(rules, position)} ${winner === "You" ? "You win!" : `${winner} wins.`}`;
}

/** @type {(rules: Rules, canMove: boolean) => void} */
function drawControls(rules, canMove) {
  const { side, opponent } = state.game;
  const undone = beforeUsersMove();
  fill("opponent", opponent);
  part("sides").hidden = opponent === "person";
  for (const [index, name] of /** @type {const} */ (["first", "second"]).entries()) {
    const input = byId(`side-${name}`, HTMLInputElement);
    const player = rules.kind.players?.[index];
    input.checked = name === side;
    input.onchange = () => resume(rules, { ...state.game, side: name });
    show(part(`side-${name}-label`), `I go ${name}`, player && `, as ${player}`);
  }
  onPress(part("hint"), canMove && askForHint);
  onPress(part("undo"), undone && (() => undo(undone)));
  onPress(part("restart"), undone && (() => go({ ...state.game, played: [] })));
}

/** @param {Game["played"]} played */
function undo(played) {
  const { top } = part("undo").getBoundingClientRect();
  go({ ...state.game, played });
  // The board may change its height. Once it is drawn, this brings the button back under the finger.
  queueMicrotask(() => scrollBy(0, part("undo").getBoundingClientRect().top - top));
}

function askForHint() {
  look({ hint: "asked", tried: undefined });
  retry();
}

part("opponent").onchange = () => {
  const opponent = /** @type {Game["opponent"]} */ (valueOf("opponent"));
  go({ ...state.game, opponent }, "replace");
};
ignoreRepeats(part("play"));
