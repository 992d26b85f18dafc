// Moves and problems in the page's own words, which name nothing from the API or the command line.

import { retry } from "./api.js";
import { button, make } from "./dom.js";
import { spell } from "./numbers.js";

/**
 * @import {Problem} from "./api.js"
 * @import {Kind} from "./kinds.js"
 * @import {Move, Position, Rules} from "./referee.js"
 * @import {Game} from "./state.js"
 *
 * @typedef {ReturnType<typeof verb>} Verb
 * @typedef {{verb: Verb, object: string, isWhole?: boolean}} Phrase
 *   A move in words, such as "take" and "3 from pile B". It is whole if it also says what the move leaves.
 */

export const MOST_NAMED = 9;

/** @type {Record<string, string>} */
export const SIGNS = { "+": "+", "*": "×", "-": "−", "/": "÷" };

/** @type {(button: string, ...forms: string[]) => Record<"button" | "present" | "gerund" | "past" | "preposition" | "result", string>} */
const verb = (button, present, gerund, past, preposition, result) => ({
  button,
  present,
  gerund,
  past,
  preposition,
  result,
});

export const VERBS = {
  take: verb("Take", "take", "taking", "took", "from", "leaving"),
  split: verb("Split", "split", "splitting", "split", "in", "leaving"),
  add: verb("+", "add", "adding", "added", "to", "making"),
  multiply: verb("×", "multiply by", "multiplying by", "multiplied by", "in", "making"),
  subtract: verb("−", "subtract", "subtracting", "subtracted", "from", "leaving"),
  divide: verb("÷", "divide by", "dividing by", "divided by", "in", "leaving"),
  move: verb("To", "move to", "moving to", "moved to", "in", ""),
  turn: verb("Turn", "turn", "turning", "turned", "in", ""),
};

/** @type {Record<string, string>} */
export const LAST_MOVE_RULES = { normal: "Making the last move wins", misere: "Making the last move loses" };
/** @type {Record<string, string>} */
export const TARGET_RULES = { normal: "Reaching the target wins", misere: "Reaching the target loses" };

/** @param {string} rule */
export const whenStuck = (rule) => `A player who cannot move ${rule === "misere" ? "wins" : "loses"}.`;

/** @type {[RegExp, string][]} What the service's sentences call things, and what the page does. */
const OWN_NAMES = [
  [/ \/race\b/g, " “Race”"],
  [/ \/splitting\b/g, " “Split rows”"],
  [/ \/custom\b/g, " “Your own game”"],
  [/,? or give (a name|numbers to take) as `\w+`/g, ""],
  [/`(target|ceiling|names|moves|piles)`/g, "the $1"],
  [/`?ends_when`?/g, "“The game ends when”"],
  [/`?loses_when`?/g, "the formula"],
  [/`/g, ""],
];

/**
 * A sentence of the service's, in the page's own names. What it quotes of the user's text stays as it was typed.
 * @type {(text: string, kind?: Kind) => string}
 */
export function reword(text, kind) {
  const rename = (/** @type {string} */ words) => OWN_NAMES.reduce((text, pair) => text.replace(...pair), words);
  // A quotation starts at an apostrophe that is not inside a word.
  return text.replace(/('(?:\\.|[^'\\])*')|(?:\w'?|[^'])+/g, (piece, quoted) =>
    quoted ? piece.replace(/\\(.)/g, unescaped) : rename(kind?.reword?.(piece) ?? piece),
  );
}

/** @type {(escape: string, letter: string) => string} The service writes a line's end in a quotation as `\n`. */
const unescaped = (escape, letter) => ({ n: " ↵ ", r: "", t: " ", "\\": "\\", "'": "'" })[letter] ?? escape;

/** @type {Record<string, string>} */
const TEMPORARY = {
  unreachable: "The service did not answer.",
  slow: "The service is taking a long time to answer.",
  overloaded: "The service is too busy just now.",
};

/** @param {string} text */
export const capitalise = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @type {(words: string[]) => string} what to put between some words: a semicolon if they have commas of their own */
const separator = (words) => (words.some((word) => word.includes(",")) ? "; " : ", ");

/** @param {string[]} words */
export const list = (words) => words.join(separator(words));

/**
 * The first few of a list, as "1, 3 or 4".
 * @param {string[]} words
 */
export function anyOf(words) {
  const named = words.length > MOST_NAMED ? [...words.slice(0, MOST_NAMED), "others"] : words;
  return named.length < 2 ? named.join() : `${named.slice(0, -1).join(separator(named))} or ${named.at(-1)}`;
}

/**
 * Piles have letters, from A to Z and on to AA, so that a number always means a size.
 * @param {number} pile counts from 0
 */
export function namePile(pile, noun = "pile") {
  const letter = (/** @type {number} */ index) => String.fromCharCode(65 + index);
  return `${noun} ${pile < 26 ? "" : letter(Math.floor(pile / 26) - 1)}${letter(pile % 26)}`;
}

/** @type {(rules: Rules, position: Position, move: Move, form: keyof Verb) => string} such as "took 3 from pile B" */
export function nameMove({ kind }, position, move, form) {
  const { verb, object } = kind.phrase(position, move);
  return `${verb[form]} ${object}`;
}

/** @param {{from: bigint, to: bigint}} range */
export const nameRange = ({ from, to }) => (from === to ? spell(from) : `${spell(from)} to ${spell(to)}`);

/** @type {(ranges: {from: bigint, to: bigint}[]) => string[]} two neighbours are named one by one */
export const nameRanges = (ranges) =>
  ranges.flatMap((range) => (range.to === range.from + 1n ? [spell(range.from), spell(range.to)] : nameRange(range)));

/** @param {{from: bigint, to: bigint}[]} ranges */
export const listRanges = (ranges) => list(nameRanges(ranges));

/**
 * With the game, if it is about its set-up.
 * @type {(problem: Problem, game?: Pick<Game, "kind" | "setup">) => string}
 */
export function explain({ code, field, reason, message, isTemporary }, game) {
  if (isTemporary) return TEMPORARY[code] ?? "The service failed to answer.";
  if (reason === "size") return "The answer is too long to send.";
  const cause = game?.kind.ifTooLarge?.(game.setup);
  if (code === "too_hard" && message.includes("too many moves leave several piles"))
    return "This pile can be split in too many ways to go through. Try smaller numbers.";
  if (code === "too_hard") {
    const lacking = reason === "time" ? "time" : "memory";
    const advice = `${cause ? `${cause} Otherwise try` : "Try"} smaller numbers or fewer moves.`;
    return `This is too hard to prove in the ${lacking} that the service has. ${advice}`;
  }
  const index = field?.match(/\[(\d+)\]$/)?.[1];
  const subject = index ? `item ${Number(index) + 1} ` : "this ";
  const fault = capitalise(reword(/^(is|has|stands) /.test(message) ? subject + message : message, game?.kind));
  // An overflow in play has no code of its own, but it names the limit.
  const isOverflow = field === "moves" && message.includes("2^63");
  return isOverflow && cause ? `${fault}. ${cause}` : `${fault}.`;
}

/**
 * A problem's message, with a Retry button if that could help.
 * @param {Problem} problem
 * @param {Game} [game]
 */
export function report(problem, game) {
  return [
    make("span", { class: "error" }, explain(problem, game)),
    problem.isTemporary && button({ class: "retry" }, retry, "Retry"),
  ];
}
