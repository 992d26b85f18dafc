// Races to a target, up by adding and multiplying, or down by subtracting and dividing.

import { attempt, need } from "../api.js";
import { blankRow, findEndings, lowestOf, rowPage } from "../endings.js";
import { tableOf } from "../grid.js";
import { largest, least, share, spell, sum, toRanges } from "../numbers.js";
import { drawBar } from "../pictures.js";
import { readNumber, readOpenPiles, readPiles, toMove, writePiles } from "../referee.js";
import { SIGNS, TARGET_RULES, VERBS, list, listRanges, namePile, whenStuck } from "../words.js";
import { listed, upTo } from "./listed.js";

/**
 * @import {Edge, Row} from "../endings.js"
 * @import {Kind} from "../kinds.js"
 * @import {Move, Position, Range, Rules} from "../referee.js"
 */

/** The API's own limits. */
const MOST_MOVES = 100_000;
const LARGEST_AMOUNT = 2n ** 32n - 1n;

const MOST_TOTALS_TO_SAY = 20;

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

/**
 * No game from a total beyond this ends within the four moves that exams ask about. At best the winner's two moves are
 * the longest that there are, and the loser's two are the shortest. Nothing if a player may be stuck at any total.
 * @type {(rules: Rules) => bigint | undefined}
 */
function farthestExamTotal(rules) {
  const { ranges, start, target, setup } = rules;
  const isUp = goesUp(rules);
  // The ranges ascend, with those that add or subtract first.
  const [{ sign, from: amount }] = ranges;
  if (sign === "/" && setup.division === "exact") return undefined;

  /**
   * The farthest from which a move gets there.
   * @type {(total: bigint, sign: string | undefined, amount: bigint) => bigint}
   */
  function before(total, sign, amount) {
    if (sign === "+") return total - amount;
    if (sign === "-") return total + amount;
    return sign === "*" ? total / amount : (total + 1n) * amount;
  }
  const shortest = (/** @type {bigint} */ total) => before(total, sign, amount);
  const longest = (/** @type {bigint} */ total) =>
    (isUp ? least : largest)(ranges.map((range) => before(total, range.sign, range.to)));

  // A countdown also ends when every pile is too small for a move.
  const end = isUp ? target : largest([target, BigInt(start.length) * amount]);
  const totals = [shortest(longest(shortest(longest(end)))), longest(shortest(longest(shortest(end))))];
  return (isUp ? least : largest)(totals);
}

/** @type {(rules: Rules) => Row & {edge: Edge}} the starts of the pile that was left open, or else of the last one */
function row(rules) {
  const { setup, start, target, unknown } = rules;
  const pile = unknown ?? start.length - 1;
  const others = start.toSpliced(pile, 1);
  /** @type {Record<string, string | boolean>} */
  const fields = { ...setup, ...(others.length > 0 && { other_piles: writePiles(others) }) };
  delete fields.piles;

  const typed = unknown === undefined ? start[pile] : undefined;
  const finish = target - sum(others);
  const farthest = farthestExamTotal(rules);
  /** @type {Edge} */
  const edge = {
    near: largest([lowestOf({ start: typed }), goesUp(rules) ? finish - 1n : finish + 1n]),
    goesUp: goesUp(rules),
    far: farthest === undefined ? undefined : farthest - sum(others),
  };
  return {
    table: tableOf("race", fields),
    edge,
    name: unknown !== undefined ? "S" : others.length > 0 ? `start of ${namePile(pile)}` : "start",
    fixed: start.flatMap((size, index) => (index === pile ? [] : `${namePile(index)} at ${spell(size)}`)).join(" and "),
    start: typed,
    // Once another pile has changed, the position is no longer in the row.
    sizesIn: (position) =>
      position.length > 0 && `${position.toSpliced(pile, 1)}` === `${others}` ? [position[pile]] : [],
    pilesWith: (size) => writePiles(start.with(pile, size)),
  };
}

/** @type {(rules: Rules) => string | undefined} for a race of one pile, such as "…: 1, 12, 23, … 89" */
function totalsToSay(rules) {
  const [start] = rules.start;
  const starts = row(rules);
  const endings = attempt(() => findEndings(starts, starts.edge)).value;
  if (!endings) return undefined;
  const losing = endings.losing.flatMap(({ from, to }) =>
    Array.from({ length: Number(to - from) + 1 }, (_, index) => from + BigInt(index)),
  );
  const totals = losing.filter((size) => (goesUp(rules) ? size > start : size < start));
  if (totals.length === 0 || isReached(rules, rules.start)) return undefined;
  const ranges = toRanges(totals);
  if (!goesUp(rules)) for (const sizes of [totals, ranges]) sizes.reverse();

  const isEven =
    totals.length > 5 && totals.every((size, index) => size === totals[0] + BigInt(index) * (totals[1] - totals[0]));
  const named = isEven
    ? list([...totals.slice(0, 3).map(spell), `… ${spell(totals[totals.length - 1])}`])
    : (ranges.length > MOST_TOTALS_TO_SAY ? "… " : "") + listRanges(ranges.slice(-MOST_TOTALS_TO_SAY));
  const isWhole = endings.tried.from <= start && start <= endings.tried.to;
  return `The ${isWhole ? "" : "last "}totals to say, since whoever must move from them loses: ${named}.`;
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
      help: "One pile `0`, or two `7, 31`. For an exam task, leave one open: `7, S`.",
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
  read({ target, moves, ...setup }) {
    const { start, unknown } = readOpenPiles(setup.piles, readPiles);
    // No route echoes the moves. But one step from the target they are all legal, and all end the game.
    // The question is posted, because in a query a space that the user typed would be read as a +.
    /** @type {(piles: bigint, target: bigint) => any} */
    const oneStep = (piles, target) =>
      need({ path: "race", fields: { piles, target, moves, max_options: MOST_MOVES }, isPosted: true });
    const up = oneStep(1n, 2n);
    const { options } = up.game_over ? oneStep(LARGEST_AMOUNT + 1n, LARGEST_AMOUNT) : up;
    /** @type {Move[]} */
    const all = options.map(toMove);
    const amountsOf = (/** @type {string} */ sign) => all.flatMap((move) => (move.sign === sign ? move.amount : []));
    const ranges = Object.keys(VERBS_BY_SIGN).flatMap((sign) => signed(sign, amountsOf(sign)));
    return { start, unknown, target: readNumber(target, "target"), ranges, complete: true };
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
  howToWin: (rules) => (rules.start.length === 1 ? totalsToSay(rules) : undefined),
  nameStep: ({ sign, amount }) => SIGNS[sign] + spell(amount),
  row,
  pattern: { noun: "size", page: (rules, sight) => rowPage(row(rules), sight), blank: (rules) => blankRow(row(rules)) },
};
