// Games that may split a row in two. A move takes `amount` pins, and has `offset` pins on its left.

import { need, unless } from "../api.js";
import { blankBoxes } from "../blank.js";
import { grid, gridPage, tableOf } from "../grid.js";
import { count, largest, share, spell, sum } from "../numbers.js";
import { drawPins } from "../pictures.js";
import { readPiles, toMove, writePiles } from "../referee.js";
import { LAST_MOVE_RULES, VERBS, anyOf, namePile, whenStuck } from "../words.js";

/**
 * @import {Kind, Setup} from "../kinds.js"
 * @import {Page, Sight} from "../pattern.js"
 * @import {Move, Position, Rules} from "../referee.js"
 */

/** A longer row is not drawn, and is played through number fields. */
const MOST_PINS = 40n;
/** With more pins than this in all, the game tree is too slow to ask for distances. */
const MOST_RANKED_PINS = 32n;
/** The API's own limit. */
const MOST_OPTIONS = 100_000;

/** The rules of the games that have names, by the letters that tell each name from those before it. */
const NAMED = {
  chess: "A move takes a pin together with its neighbours on both sides.",
  dawson: "A move takes two neighbouring pins.",
  kayles: "A move takes one pin, or two neighbouring pins.",
  officers: "A move takes one pin, but never a pin that stands alone.",
  grundy: "A move splits a row into two unequal rows.",
  lasker: "A move takes any number of pins from the end of a row, or splits a row in two.",
};
const OCTAL_CODE = /^\s*(\d*)\.(\d+)\s*$/;

/** @param {string} moves */
function explainMoves(moves) {
  const [, before, digits] = OCTAL_CODE.exec(moves) ?? [];
  if (!digits) {
    const named = Object.entries(NAMED).find(([letters]) => moves.toLowerCase().includes(letters));
    return named?.[1] ?? "A move takes neighbouring pins from anywhere in a row.";
  }
  const ways = [...digits].flatMap((digit, index) => {
    const rows = [0, 1, 2].filter((parts) => Number(digit) & (1 << parts)).map(String);
    return rows.length > 0 ? `take ${index + 1} if that leaves ${rows.join(" or ")} rows in its place` : [];
  });
  if (before === "4") ways.unshift("split a row");
  return ways.length > 0 && !/[89]/.test(digits) ? `A move may ${anyOf(ways)}.` : "";
}

/** @type {(setup: Setup) => Setup} the form has one field for what the API calls `game` or `moves` */
const gameOf = ({ moves }) => ({ [OCTAL_CODE.test(moves) || /^\s*\p{L}/u.test(moves) ? "game" : "moves"]: moves });

/** @type {(rules: Rules, piles: bigint, most: number) => any} the options of one row, which no rule changes */
const optionsOf = ({ setup }, piles, most) =>
  need({ path: "splitting", fields: { ...gameOf(setup), piles, max_options: most } });

/** @type {(size: bigint, move: Move) => bigint[]} */
const partsOf = (size, { amount, offset }) => [offset, size - amount - offset].filter((part) => part > 0n);

/**
 * Whether a move may take `amount` pins from a row, and leave these rows in its place.
 * @type {(rules: Rules, amount: bigint, parts: bigint[]) => boolean | undefined}
 */
function allows(rules, amount, parts) {
  // Only the number of parts matters, and whether they are equal. So this asks about the shortest row that has a move
  // like it, whose options are few.
  const like = parts.map((part) => (part === parts[0] ? 1n : 2n));
  const answer = unless(["too_hard"], () => optionsOf(rules, amount + sum(like), MOST_OPTIONS));
  if (answer?.options.some((/** @type {any} */ option) => `${option.leaves}` === `${like}`)) return true;
  return answer && answer.options.length < MOST_OPTIONS ? false : undefined;
}

/** @type {(rules: Rules, position: Position, move: Move) => boolean | undefined} */
function isLegal(rules, position, move) {
  const { pile, sign, amount, offset } = move;
  const parts = partsOf(position[pile], move);
  if (sign || amount + offset > position[pile] || (amount === 0n && parts.length < 2)) return false;
  return allows(rules, amount, parts);
}

/** @type {(rules: Rules, position: Position, move: Move) => string} */
function whyNot(rules, position, move) {
  const { pile, amount, offset } = move;
  const [parts, pins] = [partsOf(position[pile], move), count(amount, "pin")];
  if (amount + offset > position[pile]) return `The row has only ${count(position[pile], "pin")}`;
  if (amount === 0n && !hasBareSplits(rules)) return "A move must take at least one pin";
  if (amount === 0n && parts.length < 2) return "A split needs pins on both sides";
  if (parts.length === 2 && allows(rules, amount, [1n, 2n])) return "The two rows must be unequal";
  if (![[], [1n], [1n, 2n]].some((others) => allows(rules, amount, others))) return `No move takes ${pins}`;
  return `A move that takes ${pins} may not ${["empty its row", "leave one row", "leave two rows"][parts.length]}`;
}

/** @type {(position: Position) => boolean} */
const hasLongRow = (position) => position.some((size) => size > MOST_PINS);

/** @type {(rules: Rules) => boolean} whether a move may split a row and take nothing */
const hasBareSplits = (rules) => rules.ranges[0].from === 0n;

/** @type {(rules: Rules) => boolean} */
const takesPins = ({ setup }) => !/grundy/i.test(setup.moves);

/** @type {(rules: Rules) => Record<string, string | boolean>} */
const nimGame = ({ setup }) => ({ ...gameOf(setup), include_nim_values: true });

/** @type {(rules: Rules, sight: Sight) => Page} */
function miserePage({ setup, rule }, sight) {
  const page = grid(tableOf("splitting", { ...gameOf(setup), rule }), sight, {});
  return { ...page, note: ["This is who wins a single row. When the last move loses, no period can be proved."] };
}

/** @type {Kind} */
export const splitting = {
  name: "splitting",
  title: "Split rows",
  about: ({ moves }) => `Two players take turns at rows of pins, and a gap breaks a row in two. ${explainMoves(moves)}`,
  fields: {
    piles: {
      label: "Pins in each row",
      first: "9",
      help: "One number for each row, such as `11` or `3, 4, 5`.",
      ifEmpty: "Type the number of pins in each row, such as 11",
    },
    moves: {
      label: "The moves",
      alias: "game",
      first: "kayles",
      help: "How many pins to take `1..3`, an octal code `0.137`, or a name: `kayles`, `grundy`, `dawsons_chess`, `lasker`.",
      ifEmpty: "Type a game’s name, such as kayles, or how many pins a move may take",
    },
    rule: { label: "How it ends", first: "normal", choices: LAST_MOVE_RULES },
  },
  read(setup) {
    const start = readPiles(setup.piles);
    const { options } = need({ path: "splitting", fields: { ...gameOf(setup), piles: 3 } });
    // No route lists the amounts, so this range has all that might be legal.
    const from = options.map(toMove).some((/** @type {Move} */ move) => move.amount === 0n) ? 0n : 1n;
    return { start, ranges: [{ from, to: sum(start) }], complete: false };
  },

  ask: ({ piles, rule, ...setup }, most) => ({
    path: "splitting",
    fields: {
      piles,
      ...gameOf(setup),
      rule,
      max_options: most,
      ...(rule === "normal" && { include_nim_values: true }),
    },
  }),
  positionField: "piles",
  ranking: { path: "splitting", fields: { include_distance: true } },
  isRankable: (position) => sum(position) <= MOST_RANKED_PINS,
  strategy: (rules) => ({ path: "splitting/strategy", fields: nimGame(rules) }),

  movesOn: ({ ranges }) => ranges,
  isLegal,
  whyNot,
  leaves: (_, size, move) => partsOf(size, move),
  isOver: ({ setup }, position) =>
    need({ path: "splitting", fields: { ...gameOf(setup), piles: writePiles(position), max_options: 0 } }).game_over,
  progress: ({ start }, position) => 1 - share(sum(position), sum(start)),

  reword: (text) => text.replace(/\bstone(?=s?\b)|(every \d+ )pile/g, "$1pin").replace(/\bpile(?=s?\b)/g, "row"),
  chooser: (_, position, pile) => position.length > 1 && hasLongRow(position) && namePile(pile, "row"),
  unit: (_, size) => (size === 1n ? "pin" : "pins"),
  draw: (rules, scene) =>
    scene.position[scene.pile] <= MOST_PINS ? drawPins(scene, hasBareSplits(rules), takesPins(rules)) : [],
  offer(rules, position, pile, picked) {
    const move = picked?.amount ? picked : undefined;
    const split = hasBareSplits(rules) ? "Press a gap to split a row there. " : "";
    const take = [{ label: `Take ${move ? spell(move.amount) : "the picked pins"}`, move }];
    if (position[pile] > MOST_PINS && !takesPins(rules)) {
      const row = position.length > 1 ? namePile(pile, "row") : "the row";
      return { buttons: [], inputs: { offset: `Split ${row} after this many pins` }, help: "" };
    }
    if (position[pile] > MOST_PINS) {
      const amount = position.length > 1 ? `take from ${namePile(pile, "row")}` : "take";
      return {
        buttons: [],
        inputs: { amount, offset: "with this many on their left" },
        help: split && "Take 0 to split.",
      };
    }
    if (!takesPins(rules)) return { buttons: [], inputs: {}, help: split };
    return { buttons: take, inputs: {}, help: `${split}Pick pins, then take them.` };
  },
  phrase(position, move) {
    const [row, parts] = [`the row of ${spell(position[move.pile])}`, partsOf(position[move.pile], move).map(spell)];
    if (move.amount === 0n) return { verb: VERBS.split, object: `${row} into ${parts.join(" and ")}`, isWhole: true };
    const object = `${spell(move.amount)} from ${row}, leaving ${parts.join(" and ") || "none of it"}`;
    return { verb: VERBS.take, object, isWhole: true };
  },
  ending: ({ rule }) => `There is no move left. ${whenStuck(rule)}`,
  nameStep: ({ amount }) => (amount > 0n ? `take ${spell(amount)}` : "split"),
  howToWin: ({ rule }, summary = "Leave rows whose nim-values XOR to 0.") =>
    rule === "normal" ? summary : "When the last move loses, nim-values do not say who wins.",
  pattern: {
    noun: "size",
    page: (rules, sight) =>
      rules.rule === "normal" ? gridPage("splitting", nimGame(rules), sight) : miserePage(rules, sight),
    blank: ({ start }) => blankBoxes("size of one row by itself", 0n, largest(start)),
  },
};
