// The card that shows which positions win: a page of sizes or of bands, and the controls that move through them.

import { attempt } from "./api.js";
import { button, part, show, valueOf } from "./dom.js";
import { drawDownload } from "./download.js";
import { redraw } from "./redraw.js";
import { readNumber } from "./referee.js";
import { cover } from "./sharing.js";
import { go, look, state } from "./state.js";
import { report } from "./words.js";

/**
 * @import {Child} from "./dom.js"
 * @import {Sheet} from "./download.js"
 * @import {Position, Rules} from "./referee.js"
 *
 * @typedef {{at: bigint} | {before: bigint}} Place A size or a product, or the bands that lead up to `before`.
 *
 * @typedef {object} Sight What a page of the pattern is to show.
 * @property {Position} position
 * @property {number} pile The one to follow, if there is no place.
 * @property {Place} [place]
 * @property {number} width In pixels.
 * @property {(piles: string) => void} startFrom Sets the same game up with other piles.
 *
 * @typedef {object} Page
 * @property {Child[]} note
 * @property {Child[]} content
 * @property {Record<string, Place | false | undefined>} jumps One that has no place is off.
 * @property {Sheet} [sheet] What to download.
 */

/** @type {(rules: Rules, position: Position) => void} */
export function drawPattern(rules, position) {
  cover("pattern");
  const { view, pile } = state;
  const { noun, page: pageOf } = rules.kind.pattern;
  // A covered card has only its heading on the screen, but its grid can still be printed blank.
  const width = part("pattern-heading").clientWidth;
  /** @param {Place | undefined} place */
  const pageAt = (place) => pageOf(rules, { position, pile, place, width, startFrom });
  // The pattern moves to a typed place only once it has a page there, so a mistake leaves it where it was.
  const jump = attempt(() => {
    if (view.typedPlace === undefined) return true;
    const place = { at: readNumber(view.typedPlace) };
    pageAt(place);
    return Object.assign(view, { place, typedPlace: undefined });
  });
  const { value: page, problem: pageProblem } = attempt(() => pageAt(view.place));
  const problem = jump.problem ?? pageProblem;
  show(part("place-label"), `Go to ${noun}`);
  show(part("pattern-error"), ...(problem ? report(problem) : []));
  // While the next page is on its way, the one before stays, dimmed, so that the card keeps its height.
  part("page").setAttribute("aria-busy", String(!(page && jump.value) && !problem));
  if (!page && !pageProblem) return;

  show(part("pattern-note"), ...(page?.note ?? []));
  show(part("page"), ...(page?.content ?? []));
  /** @param {Place | undefined} place */
  const moveTo = (place) => () => look({ place, typedPlace: undefined });
  const jumps = Object.entries(page?.jumps ?? {}).map(([text, to]) => button({}, to && moveTo(to), text));
  show(part("jumps"), ...jumps, button({}, moveTo(undefined), `This ${noun}`));
  drawDownload(rules, page?.sheet);
}

/** @param {string} piles to set the same game up with */
export function startFrom(piles) {
  state.isBoardDue = true;
  go({ ...state.game, draft: { ...state.game.setup, piles } }, "stay");
}

part("go-to").onsubmit = (event) => {
  event.preventDefault();
  look(valueOf("place").trim() ? { typedPlace: valueOf("place") } : { typedPlace: undefined, place: undefined });
};

// The grid has as many columns as fit. Only a change of width matters, and drawing never causes one.
let width = innerWidth;
addEventListener("resize", () => {
  if (width !== innerWidth) redraw();
  width = innerWidth;
});
