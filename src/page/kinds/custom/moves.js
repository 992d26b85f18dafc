// The moves of a written game. A move is only what it leaves, as the service lists it.

import { attempt, need, refusal } from "../../api.js";
import { spell } from "../../numbers.js";
import { numbersOf, readNumber } from "../../referee.js";
import { VERBS, namePile } from "../../words.js";
import { namesOf } from "./setup.js";

/**
 * @import {Kind} from "../../kinds.js"
 * @import {Move, Pile, Position, Rules} from "../../referee.js"
 * @import {Phrase} from "../../words.js"
 */

/** A pile with more moves than this gets a field to type in. */
const MOST_BUTTONS = 24;
/** The API's own limit. */
const MOST_OPTIONS = 100_000;
/** Of a pile with more moves than can be listed, only this many are checked, so that a refusal is quick. */
const MOST_CHECKED = 10_000;
/** No search gets through so many moves in all. Few moves may mean few piles, however large their numbers are. */
const BEYOND_SEARCH = { ofOnePile: 100n, inAll: 2_000_000_000n };

/** @type {(option: any) => Move} */
export const toMove = ({ pile_index: pile, leaves }) => ({
  pile: Number(pile),
  sign: "",
  amount: 0n,
  offset: 0n,
  leaves,
});

/**
 * The first moves of one pile, and how many it has. No rule changes them, and normal play is quicker.
 * @type {(rules: Rules, position: Position, pile: number, most?: number) => {moves: Move[], total: bigint}}
 */
export function movesOf({ setup }, position, pile, most = MOST_BUTTONS) {
  const fields = { ...setup, piles: position[pile], rule: "normal", max_options: most };
  const { options, option_count: total } = need({ path: "custom", fields });
  return { moves: options.map((/** @type {any} */ option) => ({ ...toMove(option), pile })), total };
}

/** @type {(rules: Rules, position: Position) => boolean} whether only a proof can answer for a lone pile */
export function isBeyondSearch(rules, position) {
  const { total } = movesOf(rules, position, 0);
  const piles = numbersOf(position[0]).reduce((ways, size) => ways * (size + 1n), 1n);
  return total > BEYOND_SEARCH.ofOnePile && piles * total > BEYOND_SEARCH.inAll;
}

/**
 * The moves of a pile that fit, or nothing if it has too many to tell.
 * @type {(rules: Rules, position: Position, pile: number, fits: (move: Move) => boolean) => Move[] | undefined}
 */
export function findMoves(rules, position, pile, fits) {
  const best = movesOf(rules, position, pile);
  const isCountless = best.total > MOST_OPTIONS;
  const most = isCountless ? MOST_CHECKED : MOST_OPTIONS;
  const isEnough = best.total <= best.moves.length || (isCountless && best.moves.some(fits));
  const found = (isEnough ? best : movesOf(rules, position, pile, most)).moves.filter(fits);
  return isCountless && found.length === 0 ? undefined : found;
}

/** @type {(position: Position, move: Move) => Phrase} */
export function phrase(position, { pile, leaves = [] }) {
  if (position.length === 1 && leaves.length === 1) return { verb: VERBS.move, object: spell(leaves[0]) };
  const object = `${spell(position[pile])} into ${leaves.map(spell).join(" and ") || "nothing"}`;
  return { verb: VERBS.turn, object, isWhole: true };
}

/** @type {Kind["offer"]} */
export function offer(rules, position, pile) {
  const { moves = [], total = 0n } = attempt(() => movesOf(rules, position, pile)).value ?? {};
  // The service lists the best moves first, which would give the answer away.
  const byLeaves = new Intl.Collator("en", { numeric: true });
  if (total <= MOST_BUTTONS) {
    const sorted = moves.toSorted((one, other) => byLeaves.compare(`${one.leaves}`, `${other.leaves}`));
    const label = (/** @type {Move} */ { leaves = [] }) => `To ${leaves.map(spell).join(" and ") || "nothing"}`;
    return { buttons: sorted.map((move) => ({ label: label(move), move })), inputs: {}, help: "" };
  }
  const amount = position.length > 1 ? `turn ${namePile(pile)} into` : "move to";
  const help = "Type the numbers that your move leaves, or [] to leave no pile.";
  if (total <= MOST_OPTIONS) return { buttons: [], inputs: { amount }, help };
  const limit = `Only ${spell(MOST_CHECKED)} of the ${spell(total)} moves can be checked, starting with a hint’s.`;
  return { buttons: [], inputs: { amount }, help: `${help} ${limit}`, isPartial: true };
}

/**
 * The lists of numbers that some text may mean. `1,500` is one number or two, but `1,023` is only one.
 * @type {(text: string) => string[]} each with commas between its numbers
 */
function readings(text) {
  const joined = text.replace(/\b[1-9]\d{0,2}(,\d{3})+\b/g, (number) => number.replaceAll(",", ""));
  return (/,0\d/.test(text) ? [joined] : [joined, text]).map((reading) => `${numbersOf(reading)}`);
}

/** @type {NonNullable<Kind["readMove"]>} Names with a first value may be left out, if only one move fits. */
export function readMove(rules, position, pile, spelled) {
  const text = spelled.replace(/\d[\d.]*(e\+?|\^|\*\*)\d+/gi, (power) => String(readNumber(power)));
  if (!/^(\s*\[\s*\]\s*|[\s([]*\d([\d\s,;()[\]]|and)*)$/.test(text))
    throw refusal("Type only the numbers that the move leaves");
  const typed = readings(text);
  const { all, free } = namesOf(rules.setup);
  /** @type {(leaves: Pile[], width: number) => boolean} */
  const fits = (leaves, width) =>
    [leaves, leaves.toReversed()].some((order) =>
      typed.includes(`${order.flatMap((left) => numbersOf(left).slice(0, width))}`),
    );
  const found = findMoves(
    rules,
    position,
    pile,
    ({ leaves = [] }) => fits(leaves, all.length) || fits(leaves, free.length),
  );
  if (!found) throw refusal("That move may be legal, but this pile has too many to check it. Play one from a hint");
  if (found.length > 1 && new Set(typed).size > 1)
    throw refusal("That may be one number or two. Leave its comma out, or put a space after it");
  if (found.length > 1) throw refusal(`Several moves leave that. Type a number for each of ${all.join(", ")}`);
  if (found.length === 0) throw refusal(`No move turns ${spell(position[pile])} into ${text.trim()}`);
  return found[0];
}
