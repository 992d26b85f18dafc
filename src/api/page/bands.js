// The pattern of the multiplication game: winning and losing products as bands on a logarithmic axis.

import { Line, explain } from "./api.js";
import { log10, make, part, spell } from "./dom.js";

/**
 * @import {Game, Question} from "./api.js"
 * @typedef {{from: string, to: string, outcome: "W" | "L"}} Band
 */

/** More bands than this are narrower than a pixel. */
const MOST_DRAWN = 2000;
const MOST_LISTED = 16;

/**
 * @param {Game} game
 * @param {(questions: Question[]) => void} onAsk told which questions the picture answers
 */
export function showBands(game, onAsk) {
  const line = new Line();
  const marker = make("div", "marker");
  const along = (/** @type {bigint | string} */ p) => Math.min(1, log10(p) / log10(game.n));

  /** @param {Band} band */
  function stripe({ from, to, outcome }) {
    const width = along(BigInt(to) + 1n) - along(from);
    const made = make("div", outcome, width > 0.02 ? outcome : "");
    Object.assign(made.style, { left: `${100 * along(from)}%`, width: `${100 * width}%` });
    made.title = `${outcome}: ${spell(from)} to ${spell(to)}`;
    return made;
  }

  function ticks() {
    const decades = log10(game.n);
    const step = Math.ceil(decades / 6);
    return Array.from({ length: Math.floor(decades / step) + 1 }, (_, index) => {
      const power = index * step;
      const tick = power < 4 ? make("span", "", spell(10 ** power)) : make("span", "", "10", make("sup", "", `${power}`));
      tick.style.left = `${(100 * power) / decades}%`;
      return tick;
    });
  }

  /** @param {Band} band */
  function row({ from, to, outcome }) {
    const products = from === to ? spell(from) : `${spell(from)} to ${spell(to)}`;
    return make("li", "", make("b", `key ${outcome}`, outcome), ` ${products}`);
  }

  /** @param {Band[]} bands */
  function draw(bands) {
    const chart = make("div", "chart", make("div", "bands", ...bands.slice(0, MOST_DRAWN).map(stripe)), marker);
    chart.append(make("div", "axis", ...ticks()));
    chart.ariaHidden = "true";
    part("pattern-view").replaceChildren(chart, make("ol", "list", ...bands.slice(0, MOST_LISTED).map(row)));
    const count = `${spell(bands.length)} ${bands.length === 1 ? "band" : "bands"}`;
    const drawn = bands.length > MOST_DRAWN ? ` The first ${spell(MOST_DRAWN)} are drawn.` : "";
    const listed = bands.length > MOST_LISTED ? ` The first ${MOST_LISTED} are listed.` : "";
    part("pattern-note").textContent = `The products fall into ${count}. To win, move into an L band.${drawn}${listed}`;
  }

  const fields = { n: String(game.n), moves: game.moves.map(String), rule: game.rule };
  const question = { path: "multiplication/table", fields };
  onAsk([question]);
  part("pattern-note").textContent = "Working out the bands…";
  part("pattern-error").hidden = true;
  part("pattern-view").replaceChildren();
  line.ask(question).then(
    (answer) => draw(answer.bands),
    (error) => {
      part("pattern-note").textContent = "";
      Object.assign(part("pattern-error"), { textContent: explain(error), hidden: false });
    },
  );

  /** @param {bigint} p */
  function mark(p) {
    marker.style.left = `${100 * along(p)}%`;
  }
  return { mark, close: () => line.hangUp() };
}
