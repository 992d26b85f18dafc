// The form that sets a game up. Typing only makes a draft, so the game in play survives until another has been read.

import { unless } from "./api.js";
import { byId, make, part, show } from "./dom.js";
import { EXAMPLES, KINDS } from "./kinds.js";
import { isSameGame, readRules } from "./referee.js";
import { go, readAddress, redraw, state } from "./state.js";
import { beforeUsersMove } from "./turns.js";
import { explain } from "./words.js";

/**
 * @import {Problem} from "./api.js"
 * @import {Setup} from "./kinds.js"
 */

const TYPING_PAUSE_MS = 300;

const form = byId("setup", HTMLFormElement);
const kindInput = /** @type {RadioNodeList} */ (form.elements.namedItem("game"));
const inputs = {
  size: byId("size", HTMLInputElement),
  moves: byId("moves", HTMLInputElement),
  rule: byId("rule", HTMLSelectElement),
};
const FIELDS = /** @type {const} */ (["size", "moves", "rule"]);
let typingTimer = 0;
/** @type {Setup | undefined} What the latest edit made. Edits with no move between them are one step for Back. */
let lastTyped;

/** The rules of what the form holds. Once the service has read a draft, it becomes the game. */
export function readForm() {
  const { draft, ...game } = state.game;
  const rules = readRules(game.kind, draft ?? game.setup);
  if (!draft) return rules;
  const old = unless(["empty", "invalid_input", "limit_exceeded"], () => readRules(game.kind, game.setup));
  if (old && isSameGame(old, rules)) {
    go({ ...game, setup: draft }, "replace", state.view);
  } else {
    const entry = game.setup === lastTyped && !beforeUsersMove() ? "replace" : "push";
    lastTyped = draft;
    go({ ...game, setup: draft, played: [] }, entry);
  }
  return rules;
}

/**
 * The form's field that a problem is about.
 * @param {Problem | undefined} problem
 */
export function fieldOf(problem) {
  const name = problem?.field?.split("[")[0];
  return name === KINDS[state.game.kind].sizeField ? "size" : FIELDS.find((field) => field === name);
}

/** @param {Problem | undefined} problem */
export function drawForm(problem) {
  const { kind, setup, draft } = state.game;
  const [words, typed] = [KINDS[kind], draft ?? setup];
  kindInput.value = kind;
  show(part("about"), words.about);
  for (const field of /** @type {const} */ (["size", "moves"])) {
    show(part(`${field}-label`), words[field].label);
    const help = words[field].help.split("`").map((text, index) => (index % 2 ? make("code", {}, text) : text));
    show(part(`${field}-help`), ...help);
  }
  // A link's rule that the list lacks is kept as it is, for the service to read or to refuse.
  const rules = Object.entries(words.rules);
  if (!rules.some(([name]) => name === typed.rule)) rules.push([typed.rule, typed.rule]);
  show(inputs.rule, ...rules.map(([value, text]) => make("option", { value }, text)));
  for (const field of FIELDS) {
    const isAtFault = fieldOf(problem) === field;
    if (inputs[field].value !== typed[field]) inputs[field].value = typed[field];
    inputs[field].setAttribute("aria-invalid", String(isAtFault));
    show(part(`${field}-error`), problem && isAtFault && explain(problem));
  }
}

form.addEventListener("input", ({ target }) => {
  clearTimeout(typingTimer);
  if (kindInput.value !== state.game.kind) {
    const first = readAddress({ search: `game=${kindInput.value}` });
    return go(state.shelf[first.kind] ?? first);
  }
  state.game = {
    ...state.game,
    draft: { size: inputs.size.value, moves: inputs.moves.value, rule: inputs.rule.value },
  };
  typingTimer = setTimeout(redraw, target === inputs.rule ? 0 : TYPING_PAUSE_MS);
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  redraw();
});

for (const [title, search] of Object.entries(EXAMPLES)) {
  const link = make("a", { href: search }, title);
  link.onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(readAddress({ search }));
  };
  part("examples").append(make("li", {}, link));
}
