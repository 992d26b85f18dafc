// All that the page knows, apart from the service's answers. An event changes this state and calls `redraw`, and
// `app.js` then draws the whole page from it. The game on screen is always the one in the address.

import { KINDS } from "./kinds.js";

/**
 * @import {Kind, Setup} from "./kinds.js"
 *
 * @typedef {object} Move
 * @property {number} pile Counts from 0, and is 0 unless the game has several piles.
 * @property {bigint} amount The stones to take, or the multiplier.
 *
 * @typedef {object} Game
 * @property {Kind} kind
 * @property {Setup} setup
 * @property {Setup} [draft] Newer text in the form. It replaces `setup` once the service has read it.
 * @property {"first" | "second"} side The user's side.
 * @property {Move[]} played The moves of both players.
 *
 * @typedef {object} View What is looked at in one position. It starts afresh with the next.
 * @property {"asked" | "shown"} [hint]
 * @property {string} [typedMove] A move from the number field. It is played once the service has read and allowed it.
 * @property {string} [notice] A remark on how the position came about.
 * @property {boolean} [isPausing] Whether the opponent is letting the user see the move just made.
 * @property {Place} [place] Where the pattern has been moved to. Without one, it follows play.
 *
 * @typedef {{at: bigint} | {typed: string} | {before: bigint}} Place
 *   A pile or a product, as a number or as typed; or the bands that lead up to the product `before`.
 */

/** A longer game goes after a `#`, which is never sent, so that no server or proxy can refuse the link. */
const LONGEST_QUERY = 4000;

export const state = {
  game: readAddress(location),
  /** @type {Partial<Record<Kind, Game>>} The latest game of each kind, to come back to. */
  shelf: {},
  /** The pile that the user's next move takes from. */
  pile: 0,
  /** @type {View} */
  view: {},
};

export const changes = new EventTarget();
let isDrawingDue = false;

/** Has the page drawn again, once, as soon as the running code ends. */
export function redraw() {
  if (isDrawingDue) return;
  isDrawingDue = true;
  queueMicrotask(() => {
    isDrawingDue = false;
    changes.dispatchEvent(new Event("change"));
  });
}

/** @param {View} change */
export function look(change) {
  Object.assign(state.view, change);
  redraw();
}

/**
 * Puts a game on screen and in the address.
 * @param {Game} game
 * @param {"push" | "replace" | "stay"} entry whether Back will return to the game before; "stay" leaves history alone
 * @param {View} view
 */
export function go(game, entry = "push", view = {}) {
  state.shelf[state.game.kind] = state.game;
  Object.assign(state, { game, view });
  const url = addressOf(game);
  try {
    if (entry === "push" && url !== location.href) history.pushState(null, "", url);
    else if (entry !== "stay") history.replaceState(null, "", url);
  } catch {
    // Browsers limit how often history may change. The game goes on, and the next change brings the address up to date.
  }
  redraw();
}

/**
 * The game in an address. What it leaves out is as in the first game of its kind.
 * @param {{search: string, hash?: string}} address
 * @returns {Game}
 */
export function readAddress({ search, hash }) {
  const given = new URLSearchParams(hash?.startsWith("#game=") ? hash.slice(1) : search);
  const kind = /** @type {Kind[]} */ (Object.keys(KINDS)).find((name) => name === given.get("game")) ?? "stones";
  const { sizeField, first } = KINDS[kind];
  return {
    kind,
    setup: {
      size: given.get(sizeField) ?? first.size,
      moves: given.get("moves") ?? first.moves,
      rule: given.get("rule") ?? first.rule,
    },
    side: given.get("side") === "second" ? "second" : "first",
    played: (given.get("played") || undefined)?.split(",").map(readMove) ?? [],
  };
}

/**
 * Reads `3`, or `2:3` for three stones from the second pile. Other text becomes a move of 0, which no game allows.
 * @param {string} text
 */
function readMove(text) {
  const [, pile = "1", amount = "0"] = /^(?:(\d+):)?(\d+)$/.exec(text) ?? [];
  return { pile: Number(pile) - 1, amount: BigInt(amount) };
}

/** @param {Game} game */
function addressOf({ kind, setup: { size, moves, rule }, side, played }) {
  const fields = new URLSearchParams({ game: kind, [KINDS[kind].sizeField]: size, moves, rule });
  if (side === "second") fields.set("side", side);
  const words = played.map(({ pile, amount }) => (kind === "piles" ? `${pile + 1}:${amount}` : amount));
  if (words.length > 0) fields.set("played", words.join(","));
  const query = String(fields).replace(/%2C|%3A/g, decodeURIComponent);
  return `${location.origin}${location.pathname}${query.length <= LONGEST_QUERY ? "?" : "#"}${query}`;
}
