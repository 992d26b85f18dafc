// Moves and problems in the page's own words, which name nothing from the API or the command line.

import { retry } from "./api.js";
import { button, make } from "./dom.js";
import { spell } from "./numbers.js";

/**
 * @import {Problem} from "./api.js"
 * @import {Range, Rules} from "./referee.js"
 * @import {Move} from "./state.js"
 */

export const MOST_NAMED = 9;

/** @type {Record<string, string>} */
const TEMPORARY = {
  unreachable: "The service did not answer.",
  slow: "The service is taking a long time to answer.",
  overloaded: "The service is too busy just now.",
};

/**
 * The first few of a list, as "1, 3 or 4".
 * @param {string[]} words
 */
export function anyOf(words) {
  const named = words.length > MOST_NAMED ? [...words.slice(0, MOST_NAMED), "others"] : words;
  return new Intl.ListFormat("en-GB", { type: "disjunction" }).format(named);
}

/** @type {(rules: Rules, move: Move) => string} what follows a move's verb, such as "3" or "3 from pile 2" */
export const nameMove = ({ kind }, { pile, amount }) =>
  spell(amount) + (kind === "piles" ? ` from pile ${pile + 1}` : "");

/** @param {Range} range */
export const nameRange = ({ from, to }) => (from === to ? spell(from) : `${spell(from)} to ${spell(to)}`);

/** @param {Problem} problem */
export function explain({ code, field, reason, message, isTemporary }) {
  if (isTemporary) return TEMPORARY[code] ?? "The service failed to answer.";
  if (code === "empty") return message;
  if (code === "too_hard") {
    const lacking = reason === "time" ? "time" : "memory";
    return `This is too hard to prove in the ${lacking} that the service has. Try smaller numbers or fewer moves.`;
  }
  // The API's text starts with its name for the field, as in "moves[2]: is empty". The form shows the field instead.
  let text = field && message.startsWith(`${field}: `) ? message.slice(field.length + 2) : message;
  const index = field?.match(/\[(\d+)\]$/)?.[1];
  if (/^(is|has|stands) /.test(text)) text = `${index ? `item ${Number(index) + 1}` : "this"} ${text}`;
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}

/**
 * A problem's message, with a Retry button if that could help.
 * @param {Problem} problem
 */
export function report(problem) {
  return [
    make("span", { class: "error" }, explain(problem)),
    problem.isTemporary && button({ class: "retry" }, retry, "Retry"),
  ];
}
