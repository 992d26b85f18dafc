// A game in play: whose turn it is, and how a move gets into the list of those played.

import { retry } from "./api.js";
import { redraw } from "./redraw.js";
import { advise, after, isLegal, isRankable, isSameMove, meaning } from "./referee.js";
import { shelve, shelved } from "./shelf.js";
import { go, look, state } from "./state.js";

/**
 * @import {Advice, Move, Position, Rules} from "./referee.js"
 * @import {Game} from "./state.js"
 */

/** Long enough to see one's own move before the reply. */
const PAUSE_MS = 450;
const CHANCE_OF_A_SLIP = 1 / 3;

/**
 * The moves made on this page. Only those from a link need checking, which may take a request.
 * @type {WeakSet<Move>}
 */
const madeHere = new WeakSet();

/** @param {number} turn counts from 0 */
export const isUsers = (turn) => state.game.opponent === "person" || (turn % 2 === 0) === (state.game.side === "first");

/** @type {(rules: Rules, game: Game) => string} */
const labelOf = (rules, { side }) => `${side} ${meaning(rules)}`;

/**
 * The start, and the position after each move. The game is cut short at a move that is not legal.
 * @param {Rules} rules
 */
export function replay(rules) {
  const { played } = state.game;
  const positions = [rules.start];
  for (const [turn, move] of played.entries()) {
    if (!madeHere.has(move) && isLegal(rules, positions[turn], move) === false) {
      const notice = `Move ${turn + 1} of this link is not one that can be played, so the game goes on from before it.`;
      go({ ...state.game, played: played.slice(0, turn) }, "replace", { notice });
      break;
    }
    positions.push(after(rules, positions[turn], move));
  }
  shelve(labelOf(rules, state.game), state.game);
  return positions;
}

/**
 * Changes to another set-up or side, and goes on from wherever that game was last left. Another set-up also gets back
 * the opponent that it had.
 * @type {(rules: Rules, game: Game, entry?: "push" | "replace") => void}
 */
export function resume(rules, game, entry) {
  const left = shelved(labelOf(rules, game));
  const played = left?.played ?? [];
  const isSameSide = game.side === state.game.side;
  const { opponent } = left && played.length > 0 && isSameSide ? left : game;
  let notice;
  if (opponent !== game.opponent) notice = "This game goes on from where you left it, with the opponent that it had.";
  else if (played.length > 1) notice = "This game goes on from where you left it.";
  else if (beforeUsersMove())
    notice = "This is another game. Change it back to go on with the one that you were playing.";
  go({ ...game, played, opponent }, entry, { notice });
}

/** @param {Move | "entry"} move played once the service has allowed it, even if the service failed a moment ago */
export function propose(move) {
  look({ tried: move });
  retry();
}

/** @param {Move} move a legal move of the user's */
export function play(move) {
  const view = { isPausing: true };
  state.pile = move.pile;
  madeHere.add(move);
  go({ ...state.game, played: [...state.game.played, move] }, "push", view);
  setTimeout(() => {
    view.isPausing = false;
    redraw();
  }, PAUSE_MS);
}

/**
 * Makes the service's move. It shares an entry of the history with the user's, so that Back takes back a whole turn.
 * @type {(rules: Rules, position: Position) => void}
 */
export function reply(rules, position) {
  const { game, view } = state;
  const advice = advise(rules, position);
  if (!advice.best || view.isPausing) return;
  view.slips ??= game.opponent === "slips" && Math.random() < CHANCE_OF_A_SLIP;
  const move = (view.slips && slip(rules, position, advice)) || advice.best;
  const unranked = "The best line is too hard to work out here. The service still wins if it can, but maybe slowly.";
  const notice = advice.distance === undefined && isRankable(rules, position) ? unranked : view.notice;
  madeHere.add(move);
  go({ ...game, played: [...game.played, move] }, "replace", { notice, entry: view.entry });
}

/**
 * One of the losing moves that the advice lists. If it lists none, this tries the ends of each range of moves.
 * @type {(rules: Rules, position: Position, advice: Advice) => Move | undefined}
 */
function slip(rules, position, { options }) {
  const losses = options.filter(({ wins }) => !wins);
  if (losses.length > 0) return losses[Math.floor(Math.random() * losses.length)];
  const extremes = position.flatMap((_, pile) =>
    rules.kind
      .movesOn(rules, position, pile)
      .flatMap(({ sign = "", from, to }) => [from, to].map((amount) => ({ pile, sign, amount, offset: 0n }))),
  );
  return extremes.find((move) => !options.some((win) => isSameMove(win, move)) && isLegal(rules, position, move));
}

/** The moves played before the user's latest, if the user has made one. */
export function beforeUsersMove() {
  const { played } = state.game;
  const turn = played.length - (isUsers(played.length - 1) ? 1 : 2);
  return turn >= 0 ? played.slice(0, turn) : undefined;
}
