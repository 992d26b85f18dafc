// The little that the page knows of a written game's set-up, without reading its rules.

import { need } from "../../api.js";

/**
 * @import {Fields} from "../../api.js"
 * @import {Setup} from "../../kinds.js"
 * @import {Position, Rules} from "../../referee.js"
 */

/** @type {(setup: Setup) => {all: string[], free: string[]}} The free names are those that have no first value. */
export function namesOf({ names }) {
  // A first value may have commas of its own, inside brackets.
  const brackets = /[([][^()[\]]*[)\]]/;
  while (brackets.test(names)) names = names.replace(brackets, "");
  const items = names.split(/[,;]/).filter((item) => item.trim());
  const all = items.map((item) => item.split("=")[0].trim());
  return { all, free: all.filter((_, index) => !items[index].includes("=")) };
}

/** @type {(rules: Rules) => boolean} whether a move's result is written as a list of piles */
export const canSplit = ({ setup }) => /(^|[,;\n])\s*\[/.test(setup.moves);

/** @type {(setup: Setup) => Fields} */
export const gameOf = (setup) => Object.fromEntries(Object.entries(setup).filter(([name]) => name !== "piles"));

/**
 * Asks about some piles as if the only move took a whole pile away, which needs no search.
 * @type {(fields: Fields) => {piles: Position, nim_values: bigint[]}} A pile that is over has the nim-value 0.
 */
export const withoutSearch = (fields) =>
  need({ path: "custom", fields: { ...fields, moves: "[]", max_options: 0, include_nim_values: true } });
