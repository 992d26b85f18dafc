// Printing: all that is on the screen, the plan alone, or a blank sheet for pupils to fill in.

import { attempt } from "./api.js";
import { make, onPress, part, show } from "./dom.js";
import { spell } from "./numbers.js";
import { pressLater, state, takePress } from "./state.js";

/** @import {Rules} from "./referee.js" */

/** @param {"all" | "plan" | "blank"} what The style sheet leaves out the rest. */
export function printOnly(what) {
  document.body.dataset.paper = what;
  print();
}

/**
 * Prints a blank sheet, if one was asked for. It is made from the set-up alone, so no hint or answer can get into it.
 * @param {Rules} rules
 */
export function printBlankIfAsked(rules) {
  if (state.pressed !== "print-blank") return;
  const { value: boxes, problem } = attempt(() => rules.kind.pattern.blank(rules));
  if (!boxes && !problem) return;
  takePress("print-blank");
  show(part("blank"), ...(rules.unknown === undefined ? drawStart(rules) : []), ...(boxes ?? []));
  // This waits for the rest of the drawing.
  queueMicrotask(() => printOnly("blank"));
}

/** @type {(rules: Rules) => HTMLElement[]} the stones or pins to play with */
function drawStart(rules) {
  const { kind, start } = rules;
  return start.flatMap((size, pile) => {
    const scene = { position: start, before: start, pile };
    const picture = make("div", { class: "picture" }, ...kind.draw(rules, scene));
    const name = start.length > 1 && make("b", {}, spell(size));
    return picture.querySelector(".stone, .pin") ? make("div", { class: "pile" }, name, picture) : [];
  });
}

onPress(part("print"), () => printOnly("all"));
onPress(part("print-blank"), () => pressLater("print-blank"));
addEventListener("afterprint", () => delete document.body.dataset.paper);
