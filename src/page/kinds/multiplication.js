// Multiplying up to a target. The position is one number, the product.

import { need } from "../api.js";
import { bandsPage } from "../bands.js";
import { blankBands } from "../blank.js";
import { log10, spell, toRanges } from "../numbers.js";
import { drawBar } from "../pictures.js";
import { TARGET_RULES, VERBS } from "../words.js";
import { listed } from "./listed.js";

/** @import {Kind} from "../kinds.js" */

/** @type {Kind} */
export const multiplication = {
  name: "multiplication",
  title: "Multiply",
  about: () => "Starting from 1, Stan and Ollie take turns multiplying, until the product reaches the target.",
  fields: {
    n: {
      label: "The target",
      first: "1000",
      help: "Up to 10,000 digits: try `1e18` or `10^100`.",
      ifEmpty: "Type the number to reach, such as 1000",
    },
    moves: {
      label: "A move may multiply by",
      first: "2..9",
      help: "Numbers `2, 3, 10`, or a range `2..9`.",
      ifEmpty: "Type the multipliers, such as 2..9",
    },
    rule: { label: "How it ends", first: "normal", choices: TARGET_RULES },
  },
  read({ n, moves }) {
    // A game that starts at its target is over at once, so this only checks the fields and echoes the target.
    const target = need({ path: "multiplication", fields: { n, p: n, moves } }).n;
    // No route echoes the multipliers. But if the target is 2, they all win.
    const multipliers = need({ path: "multiplication", fields: { n: 2, moves } }).winning_moves;
    return { start: [1n], target, ranges: toRanges(multipliers), complete: true };
  },

  ask: (setup) => ({ path: "multiplication", fields: setup }),
  positionField: "p",
  ranking: { path: "multiplication/analysis", fields: { max_line: 0 } },

  ...listed({ "": VERBS.multiply }),
  movesOn: ({ target, ranges }, [product]) => (product < target ? ranges : []),
  leaves: (_, product, { amount }) => [product * amount],
  progress: ({ target }, [product]) => Math.min(1, log10(product) / log10(target)),

  players: ["Stan", "Ollie"],
  unit: ({ target }) => `on the way to ${spell(target)}`,
  draw: (rules, { position }) => drawBar(multiplication.progress(rules, position)),
  ending: ({ rule }) => `${TARGET_RULES[rule]}.`,
  nameStep: ({ amount }) => `×${spell(amount)}`,
  pattern: { noun: "product", page: bandsPage, blank: ({ target }) => blankBands(target) },
};
