// The form, the address and the answer. Playing and the patterns have modules of their own.

import { Line, curl, explain, request } from "./api.js";
import { showBands } from "./bands.js";
import { anyOf, byId, make, onPress, part } from "./dom.js";
import { showPiles } from "./piles.js";
import { startPlay } from "./play.js";

/**
 * @import {Answer, Game, Problem, Question} from "./api.js"
 */

const KINDS = {
  stones: {
    about: "Two players take turns removing stones from one pile.",
    labels: ["Stones in the pile", "A move may take"],
    rules: [
      ["last_stone_loses", "Taking the last stone loses"],
      ["normal", "Making the last move wins"],
      ["misere", "Making the last move loses"],
    ],
    start: { n: "18", moves: "1, 3, 4" },
  },
  multiplication: {
    about: "Starting from 1, two players take turns multiplying, until the product reaches the target.",
    labels: ["The target", "A move may multiply by"],
    rules: [
      ["normal", "Reaching the target wins"],
      ["misere", "Reaching the target loses"],
    ],
    start: { n: "1000", moves: "2, 3, 4, 5, 6, 7, 8, 9" },
  },
};

const EXAMPLES = [
  ["The game of 21", "game=stones&n=21&moves=1,2,3&rule=last_stone_loses"],
  ["A pattern that starts late", "game=stones&n=400&moves=1,8,22,23&rule=normal"],
  ["A pile with 1,001 digits", "game=stones&n=10^1000&moves=13,24,42,53,66&rule=normal"],
  ["Multiply up to 34,012,226", "game=multiplication&n=34012226"],
];

const form = byId("setup", HTMLFormElement);
const kindInput = /** @type {RadioNodeList} */ (form.elements.namedItem("game"));
const inputs = { n: byId("n", HTMLInputElement), moves: byId("moves", HTMLInputElement) };
const ruleInput = byId("rule", HTMLSelectElement);
const line = new Line();
/** @type {{close: () => void}[]} */
let panels = [];
let typing = 0;

const kind = () => (kindInput.value === "multiplication" ? "multiplication" : "stones");

/** @param {URLSearchParams} given */
function fillForm(given) {
  kindInput.value = given.get("game") === "multiplication" ? "multiplication" : "stones";
  const { about, labels, rules, start } = KINDS[kind()];
  part("about").textContent = about;
  [part("n-label").textContent, part("moves-label").textContent] = labels;
  inputs.n.value = given.get("n") ?? start.n;
  inputs.moves.value = given.get("moves")?.replaceAll(",", ", ") ?? start.moves;
  ruleInput.replaceChildren(...rules.map(([name, words]) => new Option(words, name)));
  // A rule that the list lacks is kept as it is, for the service to read or to refuse.
  const rule = given.get("rule") ?? rules[0][0];
  if (!rules.some(([name]) => name === rule)) ruleInput.append(new Option(rule, rule));
  ruleInput.value = rule;
}

/** @param {Question[]} questions */
function showCode(questions) {
  const { url, body } = request(questions[0]);
  const options = body ? `, { method: "POST", body: ${JSON.stringify(body)} }` : "";
  part("curl").textContent = questions.map(curl).join("\n");
  part("copy").textContent = "Copy curl";
  part("fetch").textContent =
    `const reply = await fetch(${JSON.stringify(url)}${options});\n` +
    "const { winner, winning_moves, best_move } = await reply.json();";
}

/** @param {Answer} answer */
function showAnswer({ winner, winning_moves: winning, best_move: best }) {
  part("winner").replaceChildren("The ", make("em", "", winner), " player wins");
  const verb = kind() === "stones" ? "taking" : "multiplying by";
  const how = part("how");
  if (best === null) how.textContent = "There is no move to make, so the rule decides at once.";
  else if (winning.length === 0) how.textContent = "However the first player opens, the second has a winning reply.";
  else how.replaceChildren(`Start by ${verb} `, make("strong", "", anyOf(winning)), ".");
}

/**
 * The values of moves that the service has accepted. Only it reads spellings such as 1e3, so it is asked for those.
 * @param {string[]} words
 */
async function valuesOf(words) {
  const values = new Set();
  for (const word of words) {
    const digits = /^\d+$/.test(word) ? word : (await line.ask({ path: "stones", fields: { n: word, moves: "1" } })).n;
    values.add(Number(digits));
  }
  return [...values].sort((a, b) => a - b);
}

async function solve() {
  clearTimeout(typing);
  panels.forEach((panel) => panel.close());
  const moves = inputs.moves.value.split(/[\s,;，；]+/).filter(Boolean);
  const question = { path: kind(), fields: { n: inputs.n.value, moves, rule: ruleInput.value } };
  const address = new URLSearchParams({ game: kind(), ...question.fields, moves: String(moves) });
  history.replaceState(null, "", `?${String(address).replaceAll("%2C", ",")}`);
  showCode([question]);
  setBusy(true);
  /** @type {Problem | undefined} */
  let problem;
  try {
    /** @type {Answer} */
    const answer = await line.ask(question);
    /** @type {Game} */
    const game = { kind: kind(), n: BigInt(answer.n), moves: await valuesOf(moves), rule: ruleInput.value };
    showAnswer(answer);
    part("play").hidden = part("pattern").hidden = false;
    const showPattern = game.kind === "stones" ? showPiles : showBands;
    const pattern = showPattern(game, (asked) => showCode([question, ...asked]));
    panels = [pattern, startPlay(game, pattern.mark)];
  } catch (error) {
    part("error").textContent = explain(error);
    problem = /** @type {Problem} */ (error);
  }
  part("error").hidden = !problem;
  for (const id of ["solution", "play", "pattern"]) part(id).hidden = Boolean(problem);
  for (const [name, input] of Object.entries(inputs)) input.ariaInvalid = String(problem?.field?.split("[")[0] === name);
  setBusy(false);
}

/**
 * What is on screen is about an older question until the new one is answered, so it is dimmed and cannot be played.
 * @param {boolean} isBusy
 */
function setBusy(isBusy) {
  part("answer").ariaBusy = String(isBusy);
  part("play").inert = part("pattern").inert = isBusy;
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  solve();
});

form.addEventListener("input", ({ target }) => {
  if (target === inputs.n || target === inputs.moves) {
    line.hangUp();
    setBusy(true);
    clearTimeout(typing);
    typing = setTimeout(solve, 300);
    return;
  }
  if (target !== ruleInput) fillForm(new URLSearchParams({ game: kind() }));
  solve();
});

onPress(part("copy"), async () => {
  getSelection()?.selectAllChildren(part("curl"));
  // Only a secure page has a clipboard. Elsewhere the selection is ready for the user's own keys.
  const copied = await navigator.clipboard?.writeText(part("curl").innerText).then(() => true, () => false);
  part("copy").textContent = copied ? "Copied" : "Selected";
});

for (const [title, query] of EXAMPLES) {
  const link = make("a", "", title);
  link.href = `?${query}`;
  part("examples").append(make("li", "", link));
}

fillForm(new URLSearchParams(location.search));
solve();
