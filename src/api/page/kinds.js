// The three kinds of game that the page offers: their routes, their words, and some examples.
// In a line of help, backticks mark what could be typed.

/**
 * @typedef {keyof typeof KINDS} Kind
 * @typedef {{size: string, moves: string, rule: string}} Setup The form's three fields, as they were typed.
 */

const TAKING = {
  verbs: { button: "Take", present: "take", gerund: "taking", past: "took" },
  moves: {
    label: "A move may take",
    help: "Numbers `1, 3, 4`, a range `1..100`, any number `1..`, or a family: `squares`, `primes`, `powers_of_2`.",
    ifEmpty: "Type how many stones a move may take, such as 1, 3, 4.",
  },
};
const LAST_MOVE_RULES = { normal: "Making the last move wins", misere: "Making the last move loses" };

export const KINDS = {
  stones: {
    ...TAKING,
    path: "stones",
    sizeField: "n",
    about: "Two players take turns removing stones from one pile.",
    size: {
      label: "Stones in the pile",
      help: "Up to 10,000 digits: try `1e18` or `10^100`.",
      ifEmpty: "Type the number of stones, such as 21.",
    },
    rules: { last_stone_loses: "Taking the last stone loses", ...LAST_MOVE_RULES },
    first: { size: "18", moves: "1, 3, 4", rule: "last_stone_loses" },
  },
  piles: {
    ...TAKING,
    path: "stones/piles",
    sizeField: "piles",
    about: "Two players take turns choosing a pile and removing stones from it.",
    size: {
      label: "Stones in each pile",
      help: "One number for each pile, such as `3, 4, 5`.",
      ifEmpty: "Type the number of stones in each pile, such as 3, 4, 5.",
    },
    rules: LAST_MOVE_RULES,
    first: { size: "3, 4, 5", moves: "1..", rule: "normal" },
  },
  multiplication: {
    verbs: { button: "×", present: "multiply by", gerund: "multiplying by", past: "multiplied by" },
    path: "multiplication",
    sizeField: "n",
    about: "Starting from 1, Stan and Ollie take turns multiplying, until the product reaches the target.",
    size: {
      label: "The target",
      help: "Up to 10,000 digits: try `1e18` or `10^100`.",
      ifEmpty: "Type the number to reach, such as 1000.",
    },
    moves: {
      label: "A move may multiply by",
      help: "Numbers `2, 3, 10`, or a range `2..9`.",
      ifEmpty: "Type the multipliers, such as 2..9.",
    },
    rules: { normal: "Reaching the target wins", misere: "Reaching the target loses" },
    first: { size: "1000", moves: "2..9", rule: "normal" },
  },
};

export const EXAMPLES = {
  "The game of 21": "?game=stones&n=21&moves=1..3&rule=last_stone_loses",
  Nim: "?game=piles&piles=1,3,5,7&moves=1..&rule=normal",
  "Subtract a square": "?game=stones&n=75&moves=squares&rule=normal",
  "Race to 1,000": "?game=stones&n=1000&moves=1..100&rule=normal",
  "A late pattern": "?game=stones&n=400&moves=1,8,22,23&rule=normal",
  "A googol of stones": "?game=stones&n=10^100&moves=1,3,4&rule=normal",
  "Stan and Ollie": "?game=multiplication&n=34012226",
};
