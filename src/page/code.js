// A proved automaton, written out as a function that says who wins any start.

/**
 * @typedef {object} Automaton
 * @property {string[]} names
 * @property {bigint[]} places
 * @property {bigint} digit_count
 * @property {{outcome: string, next: bigint[]}[]} states
 */

const LINE_LENGTH = 96;

/** @type {(items: string[], indent: string) => string} a list's items, on as few lines as fit */
function wrap(items, indent) {
  const lines = [""];
  for (const item of items) {
    if (lines[lines.length - 1] && indent.length + lines[lines.length - 1].length + item.length >= LINE_LENGTH)
      lines.push("");
    lines[lines.length - 1] += `${item}, `;
  }
  return lines.map((line) => indent + line.trimEnd()).join("\n");
}

/**
 * The parts that every language needs. A game's names go only in the comment, since they may be a language's own words.
 * @param {Automaton} automaton
 * @param {string} rule
 * @param {string} brackets those of a list
 */
function partsOf({ names, places, states }, rule, [open, close]) {
  const indent = " ".repeat(8);
  const rows = states.map(({ next }) => open + next.join(", ") + close);
  const ending = `making the last move ${rule === "normal" ? "wins" : "loses"}`;
  return {
    about: `Whether the first player wins from the start (${names.join(", ")}), when ${ending}.`,
    places: wrap(places.toReversed().map(String), indent),
    next: wrap(rows, indent),
    outcomes: states.map(({ outcome }) => outcome).join(""),
  };
}

/** @type {(automaton: Automaton, rule: string) => string} */
function python(automaton, rule) {
  const { about, places, next, outcomes } = partsOf(automaton, rule, "[]");
  return `def first_player_wins(*numbers):
    """${about}"""
    assert len(numbers) == ${automaton.names.length} and all(0 <= number < 2**63 for number in numbers)
    places = [
${places}
    ]
    next_state = [
${next}
    ]
    state = 0
    for place in places:
        digits = 0
        for number in numbers:
            digits = digits * ${automaton.digit_count} + number // place
        numbers = [number % place for number in numbers]
        state = next_state[state][digits]
    return "${outcomes}"[state] == "W"
`;
}

/** @type {(automaton: Automaton, rule: string) => string} */
function cpp(automaton, rule) {
  const { about, places, next, outcomes } = partsOf(automaton, rule, "{}");
  return `#include <array>

// ${about}
// No number may be negative.
bool first_player_wins(std::array<long long, ${automaton.names.length}> numbers) {
    static const long long places[] = {
${places}
    };
    static const int next_state[][${automaton.states[0].next.length}] = {
${next}
    };
    int state = 0;
    for (long long place : places) {
        long long digits = 0;
        for (long long &number : numbers) {
            digits = digits * ${automaton.digit_count} + number / place;
            number %= place;
        }
        state = next_state[state][digits];
    }
    return "${outcomes}"[state] == 'W';
}
`;
}

/** @type {Record<string, (automaton: Automaton, rule: string) => string>} */
export const LANGUAGES = { python, cpp };
