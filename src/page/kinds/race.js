// Races to a target, up by adding and multiplying, or down by subtracting and dividing.

import { need } from "../api.js";
import { racePage } from "../endings.js";
import { share, spell, sum, toRanges } from "../numbers.js";
import { drawBar } from "../pictures.js";
import { readNumber, readPiles, toMove } from "../referee.js";
import { TARGET_RULES, VERBS, namePile, whenStuck } from "../words.js";
import { listed, upTo } from "./listed.js";

/**
 * @import {Kind} from "../kinds.js"
 * @import {Move, Position, Range, Rules} from "../referee.js"
 */

/** The API's own limits. */
const MOST_MOVES = 100_000;
const LARGEST_AMOUNT = 2n ** 32n - 1n;

const VERBS_BY_SIGN = { "+": VERBS.add, "*": VERBS.multiply, "-": VERBS.subtract, "/": VERBS.divide };

/** @type {(sign: string, amounts: bigint[]) => Range[]} */
const signed = (sign, amounts) => toRanges(amounts).map((range) => ({ sign, ...range }));

/** @type {(rules: Rules) => boolean} */
const goesUp = ({ ranges }) => ranges[0].sign === "+" || ranges[0].sign === "*";

/** @type {(rules: Rules, position: Position) => boolean} */
const isReached = (rules, position) => (goesUp(rules) ? sum(position) >= rules.target : sum(position) <= rules.target);

/** @type {(rules: Rules, position: Position, pile: number) => Range[]} a move must change its pile */
function movesOn(rules, position, pile) {
  const { division } = rules.setup;
  const size = position[pile];
  if (isReached(rules, position)) return [];
  return rules.ranges.flatMap((range) => {
    if (range.sign === "+") return range;
    if (range.sign === "-") return upTo([range], size);
    if (size <= (division === "up" ? 1n : 0n)) return [];
    if (division !== "exact") return range;
    const amounts = Array.from({ length: Number(range.to - range.from) + 1 }, (_, index) => range.from + BigInt(index));
    return signed(
      "/",
      amounts.filter((amount) => size % amount === 0n),
    );
  });
}

/** @type {Kind} */
export const race = {
  name: "race",
  title: "Race",
  about: ({ moves, rule }) =>
    "Two players take turns changing one pile, until the total reaches the target or goes past it." +
    (/(^|[,;])\s*[-−–/÷]/.test(moves) ? ` ${whenStuck(rule)}` : ""),
  fields: {
    piles: {
      label: "Start from",
      first: "1",
      help: "One pile `0`, or two `7, 31`.",
      ifEmpty: "Type the number to start from, such as 0",
    },
    target: { label: "The target", first: "50", ifEmpty: "Type the total to reach, such as 100" },
    moves: {
      label: "The moves",
      first: "+1, +2, *2",
      help: "Going up `+1..10` or `+1, *2`, or going down `-3, /2`.",
      ifEmpty: "Type the moves, such as +1, *2",
    },
    division: {
      label: "A division",
      first: "down",
      choices: { down: "Rounds down", up: "Rounds up", exact: "Must be exact" },
      isShown: ({ moves }) => /[/÷]/.test(moves),
    },
    ceiling: { label: "A total above this loses (optional)", first: "" },
    rule: { label: "How it ends", first: "normal", choices: TARGET_RULES },
  },
  read({ piles, target, moves }) {
    // No route echoes the moves. But one step from the target they are all legal, and all end the game.
    // The question is posted, because in a query a space that the user typed would be read as a +.
    /** @type {(piles: bigint, target: bigint) => any} */
    const oneStep = (piles, target) =>
      need({ path: "race", fields: { piles, target, moves, max_options: MOST_MOVES }, isPosted: true });
    const [start, up] = [readPiles(piles), oneStep(1n, 2n)];
    const { options } = up.game_over ? oneStep(LARGEST_AMOUNT + 1n, LARGEST_AMOUNT) : up;
    /** @type {Move[]} */
    const all = options.map(toMove);
    const amountsOf = (/** @type {string} */ sign) => all.flatMap((move) => (move.sign === sign ? move.amount : []));
    const ranges = Object.keys(VERBS_BY_SIGN).flatMap((sign) => signed(sign, amountsOf(sign)));
    return { start, target: readNumber(target, "target"), ranges, complete: true };
  },

  ask: (setup, most) => ({ path: "race", fields: { ...setup, max_options: most } }),
  positionField: "piles",
  ranking: { path: "race", fields: { include_distance: true } },

  ...listed(VERBS_BY_SIGN),
  movesOn,
  leaves({ setup: { division } }, size, { sign, amount }) {
    if (sign === "/") return [(division === "up" ? size + amount - 1n : size) / amount];
    return [sign === "*" ? size * amount : sign === "+" ? size + amount : size - amount];
  },
  progress: ({ start, target }, position) => share(sum(position) - sum(start), target - sum(start)),

  chooser: (_, position, pile) => position.length > 1 && namePile(pile),
  unit: ({ target }) => `on the way to ${spell(target)}`,
  total: ({ target }, position) => `${spell(sum(position))} in all, on the way to ${spell(target)}`,
  draw: (rules, { position, pile }) => drawBar(share(position[pile], goesUp(rules) ? rules.target : sum(rules.start))),
  ending(rules, position) {
    const { rule, setup } = rules;
    if (setup.ceiling && sum(position) > readNumber(setup.ceiling)) return `A total above ${setup.ceiling} loses.`;
    return isReached(rules, position) ? `${TARGET_RULES[rule]}.` : `There is no move left. ${whenStuck(rule)}`;
  },
  pattern: { noun: "size", page: (rules, sight) => racePage(rules, goesUp(rules), sight) },
};
