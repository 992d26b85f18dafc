// The card that shows which positions win: a page of piles or of bands, and the controls that move through them.

import { attempt } from "./api.js";
import { bandsPage } from "./bands.js";
import { button, byId, part, show } from "./dom.js";
import { gridPage } from "./grid.js";
import { readNumber } from "./referee.js";
import { look, redraw, state } from "./state.js";
import { report } from "./words.js";

/** @import {Position, Rules} from "./referee.js" */

const placeInput = byId("place", HTMLInputElement);

/** @type {(rules: Rules, position: Position) => void} */
export function drawPattern(rules, position) {
  const { place = { at: position[state.pile] } } = state.view;
  const noun = rules.target ? "product" : "pile";
  const { value: page, problem } = attempt(() => {
    const found = "typed" in place ? { at: readNumber(place.typed) } : place;
    if (rules.target) return bandsPage(rules, position[0], found);
    return gridPage(rules, position, "at" in found ? found.at : found.before, part("page").clientWidth);
  });
  show(part("place-label"), `Go to ${noun}`);
  show(part("pattern-error"), ...(problem ? report(problem) : []));
  // While the next page is on its way, the one before stays, dimmed, so that the card keeps its height.
  part("page").setAttribute("aria-busy", String(!page && !problem));
  if (!page && !problem) return;

  show(part("pattern-note"), ...(page?.note ?? []));
  show(part("page"), ...(page?.content ?? []));
  const first = rules.target ? 1n : 0n;
  const jumps = Object.entries(page?.jumps ?? { [`From ${first}`]: { at: first } });
  show(
    part("jumps"),
    ...jumps.map(([text, to]) => button({}, to && (() => look({ place: to })), text)),
    button({}, () => look({ place: undefined }), `This ${noun}`),
  );
}

part("go-to").onsubmit = (event) => {
  event.preventDefault();
  look({ place: placeInput.value.trim() ? { typed: placeInput.value } : undefined });
};

// The grid has as many columns as fit. Only a change of width matters, and drawing never causes one.
let width = innerWidth;
addEventListener("resize", () => {
  if (width !== innerWidth) redraw();
  width = innerWidth;
});
