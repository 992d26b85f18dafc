// All that the page knows, apart from the service's answers. An event changes this state and calls `redraw`, and
// `app.js` then draws the whole page from it. The game on screen is always the one in the address.

import { addressOf, readAddress } from "./address.js";
import { redraw } from "./redraw.js";
import { shelve } from "./shelf.js";

/**
 * @import {Kind, Setup} from "./kinds.js"
 * @import {Place} from "./pattern.js"
 * @import {Move} from "./referee.js"
 *
 * @typedef {object} Game
 * @property {Kind} kind
 * @property {Setup} setup
 * @property {Setup} [draft] Newer text in the form. It replaces `setup` once the service has read it.
 * @property {"first" | "second"} side The user's side.
 * @property {"perfect" | "slips" | "person"} opponent
 * @property {boolean} isForClass Whether the verdict and the pattern are hidden until they are asked for.
 * @property {string} formula The user's own condition for the losing starts, or empty text.
 * @property {Move[]} played The moves of both players.
 *
 * @typedef {object} View What is looked at in one position. It starts afresh with the next.
 * @property {"asked" | "shown"} [hint]
 * @property {Move} [picked] What the user has picked, or what a hint points at.
 * @property {{sign: string, amount: string, offset: string}} [entry] The text in the fields for a move.
 * @property {Move | "entry"} [tried] A move that is played once the service has allowed it.
 * @property {string} [notice] A remark on how the position came about.
 * @property {boolean} [isPausing] Whether the opponent is letting the user see the move just made.
 * @property {boolean} [slips] Whether the opponent will miss the best move here.
 * @property {Place} [place] Where the pattern has been moved to. Without one, it follows play.
 * @property {string} [typedPlace] It becomes `place` once the pattern there has come.
 */

/** @type {() => Game} The history's entry has the game in its address, and any draft beside it. */
export const gameInHistory = () => ({ ...readAddress(location), draft: history.state?.draft });

export const state = {
  game: gameInHistory(),
  /** The pile of the user's next move. */
  pile: 0,
  /** @type {View} */
  view: {},
  /** @type {Set<string>} The cards that a class has asked to see, each with the set-up that it was asked for. */
  revealed: new Set(),
  /** @type {Map<Kind, Game>} Each kind's latest game in which the user has moved, to go back to after a slip. */
  kept: new Map(),
  /** @type {string | undefined} The button that was pressed, whose work waits until the game in the form is drawn. */
  pressed: undefined,
  /** Whether to scroll to the board once it is drawn. On a phone it is below the form. */
  isBoardDue: false,
};

/** @param {View} change */
export function look(change) {
  Object.assign(state.view, change);
  redraw();
}

/** @param {string} id a button whose work is about the game in the form, which may not have been read yet */
export function pressLater(id) {
  state.pressed = id;
  redraw();
}

/** @type {(id: string) => boolean} true once for each `pressLater` */
export function takePress(id) {
  if (state.pressed !== id) return false;
  state.pressed = undefined;
  return true;
}

/**
 * Puts a game on screen and in the address.
 * @param {Game} game
 * @param {"push" | "replace" | "stay"} entry whether Back will return to the game before; "stay" leaves history alone
 * @param {View} view
 */
export function go(game, entry = "push", view = {}) {
  if (game.kind !== state.game.kind) shelve(state.game.kind.name, state.game);
  // A draft that is left behind waits in its entry for Back, unless it has just become the game.
  const leftDraft = game.setup === state.game.draft ? undefined : state.game.draft;
  Object.assign(state, { game, view });
  const url = addressOf(game);
  if (entry === "push") keepDraft(leftDraft);
  if (entry === "push" && (leftDraft || location.origin + url !== location.href)) write("pushState", game.draft, url);
  else if (entry !== "stay") write("replaceState", game.draft, url);
  redraw();
}

/** @param {Setup | undefined} draft text that is not yet a game, which a reload or Back is to bring back */
export function keepDraft(draft) {
  if (JSON.stringify(draft) !== JSON.stringify(history.state?.draft)) write("replaceState", draft);
}

/** @type {(method: "pushState" | "replaceState", draft: Setup | undefined, url?: string) => void} */
function write(method, draft, url) {
  try {
    history[method]({ draft }, "", url);
  } catch {
    // Browsers limit how often history may change. The game goes on, and the next change brings the address up to date.
  }
}
