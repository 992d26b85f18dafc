// The moves of a written game. A move is only what it leaves, as the service lists it.

import { attempt, need, needAll, refusal, unless } from "../../api.js";
import { least, spell } from "../../numbers.js";
import { isSameMove, numbersOf, readNumber, writePiles } from "../../referee.js";
import { VERBS, namePile } from "../../words.js";
import { canSplit, gameOf, namesOf } from "./setup.js";

/**
 * @import {Fields} from "../../api.js"
 * @import {Kind} from "../../kinds.js"
 * @import {Move, Pile, Position, Rules} from "../../referee.js"
 * @import {Phrase} from "../../words.js"
 */

/** A pile with more moves than this gets a field to type in. */
const MOST_BUTTONS = 24;
/** The API's own limit on the piles that a move leaves. */
const MOST_LEAVES = 4;
/**
 * No search gets through so many moves in all, or through so long a game. Few moves may mean few piles, however large
 * their numbers are.
 */
const BEYOND_SEARCH = { ofOnePile: 100n, inAll: 2_000_000_000n, inOneGame: 30_000_000n };

/** @type {(option: any) => Move} */
export const toMove = ({ pile_index: pile, leaves }) => ({
  pile: Number(pile),
  sign: "",
  amount: 0n,
  offset: 0n,
  leaves,
});

/** @type {(rules: Rules) => Fields} No rule changes the moves, and normal play is quicker. */
const normalGameOf = ({ setup }) => ({ ...gameOf(setup), rule: "normal" });

/**
 * The first moves of one pile, and how many it has.
 * @type {(rules: Rules, position: Position, pile: number) => {moves: Move[], total: bigint}}
 */
export function movesOf(rules, position, pile) {
  const fields = { ...normalGameOf(rules), piles: position[pile], max_options: MOST_BUTTONS };
  const { options, option_count: total } = need({ path: "custom", fields });
  return { moves: options.map((/** @type {any} */ option) => ({ ...toMove(option), pile })), total };
}

/** @type {(rules: Rules, position: Position) => boolean} whether only a proof can answer for a lone pile */
export function isBeyondSearch(rules, position) {
  const { moves, total } = movesOf(rules, position, 0);
  const numbers = numbersOf(position[0]);
  const piles = numbers.reduce((ways, size) => ways * (size + 1n), 1n);
  if (total > BEYOND_SEARCH.ofOnePile && piles * total > BEYOND_SEARCH.inAll) return true;
  if (rules.setup.ends_when) return false;
  const free = numbers.slice(0, namesOf(rules.setup).free.length);
  return moves.some(({ leaves = [] }) => leaves.length === 1 && lastsLong(free, numbersOf(leaves[0])));
}

/** @type {(before: bigint[], after: bigint[]) => boolean} whether a move that takes so little can go on for too long */
function lastsLong(before, after) {
  const repeats = before.flatMap((size, name) => (after[name] < size ? size / (size - after[name]) : []));
  return repeats.length > 0 && least(repeats) > BEYOND_SEARCH.inOneGame;
}

/**
 * The legal moves of a pile that leave one of some results. Those may leave out the names that have a first value.
 * @type {(rules: Rules, position: Position, pile: number, results: Pile[][]) => Move[]}
 */
function movesLeaving(rules, position, pile, results) {
  const game = { ...normalGameOf(rules), pile: position[pile] };
  const items = [...new Set(results.map(writePiles))].map((leaves) => ({ ...game, leaves }));
  /** @type {Move[]} */
  const found = needAll("custom/moves", items).flatMap(({ moves }) =>
    moves.map((/** @type {any} */ { leaves }) => toMove({ pile_index: pile, leaves })),
  );
  return found.filter((move, index) => index === found.findIndex((other) => isSameMove(other, move)));
}

/** @type {Kind["isLegal"]} */
export function isLegal(rules, position, move) {
  const inOrder = (/** @type {Move} */ { leaves }) => `${leaves?.toSorted()}`;
  const isThisMove = (/** @type {Move} */ legal) => inOrder(legal) === inOrder(move);
  const { moves, total } = movesOf(rules, position, move.pile);
  if (total <= moves.length || moves.some(isThisMove)) return moves.some(isThisMove);
  // A move from a link may be written in any way.
  const fitting = unless(["invalid_input", "limit_exceeded"], () =>
    movesLeaving(rules, position, move.pile, [move.leaves ?? []]),
  );
  return fitting?.some(isThisMove) ?? false;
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
  const help = `Type the numbers that your move leaves${canSplit(rules) ? ", or [] to leave no pile" : ""}.`;
  return { buttons: [], inputs: { amount }, help };
}

/**
 * The lists of numbers that some text may mean. `1,500` is one number or two, but `1,023` is only one.
 * @type {(text: string) => bigint[][]}
 */
function readings(text) {
  const joined = text.replace(/\b[1-9]\d{0,2}(,\d{3})+\b/g, (number) => number.replaceAll(",", ""));
  return (/,0\d/.test(text) ? [joined] : [joined, text]).map(numbersOf);
}

/**
 * The piles that some numbers make, if each has so many of them.
 * @type {(numbers: bigint[], width: number, nameCount: number) => Pile[] | undefined}
 */
function toPiles(numbers, width, nameCount) {
  const count = numbers.length / width;
  if (!Number.isInteger(count) || count > MOST_LEAVES) return undefined;
  const piles = Array.from({ length: count }, (_, index) => numbers.slice(index * width, (index + 1) * width));
  return piles.map((pile) => (nameCount > 1 ? `(${pile})` : pile[0]));
}

/** @type {NonNullable<Kind["readMove"]>} Names with a first value may be left out, if only one move fits. */
export function readMove(rules, position, pile, spelled) {
  const text = spelled.replace(/\d[\d.]*(e\+?|\^|\*\*)\d+/gi, (power) => String(readNumber(power)));
  if (!/^(\s*\[\s*\]\s*|[\s([]*\d([\d\s,;()[\]]|and)*)$/.test(text))
    throw refusal("Type only the numbers that the move leaves, with no sums or signs");
  const typed = readings(text);
  const { all, free } = namesOf(rules.setup);
  const results = typed
    .flatMap((numbers) => [all, free].map((names) => toPiles(numbers, names.length, all.length)))
    .filter((piles) => piles !== undefined);
  const found = movesLeaving(rules, position, pile, results);
  if (found.length > 1 && new Set(typed.map(String)).size > 1)
    throw refusal("That may be one number or two. Leave its comma out, or put a space after it");
  if (found.length > 1) throw refusal(`Several moves leave that. Type a number for each of ${all.join(", ")}`);
  if (found.length === 0) throw refusal(`No move turns ${spell(position[pile])} into ${text.trim()}`);
  return found[0];
}
