// The pattern of a game of two numbers: a picture of the plane, with a square for each start.

import { need, refusal } from "./api.js";
import { make } from "./dom.js";
import { legend } from "./grid.js";
import { largest, least } from "./numbers.js";
import { withinReach } from "./reach.js";

/**
 * @import {Question} from "./api.js"
 * @import {Page, Sight} from "./pattern.js"
 *
 * @typedef {object} Plane
 * @property {(from: string, to: string) => Question} table Asks about the box between two corners.
 * @property {string[]} names The first runs to the right, and the second upward.
 * @property {bigint[]} start
 * @property {bigint[][]} marked The piles in play.
 */

/** The picture runs from 0 to one of these, or to a size between them that the user has typed. */
const REACHES = [10n, 30n, 60n, 100n, 200n, 300n];
const [USUAL_REACH, FARTHEST_UNASKED, FARTHEST] = [30n, 100n, 300n];
const MOST_NAMED_STARTS = 24;

/** @type {(plane: Plane, sight: Sight) => Page} */
export function planePage({ table, names, start, marked }, { place, startFrom }) {
  const wanted = least([largest([USUAL_REACH, ...start.slice(0, 2)]), FARTHEST_UNASKED]);
  const asked = place && "at" in place ? place.at : (REACHES.find((size) => size >= wanted) ?? wanted);
  if (asked > FARTHEST) throw refusal(`The picture goes no further than ${FARTHEST}`);
  /** @type {(from: bigint, to: bigint) => Question} */
  const square = (from, to) => table(`(${from},${from})`, `(${to},${to})`);
  const { from, to: reach } = withinReach(square, { from: 0n, to: asked }, least([1n, asked]));
  const question = square(from, reach);
  const low = Number(from);
  const side = Number(reach - from) + 1;
  /** @type {{outcomes: string, distances?: bigint[]}} */
  const { outcomes, distances } = need(question);

  /** @type {Record<string, number[][]>} */
  const starts = { W: [], L: [], finished: [] };
  for (const [index, outcome] of [...outcomes].entries())
    starts[distances?.[index] === 0n ? "finished" : outcome].push(
      [Math.floor(index / side), index % side].map((step) => low + step),
    );
  /** @param {(number | bigint)[][]} piles */
  const squares = (piles) =>
    piles.map(([right, up]) => `M${Number(right) - low} ${Number(reach) - Number(up)}h1v1h-1z`).join("");
  const lines = Array.from({ length: side }, (_, at) => `M${at} 0v${side}M0 ${at}h${side}`).join("");
  const paths = { finished: squares(starts.finished), lines, L: squares(starts.L), current: squares(marked) };

  const picture = make("div", { class: "plane", "aria-hidden": "true" }, drawPaths(side, paths));
  picture.onclick = ({ currentTarget, clientX, clientY }) => {
    const { left, bottom, width } = /** @type {HTMLElement} */ (currentTarget).getBoundingClientRect();
    const along = (/** @type {number} */ pixels) =>
      low + Math.max(0, Math.min(side - 1, Math.floor((side * pixels) / width)));
    startFrom(`${along(clientX - left)}, ${along(bottom - clientY)}`);
  };
  const axis = (/** @type {string} */ name) =>
    make(
      "div",
      { class: "quiet", "aria-hidden": "true" },
      ...[String(from), name, String(reach)].map((text) => make("span", {}, text)),
    );
  const losses = starts.L.toSorted((one, other) => one[0] + one[1] - other[0] - other[1]);
  const named = losses.slice(0, MOST_NAMED_STARTS).map((pile) => `(${pile})`);
  const [nearer, farther] = [REACHES.findLast((size) => size < reach), REACHES.find((size) => size > asked)];
  return {
    note: [
      `Each square is a start (${names}), with “${names[0]}” to the right. Press one to start there.`,
      (from > 0n || reach < asked) && " The starts around these have no answer so far.",
    ],
    content: [
      make("div", { class: "axes" }, axis(names[1]), picture, axis(names[0])),
      make("p", { class: "quiet legend" }, ...legend(starts.finished.length > 0)),
      make(
        "p",
        { class: "quiet" },
        `Losing starts: ${named.join(", ") || "none"}${losses.length > named.length ? ", …" : "."}`,
      ),
    ],
    jumps: { "Zoom in": nearer !== undefined && { at: nearer }, "Zoom out": farther !== undefined && { at: farther } },
    sheet: { holds: `starts (${from},${from}) to (${reach},${reach})`, tables: [question] },
  };
}

/**
 * One path for each look, since there may be far too many squares for an element each.
 * @type {(side: number, paths: Record<string, string>) => SVGElement}
 */
function drawPaths(side, paths) {
  const makeSvg = (/** @type {string} */ tag) => document.createElementNS("http://www.w3.org/2000/svg", tag);
  const svg = makeSvg("svg");
  svg.setAttribute("viewBox", `0 0 ${side} ${side}`);
  for (const [look, outline] of Object.entries(paths)) {
    const path = svg.appendChild(makeSvg("path"));
    path.setAttribute("class", look);
    path.setAttribute("d", outline);
  }
  return svg;
}
