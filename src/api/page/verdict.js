// Who wins the game as it was set up, and the code that asks the same question.

import { attempt, request } from "./api.js";
import { copyText, make, onPress, part, show } from "./dom.js";
import { fieldOf } from "./form.js";
import { KINDS } from "./kinds.js";
import { count, spell } from "./numbers.js";
import { analyse, questionAbout, toMove } from "./referee.js";
import { state } from "./state.js";
import { MOST_NAMED, anyOf, nameMove, report } from "./words.js";

/**
 * @import {Problem} from "./api.js"
 * @import {Rules} from "./referee.js"
 */

/** It lists one more winning move than is named, to learn whether there are others. */
export const verdictQuestion = () =>
  questionAbout(state.game.kind, state.game.draft ?? state.game.setup, MOST_NAMED + 1);

/**
 * @param {Rules} rules
 * @param {any} answer the answer to `verdictQuestion`
 */
export function drawVerdict(rules, answer) {
  const winner = make("em", {}, answer.winner);
  if (rules.target) show(part("winner"), `${answer.verdict.split(" ")[0]}, the `, winner, " player, wins");
  else show(part("winner"), "The ", winner, " player wins");

  const winning = answer.winning_moves
    .slice(0, MOST_NAMED + 1)
    .map((/** @type {any} */ move) => nameMove(rules, toMove(move)));
  if (answer.best_move === null) show(part("how"), "There is no move to make, so the rule decides at once.");
  else if (winning.length === 0) show(part("how"), "Every opening has a winning reply.");
  else show(part("how"), `Start by ${KINDS[rules.kind].verbs.gerund} `, make("strong", {}, anyOf(winning)), ".");

  const distance = attempt(() => analyse(rules, rules.start)).value?.distance;
  const facts = [
    distance && `Best play lasts ${count(distance, "move")}.`,
    answer.nim_values && `The XOR of the piles’ nim-values is ${spell(answer.nim_sum)}.`,
    rules.kind === "stones" && answer.rule === "last_stone_loses" && `Timus 1087 would print ${answer.verdict}.`,
  ];
  show(part("facts"), facts.filter(Boolean).join(" "));
}

/** @param {Problem} problem */
export function drawNoVerdict(problem) {
  const field = fieldOf(problem);
  show(part("winner"), "No verdict");
  show(part("how"), ...(field ? [`Check “${part(`${field}-label`).textContent}”.`] : report(problem)));
  show(part("facts"));
}

export function drawCode() {
  const { url, body } = request(verdictQuestion());
  const quoted = (/** @type {string} */ text) => `'${text.replaceAll("'", "'\\''")}'`;
  const command = body ? `curl ${quoted(url)} -d ${quoted(body)}` : `curl ${quoted(url)}`;
  const options = body ? `, { method: "POST", body: ${JSON.stringify(body)} }` : "";
  show(part("curl"), command);
  show(
    part("fetch"),
    `const reply = await fetch(${JSON.stringify(url)}${options});\nconst { winner } = await reply.json();`,
  );
  onPress(part("copy"), () => copyText(command, part("curl"), part("copy")));
}
