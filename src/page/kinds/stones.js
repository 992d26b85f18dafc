// Taking stones, from one pile or from several.

import { need, refusal, unless } from "../api.js";
import { blankBoxes } from "../blank.js";
import { gridPage } from "../grid.js";
import { count, largest, share, spell, sum } from "../numbers.js";
import { drawBar, drawStones } from "../pictures.js";
import { legalMoves, readMoves, readNumber, readPiles } from "../referee.js";
import { LAST_MOVE_RULES, VERBS, namePile, whenStuck } from "../words.js";
import { isAmong, listed, upTo } from "./listed.js";

/**
 * @import {Field, Kind} from "../kinds.js"
 * @import {Move, Position, Rules} from "../referee.js"
 */

/** A larger pile is drawn as a bar. */
const MOST_STONES = { alone: 120n, amongOthers: 30n };
/** The game tree gives distances for about this many positions at once, and for many more only after a wait. */
const MOST_RANKED_POSITIONS = 200_000;
/** The API's own limits. */
const MOST_RANGES = 100_000;
const LARGEST_WRITTEN_MOVE = 2n ** 63n - 1n;

/** @type {Omit<Field, "first">} */
const MOVES = {
  label: "A move may take",
  help: "Numbers `1, 3, 4`, a range `1..100`, any number `1..`, or a family: `squares`, `primes`, `powers_of_2`.",
  ifEmpty: "Type how many stones a move may take, such as 1, 3, 4",
};
const RULE = { label: "How it ends", choices: { last_stone_loses: "Taking the last stone loses", ...LAST_MOVE_RULES } };

/** @type {(rule: string) => string} */
const ifStuck = (rule) =>
  rule === "last_stone_loses" ? "If stones are left, a player who cannot move loses." : whenStuck(rule);

/** @type {(rules: Rules, position: Position, move: Move) => boolean | undefined} */
function isLegal({ setup: { moves }, ranges, complete }, position, move) {
  const { pile, amount } = move;
  if (amount > position[pile]) return false;
  if (complete || ranges.some(({ to }) => amount <= to)) return isAmong(ranges, move);
  // A family may have too many members below this move to list. Adding every smaller number makes one range of them.
  // Steps, as in 1,3,...,999, allow nothing to be added, but they are few enough to list.
  const widened = `1..${amount - 1n}; ${moves.replace(/[[\]{}()]/g, "")}`;
  const list =
    (amount <= LARGEST_WRITTEN_MOVE && unless(["invalid_input"], () => need(legalMoves(widened, amount, 1)))) ||
    unless(["too_hard"], () => need(legalMoves(moves, amount, MOST_RANGES)));
  return list?.complete ? isAmong(list.ranges, move) : undefined;
}

/** @type {Kind} */
export const stones = {
  name: "stones",
  title: "Take stones",
  about: ({ rule }) => `Two players take turns removing stones from one pile. ${ifStuck(rule)}`,
  fields: {
    n: {
      label: "Stones in the pile",
      first: "18",
      help: "Up to 10,000 digits: try `1e18` or `10^100`.",
      ifEmpty: "Type the number of stones, such as 21",
    },
    moves: { ...MOVES, first: "1, 3, 4" },
    rule: { ...RULE, first: "last_stone_loses" },
  },
  read({ n, moves }) {
    const start = [readNumber(n)];
    return { start, ...readMoves(moves, start[0]) };
  },

  ask: (setup, most) => ({ path: "stones", fields: { ...setup, max_winning_moves: most } }),
  positionField: "n",
  ranking: { path: "stones/analysis", fields: { max_line: 0 } },
  strategy: ({ setup: { moves, rule } }) => ({ path: "stones/strategy", fields: { moves, rule } }),

  ...listed({ "": VERBS.take }),
  movesOn: ({ ranges }, position, pile) => upTo(ranges, position[pile]),
  isLegal,
  leaves: (_, size, { amount }) => [size - amount],
  progress: ({ start }, position) => 1 - share(sum(position), sum(start)),

  unit: (_, size) => `${size === 1n ? "stone" : "stones"} left`,
  draw(rules, scene) {
    const atFirst = rules.start[scene.pile];
    const most = rules.start.length > 1 ? MOST_STONES.amongOthers : MOST_STONES.alone;
    return atFirst <= most ? drawStones(rules, scene) : drawBar(share(scene.position[scene.pile], atFirst));
  },
  ending({ start, rule }, position) {
    const left = sum(position);
    if (sum(start) === 0n) return "There are no stones to take, so the rule decides at once.";
    if (left === 0n) return `Taking the last stone ${rule === "normal" ? "wins" : "loses"}.`;
    return `No move fits the ${count(left, "stone")} left. ${whenStuck(rule)}`;
  },
  nameStep: ({ amount }) => `take ${spell(amount)}`,
  howToWin: (_, summary) => summary,
  fact: ({ rule }, { verdict }) => rule === "last_stone_loses" && `Timus 1087 would print ${verdict}.`,
  pattern: {
    noun: "size",
    page: ({ setup: { moves, rule } }, sight) => gridPage("stones", { moves, rule }, sight),
    blank: ({ start }) => blankBoxes("size of the pile", 0n, start[0]),
  },
};

/** @type {(rules: Rules) => Record<string, string | boolean>} the nim-values decide several piles */
const nimGame = ({ setup: { moves, rule } }) => ({ moves, rule, include_nim_values: true });

/** @type {Kind} */
export const piles = {
  ...stones,
  name: "piles",
  title: "Several piles",
  about: ({ rule }) => `Two players take turns choosing a pile and removing stones from it. ${ifStuck(rule)}`,
  fields: {
    piles: {
      label: "Stones in each pile",
      first: "3, 4, 5",
      help: "One number for each pile, such as `3, 4, 5`.",
      ifEmpty: "Type the number of stones in each pile, such as 3, 4, 5",
    },
    moves: { ...MOVES, first: "1.." },
    rule: { ...RULE, first: "normal" },
  },
  read({ piles, moves, rule }) {
    const start = readPiles(piles);
    if (rule === "last_stone_loses" && start.length > 1 && readMoves(moves, 1n).ranges.length === 0)
      throw refusal("With several piles, this rule needs the move 1. Choose one about the last move", "rule");
    return { start, ...readMoves(moves, largest(start)) };
  },

  ask: (setup, most) => ({ path: "stones/piles", fields: { ...setup, max_winning_moves: most } }),
  positionField: "piles",
  ranking: { path: "stones/piles/analysis", fields: { include_distance: true } },
  isRankable: (position) => position.reduce((ways, size) => ways * Number(size + 1n), 1) <= MOST_RANKED_POSITIONS,
  strategy: (rules) => ({ path: "stones/strategy", fields: nimGame(rules) }),

  chooser: (_, position, pile) => position.length > 1 && namePile(pile),
  howToWin({ rule, ranges }, summary) {
    const leaveZero = "Leave piles whose nim-values XOR to 0.";
    if (rule === "normal") return summary ? `${leaveZero} For a pile by itself: ${summary}` : leaveZero;
    // Without the move 1, the rule about the last stone allows only one pile, and nim-values do not decide it.
    if (rule === "last_stone_loses" && ranges[0]?.from !== 1n) return undefined;
    return `${leaveZero} The losing rule has one exception: if no nim-value above 1 would remain, leave an XOR of 1.`;
  },
  fact: ({ rule }, { nim_sum: xor, nim_values: values }) =>
    `At the start, the XOR of the piles’ nim-values is ${spell(xor)}` +
    (rule !== "normal" && largest(values) <= 1n ? ", and none is above 1." : "."),
  pattern: {
    noun: "size",
    page: (rules, sight) => gridPage("stones", nimGame(rules), sight),
    blank: ({ start }) => blankBoxes("size of one pile by itself", 0n, largest(start)),
  },
};
