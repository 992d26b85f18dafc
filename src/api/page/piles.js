// The pattern of the stones game: a grid of winning and losing piles, with the period marked.

import { Line, explain } from "./api.js";
import { make, onPress, part, spell } from "./dom.js";

/** @import {Game, Question} from "./api.js" */

const CELL_PIXELS = 40;
const ROWS = 6;

/**
 * @param {Game} game
 * @param {(questions: Question[]) => void} onAsk told which questions the picture answers
 */
export function showPiles(game, onAsk) {
  const [tableLine, periodLine] = [new Line(), new Line()];
  const fields = { moves: game.moves.map(String), rule: game.rule };
  const periodQuestion = { path: "stones/period", fields };
  const [grid, range] = [make("ol", "grid"), make("p", "quiet")];
  /** @type {{start: bigint, length: bigint} | undefined} */
  let cycle;
  let [from, columns, current] = [0n, 0, game.n];

  /** As many columns as fit, and whole periods if one fits, so that the repeats line up. */
  function fit() {
    const room = Math.max(5, Math.floor(grid.clientWidth / CELL_PIXELS));
    return cycle && cycle.length <= room ? room - (room % Number(cycle.length)) : room;
  }

  /** @param {bigint} pile the page to show is the one with this pile */
  async function load(pile) {
    columns = fit();
    const count = BigInt(columns * ROWS);
    from = pile - (pile % count);
    const question = { path: "stones/table", fields: { ...fields, from: String(from), count: String(count) } };
    onAsk([question, periodQuestion]);
    earlier.ariaDisabled = start.ariaDisabled = String(from === 0n);
    grid.ariaBusy = "true";
    try {
      /** @type {{outcomes: string}} */
      const { outcomes } = await tableLine.ask(question);
      grid.style.setProperty("--columns", String(columns));
      grid.replaceChildren(...[...outcomes].map((outcome, index) => cell(from + BigInt(index), outcome)));
      range.textContent = `Piles ${spell(from)} to ${spell(from + count - 1n)}`;
      part("pattern-error").hidden = true;
      mark(current);
    } catch (error) {
      grid.replaceChildren();
      range.textContent = "";
      Object.assign(part("pattern-error"), { textContent: explain(error), hidden: false });
    }
    grid.ariaBusy = "false";
  }

  /**
   * @param {bigint} pile
   * @param {string} outcome
   */
  function cell(pile, outcome) {
    const digits = String(pile);
    const made = make("li", outcome, make("small", "", digits.length > 4 ? `…${digits.slice(-3)}` : digits), outcome);
    made.dataset.pile = digits;
    if (cycle) made.classList.toggle("opens", pile >= cycle.start && (pile - cycle.start) % cycle.length === 0n);
    return made;
  }

  /** @param {bigint} pile */
  function mark(pile) {
    current = pile;
    grid.querySelector("[aria-current]")?.removeAttribute("aria-current");
    grid.querySelector(`[data-pile="${pile}"]`)?.setAttribute("aria-current", "true");
  }

  async function findPeriod() {
    part("pattern-note").textContent = "Looking for a period…";
    try {
      /** @type {{outcome_period: {preperiod: number, period: number}}} */
      const { outcome_period: found } = await periodLine.ask(periodQuestion);
      if (!Number.isSafeInteger(found.preperiod + found.period)) {
        part("pattern-note").textContent = "The period is above 2^53. The last command below prints it exactly.";
        return;
      }
      cycle = { start: BigInt(found.preperiod), length: BigInt(found.period) };
      part("pattern-note").replaceChildren(
        `From pile ${spell(cycle.start)} on, the outcomes repeat every `,
        make("strong", "", spell(cycle.length)),
        " piles, for ever. A corner ",
        make("b", "key opens"),
        " marks the start of each period.",
      );
      load(from <= current && current < from + BigInt(columns * ROWS) ? current : from);
    } catch (error) {
      part("pattern-note").textContent = `No period is proved: ${explain(error)}.`;
    }
  }

  const jump = (/** @type {string} */ text, /** @type {() => bigint} */ pile) =>
    onPress(make("button", "", text), () => load(pile()));
  const [start, earlier] = [jump("From 0", () => 0n), jump("Earlier", () => from - 1n)];
  const [later, here] = [jump("Later", () => from + BigInt(columns * ROWS)), jump("This pile", () => current)];
  const jumps = make("div", "row", start, earlier, later, here);
  part("pattern-view").replaceChildren(grid, make("div", "controls", range, jumps));
  const resizes = new ResizeObserver(() => fit() !== columns && load(from));
  resizes.observe(grid);
  load(game.n);
  findPeriod();

  function close() {
    resizes.disconnect();
    tableLine.hangUp();
    periodLine.hangUp();
  }
  return { mark, close };
}
