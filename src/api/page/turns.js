// A game against the service: whose turn it is, and how a move gets into the list of those played.

import { advise, after, isLegal, rangesFor, readNumber } from "./referee.js";
import { go, redraw, state } from "./state.js";

/**
 * @import {Position, Rules} from "./referee.js"
 * @import {Move} from "./state.js"
 */

/** Long enough to see one's own move before the reply. */
const PAUSE_MS = 450;

/** @param {number} turn counts from 0 */
export const isUsers = (turn) => (turn % 2 === 0) === (state.game.side === "first");

/** @type {(rules: Rules, position: Position) => boolean} */
export const isOver = (rules, position) => position.every((size) => rangesFor(rules, size).length === 0);

/**
 * The start, and the position after each move. The moves may have come from a link, so each is checked, and the game
 * is cut short at one that is not legal.
 * @param {Rules} rules
 */
export function replay(rules) {
  const { played } = state.game;
  const positions = [rules.start];
  for (const [turn, move] of played.entries()) {
    if (!isLegal(rules, positions[turn], move)) {
      const notice = `Move ${turn + 1} of this link is not one that can be played, so the game goes on from before it.`;
      go({ ...state.game, played: played.slice(0, turn) }, "replace", { notice });
      break;
    }
    positions.push(after(rules, positions[turn], move));
  }
  return positions;
}

/** @param {Move} move a legal move of the user's */
export function play({ pile, amount }) {
  const view = { isPausing: true };
  state.pile = pile;
  go({ ...state.game, played: [...state.game.played, { pile, amount }] }, "push", view);
  setTimeout(() => {
    view.isPausing = false;
    redraw();
  }, PAUSE_MS);
}

/**
 * Plays the move in the number field if it is legal, and otherwise says why not.
 * @param {Rules} rules
 * @param {Position} position
 * @param {string} text
 */
export function playTyped(rules, position, text) {
  if (!text.trim()) return "Type a number first.";
  const move = { pile: state.pile, amount: readNumber(text) };
  const verdict = isLegal(rules, position, move);
  if (verdict === undefined)
    return "That is too far up the list of moves to be checked. Try a smaller move, or a hint.";
  if (!verdict) return "That is not a legal move now.";
  play(move);
  return "";
}

/**
 * Makes the service's move. It shares an entry of the history with the user's, so that Back takes back a whole turn.
 * @param {Rules} rules
 * @param {Position} position
 */
export function reply(rules, position) {
  const { best, isRanked } = advise(rules, position);
  if (!best || state.view.isPausing) return;
  const unranked = "The best line is too hard to work out here. The service still wins if it can, but maybe slowly.";
  const notice = isRanked || rules.kind === "piles" ? state.view.notice : unranked;
  go({ ...state.game, played: [...state.game.played, best] }, "replace", { notice });
}

/** The moves played before the user's latest, if the user has made one. */
export function beforeUsersMove() {
  const { played } = state.game;
  const turn = played.length - (isUsers(played.length - 1) ? 1 : 2);
  return turn >= 0 ? played.slice(0, turn) : undefined;
}
