// What the kinds share whose moves are a list of amounts, which is all but splitting.

import { spell, sum } from "../numbers.js";
import { MOST_NAMED, VERBS, anyOf, nameRanges, namePile } from "../words.js";

/**
 * @import {Kind} from "../kinds.js"
 * @import {Move, Range} from "../referee.js"
 * @import {Verb} from "../words.js"
 */

/** A game with more moves than this gets a number field. */
const MOST_BUTTONS = 24n;

/** @type {(ranges: Range[], move: Move) => boolean} */
export const isAmong = (ranges, move) =>
  ranges.some(({ sign = "", from, to }) => sign === move.sign && from <= move.amount && move.amount <= to);

/** @type {(ranges: Range[], most: bigint) => Range[]} the part of some ranges that is no larger than `most` */
export const upTo = (ranges, most) =>
  ranges.filter(({ from }) => from <= most).map((range) => (range.to > most ? { ...range, to: most } : range));

/**
 * @param {Record<string, Verb>} verbs by the sign of a move
 * @returns {Pick<Kind, "isLegal" | "whyNot" | "isOver" | "offer" | "phrase">}
 */
export const listed = (verbs) => ({
  isLegal: (rules, position, move) => isAmong(rules.kind.movesOn(rules, position, move.pile), move),
  whyNot(rules, position, move) {
    const [size, amount] = [position[move.pile], spell(move.amount)];
    const verb = verbs[move.sign];
    const takesAway = verb === VERBS.take || verb === VERBS.subtract;
    if (takesAway && move.amount > size) return `You cannot ${verb.present} ${amount} from ${spell(size)}`;
    if (!isAmong(rules.ranges, move)) return `The rules do not let you ${verb.present} ${amount}`;
    return verb === VERBS.divide && size > 0n && rules.setup.division === "exact"
      ? `A division must be exact, and ${amount} does not go into ${spell(size)}`
      : `A move must change its pile, and this would leave it at ${spell(size)}`;
  },
  isOver: (rules, position) => position.every((_, pile) => rules.kind.movesOn(rules, position, pile).length === 0),

  // Each of the game's moves has a button. Those that no longer fit are off, so that the others stay where they were.
  offer(rules, position, pile) {
    const legal = rules.kind.movesOn(rules, position, pile);
    const signs = [...new Set(rules.ranges.map(({ sign = "" }) => sign))];
    const clauses = signs.flatMap((sign) => {
      const amounts = legal.filter((range) => (range.sign ?? "") === sign).slice(0, MOST_NAMED + 1);
      return amounts.length > 0 ? `${verbs[sign].present} ${anyOf(nameRanges(amounts))}` : [];
    });
    const help = clauses.length > 0 ? `You may ${clauses.join(", or ")}.` : "";
    if (sum(rules.ranges.map(({ from, to }) => to - from + 1n)) > MOST_BUTTONS) {
      const action = signs.length > 1 ? "your move" : verbs[signs[0]].present;
      const where = signs.length > 1 ? "in" : verbs[signs[0]].preposition;
      const label = position.length > 1 ? `${action} ${where} ${namePile(pile)}` : action;
      return { buttons: [], inputs: { amount: label }, help };
    }
    const buttons = [];
    for (const { sign = "", from, to } of rules.ranges) {
      for (let amount = from; amount <= to; amount++) {
        const move = { pile, sign, amount, offset: 0n };
        buttons.push({ label: `${verbs[sign].button} ${spell(amount)}`, move, isOff: !isAmong(legal, move) });
      }
    }
    return { buttons, inputs: {}, help };
  },

  phrase(position, { pile, sign, amount }) {
    const where = position.length > 1 ? ` ${verbs[sign].preposition} ${namePile(pile)}` : "";
    return { verb: verbs[sign], object: spell(amount) + where };
  },
});
