// A game as the text of an address, which is all that a link, a reload or Back needs.

import { KINDS } from "./kinds.js";

/**
 * @import {Move} from "./referee.js"
 * @import {Game} from "./state.js"
 */

/** A longer game goes after a `#`, which is never sent, so that no server or proxy can refuse the link. */
const LONGEST_QUERY = 4000;

/**
 * The game in an address. What it leaves out is as in the first game of its kind.
 * @param {{search: string, hash?: string}} address
 * @returns {Game}
 */
export function readAddress({ search, hash }) {
  const given = new URLSearchParams(hash?.startsWith("#game=") ? hash.slice(1) : search);
  const kind = KINDS.find(({ name }) => name === given.get("game")) ?? KINDS[0];
  const fields = Object.entries(kind.fields).map(([name, { first, choices = {} }]) => {
    const text = given.get(name) ?? first;
    // The API takes a choice in any case, with hyphens or spaces, and misère with its accent.
    const plain = text.trim().toLowerCase().replace(/[-\s]/g, "_").replace("è", "e");
    return [name, Object.hasOwn(choices, plain) ? plain : text];
  });
  return {
    kind,
    setup: Object.fromEntries(fields),
    side: given.get("side") === "second" ? "second" : "first",
    opponent: /** @type {const} */ (["slips", "person"]).find((name) => name === given.get("opponent")) ?? "perfect",
    isForClass: given.get("answers") === "hidden",
    formula: given.get("formula")?.trim() ?? "",
    played: (given.get("played") || undefined)?.split(",").map(readMove) ?? [],
  };
}

/**
 * Reads `3`, or `2:3` for three stones from the second pile, or `2:*3` in a race, or `2:3:5` for three pins that have
 * five on their left. In a game of one's own, `2:to3.5_1.2` turns the second pile into (3,5) and (1,2).
 * Other text becomes a move of 0, which no game allows.
 * @type {(text: string) => Move}
 */
function readMove(text) {
  const [, turned, leaves] = /^(\d+):to((?:\d+(?:[._]\d+)*)?)$/.exec(text) ?? [];
  if (turned) {
    const piles = (leaves.match(/[^_]+/g) ?? []).map((left) =>
      left.includes(".") ? `(${left.split(".")})` : BigInt(left),
    );
    return { pile: Number(turned) - 1, sign: "", amount: 0n, offset: 0n, leaves: piles };
  }
  const [, pile = "1", sign = "", amount = "0", offset = "0"] =
    /^(?:(\d+):)?([-+*/]?)(\d+)(?::(\d+))?$/.exec(text) ?? [];
  return { pile: Number(pile) - 1, sign, amount: BigInt(amount), offset: BigInt(offset) };
}

/** @type {(move: Move) => string} all of a move but its pile */
function writeMove({ sign, amount, offset, leaves }) {
  if (leaves) return `to${leaves.join("_").replace(/[()]/g, "").replaceAll(",", ".")}`;
  return `${sign}${amount}${offset ? `:${offset}` : ""}`;
}

/**
 * The address without its host. So it suits the history of a page that was opened with a user name and password.
 * @param {Game} game
 */
export function addressOf({ kind, setup, side, opponent, isForClass, formula, played }) {
  const fields = new URLSearchParams({ game: kind.name });
  for (const [name, text] of Object.entries(setup)) if (text || kind.fields[name].first) fields.set(name, text);
  if (side === "second") fields.set("side", side);
  if (opponent !== "perfect") fields.set("opponent", opponent);
  if (isForClass) fields.set("answers", "hidden");
  if (formula) fields.set("formula", formula);
  const words = played.map((move) => ("piles" in setup ? `${move.pile + 1}:` : "") + writeMove(move));
  if (words.length > 0) fields.set("played", words.join(","));
  const query = String(fields).replace(/%2C|%3A/g, decodeURIComponent);
  return `${location.pathname}${query.length <= LONGEST_QUERY ? "?" : "#"}${query}`;
}
