// The winner's plan: one reply to every move that the other player can make. It grows a move at a time, so that one
// too large to show still answers every opening.

import { count, spell } from "./numbers.js";
import { after, rank, rankAll } from "./referee.js";

/**
 * @import {Option, Position, Rules} from "./referee.js"
 *
 * @typedef {object} Branch A move, with those that follow it in the plan.
 * @property {string} words
 * @property {Position} position
 * @property {boolean} [isLast] Whether it ends the game.
 * @property {Branch[]} next
 *
 * @typedef {{root: Branch, lines: string[][], players: string[], winner: number}} Plan Each line starts with the start.
 */

/** A plan stops before it has more lines than this, or more moves in a line. */
const MOST_LINES = 300;
const MOST_MOVES = 40;
/** How many of the loser's moves are asked for at once. It is more than fit, since equal piles repeat their moves. */
const MOST_ASKED = 4 * MOST_LINES;

/** @type {(rules: Rules, winner: number) => {note: string, plan?: Plan}} `winner` is 0 for the first player */
export function findPlan(rules, winner) {
  const { kind, start } = rules;
  const distance = rank(rules, start)?.distance;
  if (distance === undefined) return { note: "The plan is too hard to work out here. Try smaller numbers." };
  if (distance === 0n) return { note: "The game is already over, so there is nothing to plan." };

  /** @type {Branch} */
  const root = { words: namePosition(start), position: start, next: [] };
  let tips = [root];
  let lineCount = 1;
  let turn = 0;
  let hasAllOpenings = true;
  for (; tips.length > 0; turn++) {
    const isWinners = turn % 2 === winner;
    if (!isWinners && turn >= MOST_MOVES) break;
    const most = isWinners ? 1 : Math.floor(MOST_ASKED / tips.length);
    const positions = tips.map(({ position }) => position);
    const advice = rankAll(rules, positions, most);
    const grown = advice.map(({ options }, index) => branchesOf(rules, positions[index], options));
    const isCut = !isWinners && advice.some(({ isCut }) => isCut);
    lineCount += grown.flat().length - tips.length;
    // The loser's first moves are shown however many they are.
    if (!isWinners && turn >= 2 && (isCut || lineCount > MOST_LINES)) break;
    if (isCut) hasAllOpenings = false;
    for (const [index, tip] of tips.entries()) tip.next = grown[index];
    tips = grown.flat().filter(({ isLast }) => !isLast);
  }

  const lines = linesOf(root);
  const sentences = [
    `The ${winner ? "second" : "first"} player’s moves are in bold.`,
    hasAllOpenings
      ? "They answer every move that the other can make."
      : `They answer only the best ${spell(MOST_ASKED)} of the other’s first moves.`,
    tips.length > 0
      ? `Best play lasts ${count(distance, "move")}, and only the first ${turn} of each game fit here.`
      : `That makes ${count(lines.length, "game")}.`,
  ];
  const players = kind.players ?? ["First player", "Second player"];
  return { note: sentences.join(" "), plan: { root, lines, players, winner } };
}

/** @param {Position} piles */
function namePosition(piles) {
  if (piles.length > 1) return `(${piles.map(spell).join(", ")})`;
  return piles.length > 0 ? spell(piles[0]) : "nothing";
}

/** @type {(rules: Rules, from: Position, options: Option[]) => Branch[]} */
function branchesOf(rules, from, options) {
  // A move on either of two equal piles may read the same, and is then written once.
  /** @type {Map<string, Branch>} */
  const branches = new Map();
  for (const option of options) {
    const position = after(rules, from, option);
    const words = `${rules.kind.nameStep(option)} → ${namePosition(position)}`.trim();
    branches.set(`${words} ${position}`, { words, position, isLast: option.distance === 1n, next: [] });
  }
  return [...branches.values()];
}

/** @type {(branch: Branch) => string[][]} */
const linesOf = ({ words, next }) => (next.length > 0 ? next.flatMap(linesOf) : [[]]).map((line) => [words, ...line]);
