// The form that sets a game up. Typing only makes a draft, so the game in play survives until another has been read.

import { readAddress } from "./address.js";
import { unless } from "./api.js";
import { button, byId, fill, make, part, show, showChoices, valueOf } from "./dom.js";
import { HOME } from "./home.js";
import { EXAMPLES, KINDS } from "./kinds.js";
import { redraw } from "./redraw.js";
import { inUse, meaning, readRules } from "./referee.js";
import { shelved } from "./shelf.js";
import { go, state } from "./state.js";
import { beforeUsersMove, resume } from "./turns.js";
import { explain } from "./words.js";

/**
 * @import {Problem} from "./api.js"
 * @import {Field, Setup} from "./kinds.js"
 * @import {Game} from "./state.js"
 */

const TYPING_PAUSE_MS = 300;

let typingTimer = 0;
/** @type {Setup | undefined} What the latest edit made. Edits with no move between them are one step for Back. */
let lastTyped;

/** The rules of what the form holds. Once the service has read a draft, it becomes the game. */
export function readForm() {
  const { draft, ...game } = state.game;
  const rules = readRules(game.kind, draft ?? game.setup);
  if (!draft) return rules;
  const old = unless(["refused", "invalid_input", "limit_exceeded", "unsupported", "too_hard"], () =>
    readRules(game.kind, game.setup),
  );
  if (old && meaning(old) === meaning(rules)) {
    go({ ...game, setup: draft }, "replace", state.view);
  } else {
    resume(rules, { ...game, setup: draft }, game.setup === lastTyped && !beforeUsersMove() ? "replace" : "push");
    lastTyped = draft;
  }
  return rules;
}

/**
 * The name of the form's field that a problem is about.
 * @param {Problem | undefined} problem
 */
export function fieldOf(problem) {
  const blamed = problem?.field?.split("[")[0] ?? "";
  return Object.entries(state.game.kind.fields).find(([name, { alias }]) => [name, alias].includes(blamed))?.[0];
}

/** @param {Problem | undefined} problem */
export function drawForm(problem) {
  const { kind, setup, draft } = state.game;
  const typed = draft ?? setup;
  const fields = Object.entries(kind.fields);
  byId(`kind-${kind.name}`, HTMLInputElement).checked = true;
  show(part("about"), kind.about(typed));
  show(part("fields"), ...fields.map(([name, field]) => drawField(name, field, typed, problem)));
  for (const [name] of fields) fill(name, typed[name]);
  show(part("examples"), ...Object.entries(kind.examples ?? EXAMPLES).map(drawExample));
  // Paper and a class get the fields as text, which is never cut off.
  const lines = Object.entries(inUse(kind, typed)).flatMap(([name, text]) => [
    make("dt", {}, kind.fields[name].label),
    make("dd", {}, kind.fields[name].choices?.[text] ?? text),
  ]);
  show(part("rules"), make("p", {}, kind.about(typed)), make("dl", {}, ...lines));
}

/** @param {boolean} hasBoard if not, this offers to go back to the game that was being played */
export function drawWayBack(hasBoard) {
  const { game } = state;
  // Under a draft there may be a game in play that has not been drawn since a reload.
  if ((hasBoard || game.draft) && beforeUsersMove()) state.kept.set(game.kind, { ...game, draft: undefined });
  else if (hasBoard && state.kept.get(game.kind)?.setup === game.setup) state.kept.delete(game.kind);
  const kept = state.kept.get(game.kind);
  const isElsewhere = !hasBoard && kept && (game.draft || kept.setup !== game.setup);
  const goBack = () => {
    state.isBoardDue = true;
    if (kept) open(kept);
  };
  show(part("kept"), ...(isElsewhere ? ["Your game is kept. ", button({ class: "small" }, goBack, "Back to it")] : []));
}

/** @type {(id: string, field: Field, typed: Setup, problem: Problem | undefined) => HTMLElement} */
function drawField(id, { label, help = "", reference, choices, lines, isShown }, typed, problem) {
  const isAtFault = fieldOf(problem) === id;
  const attributes = { id, "aria-invalid": String(isAtFault), "aria-describedby": `${id}-error ${id}-help` };
  const rows = lines ? String(Math.max(lines, typed[id].split("\n").length)) : undefined;
  const tag = choices ? "select" : lines ? "textarea" : "input";
  const control = make(tag, { ...attributes, rows, spellcheck: "false", autocapitalize: "off" });
  // A link's choice that the menu lacks stays in it, until the user picks another.
  if (choices)
    showChoices(control, Object.hasOwn(choices, typed[id]) ? choices : { [typed[id]]: "Choose one", ...choices });
  return make(
    "div",
    { hidden: isShown?.(typed) === false ? "" : undefined },
    make("label", { for: id }, label),
    control,
    make("pre", { id: `${id}-place`, class: "place" }, ...(isAtFault ? markPlace(typed[id], problem?.place) : [])),
    make(
      "p",
      { id: `${id}-error`, class: "error", role: "alert" },
      problem && isAtFault && explain(problem, state.game),
    ),
    make("p", { id: `${id}-help`, class: "help" }, ...withCode(help)),
    reference && drawReference(reference),
  );
}

/** @param {string} text in which backticks mark what could be typed */
const withCode = (text) => text.split("`").map((piece, index) => (index % 2 ? make("code", {}, piece) : piece));

/** @param {NonNullable<Field["reference"]>} reference */
function drawReference({ title, lines }) {
  const items = lines.map((line) => make("li", {}, ...withCode(line)));
  return make("details", { class: "help" }, make("summary", {}, title), make("ul", {}, ...items));
}

/**
 * The line of a field's text that has a mistake, with the word or sign at fault marked.
 * @param {string} text
 * @param {number | undefined} place counts characters from 1, in the trimmed text that the service was sent
 */
export function markPlace(text, place) {
  if (!place) return [];
  const letters = [...text.trim()];
  const [before, after] = [letters.slice(0, place - 1).join(""), letters.slice(place - 1).join("")];
  const [, fault, rest] = /^([\p{L}\d_]+|.?)(.*)/u.exec(after) ?? [];
  return [before.slice(before.lastIndexOf("\n") + 1), make("mark", {}, fault || " "), rest];
}

/** @type {(game: Game) => void} A class's hiding of the answers stays. */
function open(game) {
  clearTimeout(typingTimer);
  go({ ...game, isForClass: state.game.isForClass });
}

/** @type {(search: string) => Game} A new game has the players of the one before. */
const newGame = (search) => ({ ...readAddress({ search }), opponent: state.game.opponent });

part("fields").addEventListener("input", ({ target }) => {
  const names = Object.keys(state.game.kind.fields);
  state.game = { ...state.game, draft: Object.fromEntries(names.map((name) => [name, valueOf(name)])) };
  clearTimeout(typingTimer);
  typingTimer = setTimeout(redraw, target instanceof HTMLSelectElement ? 0 : TYPING_PAUSE_MS);
});

part("setup").addEventListener("submit", (event) => {
  event.preventDefault();
  redraw();
});

for (const { name, title } of KINDS) {
  const input = make("input", { type: "radio", name: "game", id: `kind-${name}` });
  input.onchange = () => open(shelved(name) ?? newGame(`game=${name}`));
  part("kinds").append(make("label", {}, input, make("span", {}, title)));
}

/** @type {(example: [title: string, search: string]) => HTMLElement} */
function drawExample([title, search]) {
  const link = make("a", { href: HOME + search }, title);
  link.onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    open(newGame(search));
  };
  return make("li", {}, link);
}
