// The pattern of a race: the sizes that its last pile could start with, listed by how the game then ends.

import { attempt, need } from "./api.js";
import { make } from "./dom.js";
import { grid, tableOf } from "./grid.js";
import { largest, spell, sum, toRanges } from "./numbers.js";
import { namePile, nameRanges, report, separator } from "./words.js";

/**
 * @import {Page, Sight} from "./pattern.js"
 * @import {Rules} from "./referee.js"
 */

const MOST_LISTED = 1000n;
/** A game that a player's later move ends is only listed as won. */
const ORDINALS = ["first", "second", "third", "fourth", "fifth"];

/** @type {(rules: Rules, goesUp: boolean, sight: Sight) => Page} */
export function racePage({ setup, start, target }, goesUp, sight) {
  const [others, pile] = [start.slice(0, -1), start.length - 1];
  const fields = { ...setup, ...(pile > 0 && { other_piles: others.join() }) };
  Reflect.deleteProperty(fields, "piles");
  // Once another pile has changed, the position in play is no longer in this table.
  const isInTable = others.every((size, index) => size === sight.position[index]);
  const place = sight.place ?? { at: (isInTable ? sight.position : start)[pile] };
  // The list has the games that are not yet over, or as many as fit of those nearest the end.
  const finish = target - sum(others);
  const from = largest([0n, goesUp ? finish - MOST_LISTED : finish + 1n]);
  const end = goesUp ? finish : start[pile] < from + MOST_LISTED ? start[pile] + 1n : from + MOST_LISTED;
  const table = tableOf("race", { ...fields, include_distance: true });
  const filed = from < end ? { from, to: end - 1n } : undefined;
  const page = grid(table, { ...sight, place, position: isInTable ? sight.position.slice(-1) : [] }, { filed });
  const { value: list, problem } = from < end ? attempt(() => listEndings(from, need(table(from, end - 1n)))) : {};

  const fixed = others.map((size, index) => `${namePile(index)} at ${spell(size)}`).join(" and ");
  const subject =
    pile > 0
      ? `With ${fixed}, this is how the game ends for each start of ${namePile(pile)}`
      : "This is how the game ends for each start";
  return {
    ...page,
    note: [from < end && `${subject} from ${spell(from)} to ${spell(end - 1n)}.`],
    content: [make("div", {}, ...(problem ? report(problem) : [list])), ...page.content],
  };
}

/** @type {(from: bigint, table: {outcomes: string, distances: bigint[]}) => HTMLElement} */
function listEndings(from, { outcomes, distances }) {
  const games = distances.map((distance, index) => ({
    size: from + BigInt(index),
    distance,
    outcome: outcomes[index],
  }));
  /** @type {Map<string, typeof games>} */
  const groups = new Map();
  for (const game of games.sort((one, other) => Number(one.distance - other.distance))) {
    const words = nameEnding(game.outcome, Number(game.distance));
    groups.set(words, [...(groups.get(words) ?? []), game]);
  }
  const items = [...groups].map(([words, group]) => {
    const { outcome } = group[0];
    const sizes = nameRanges(toRanges(group.map(({ size }) => size).sort((one, other) => Number(one - other))));
    return make(
      "li",
      {},
      make("b", { class: `key ${outcome}` }, outcome),
      make("span", {}, ` ${words}: `, make("strong", {}, sizes.join(separator(sizes)))),
    );
  });
  return make("ul", { class: "list endings" }, ...items);
}

/** @type {(outcome: string, distance: number) => string} */
function nameEnding(outcome, distance) {
  const [winner, lastMover] = [outcome === "W" ? "first" : "second", distance % 2 ? "first" : "second"];
  const ordinal = ORDINALS[Math.ceil(distance / 2) - 1];
  if (distance === 0) return `The ${winner} player wins, since there is no move to make`;
  if (!ordinal) return `The ${winner} player wins in a longer game`;
  return `The ${winner} player wins on ${winner === lastMover ? "their" : "the other’s"} ${ordinal} move`;
}
