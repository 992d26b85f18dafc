// The picture of a position: each pile, or the product, as a number and as stones or a bar.

import { button, copyText, make, onPress, oncePerDoubleClick, part, show } from "./dom.js";
import { group, spell } from "./numbers.js";
import { progress, rangesFor } from "./referee.js";
import { look, state } from "./state.js";
import { play } from "./turns.js";

/** @import {Position, Rules} from "./referee.js" */

/** A larger pile is drawn as a bar. */
const MOST_STONES = { alone: 120n, amongOthers: 30n };
/** A longer number is set in smaller type, with its changed digits marked and a button to copy it. */
const MOST_LARGE_DIGITS = 12;
/** Lines break after a comma, which takes an element for each. A longer text breaks anywhere, to stay quick. */
const LONGEST_WRAPPED = 1500;

/**
 * @param {Rules} rules
 * @param {Position[]} positions the start, and the position after each move
 * @param {boolean} canMove
 * @param {bigint[] | undefined} nimValues
 */
export function drawBoard(rules, positions, canMove, nimValues) {
  const [position, before = position] = positions.slice(-2).reverse();
  const isSeveral = rules.kind === "piles";
  const mostStones = isSeveral ? MOST_STONES.amongOthers : MOST_STONES.alone;

  /** @type {(size: bigint, pile: number) => HTMLElement} */
  function row(size, pile) {
    const id = `position-${pile}`;
    const isLong = String(size).length > MOST_LARGE_DIGITS;
    const hasStones = !rules.target && rules.start[pile] <= mostStones;
    const unit = rules.target ? `on the way to ${spell(rules.target)}` : `${size === 1n ? "stone" : "stones"} left`;
    const figure = make(
      "div",
      { class: "figure" },
      isLong ? longNumber(id, size, before[pile]) : make("strong", { id }, group(size)),
      (!isSeveral || isLong) &&
        make("span", { class: "quiet" }, isLong ? `${unit} · ${group(String(size).length)} digits` : unit),
      isLong &&
        button(
          { id: `copy-${pile}`, class: "small" },
          () => copyText(String(size), part(id), part(`copy-${pile}`)),
          "Copy",
        ),
    );
    const picture = make(
      "div",
      { class: "picture", "aria-hidden": "true" },
      ...(hasStones ? stones(size, pile) : [bar(pile)]),
    );
    return make(
      "div",
      { class: isSeveral ? "pile several" : "pile" },
      isSeveral && chooser(size, pile),
      figure,
      picture,
    );
  }

  /** @type {(size: bigint, pile: number) => HTMLElement} */
  function chooser(size, pile) {
    const checked = pile === state.pile ? "" : undefined;
    const disabled = rangesFor(rules, size).length === 0 ? "" : undefined;
    const input = make("input", {
      type: "radio",
      name: "pile",
      checked,
      disabled,
      "aria-describedby": `position-${pile}`,
    });
    input.onclick = () => {
      state.pile = pile;
      look({ typedMove: undefined, place: undefined });
    };
    const nimValue = nimValues && make("small", {}, ` nim-value ${spell(nimValues[pile])}`);
    return make("label", {}, input, make("span", {}, `Pile ${pile + 1}`, nimValue));
  }

  /**
   * A click on a stone takes it and all after it, where that is a legal move.
   * @type {(size: bigint, pile: number) => HTMLElement[]}
   */
  function stones(size, pile) {
    const ranges = canMove ? rangesFor(rules, size) : [];
    return Array.from({ length: Number(rules.start[pile]) }, (_, index) => {
      const amount = size - BigInt(index);
      const canTake = ranges.some(({ from, to }) => from <= amount && amount <= to);
      const looks = index < size ? "stone" : index < before[pile] ? "gone latest" : "gone";
      return onPress(make("i", { class: looks }), canTake && oncePerDoubleClick(() => play({ pile, amount })));
    });
  }

  /** @param {number} pile */
  function bar(pile) {
    const done = progress(rules, position, pile);
    return make("div", { class: "bar" }, make("i", { style: `width: ${100 * (rules.target ? done : 1 - done)}%` }));
  }

  show(part("board"), ...position.map(row));
}

/**
 * Every digit of a number, in a box that scrolls, with those that the latest move changed marked.
 * @type {(id: string, number: bigint, before: bigint) => HTMLElement}
 */
function longNumber(id, number, before) {
  const [text, old] = [group(number), group(before)];
  let same = 0;
  while (text.length === old.length && same < text.length && text[same] === old[same]) same++;
  /** @param {string} digits */
  const wrap = (digits) =>
    text.length > LONGEST_WRAPPED
      ? [digits]
      : (digits.match(/\d*,|\d+/g) ?? []).flatMap((three) => [three, make("wbr", {})]);
  const digits = make("strong", { id }, ...wrap(text.slice(0, same)), make("mark", {}, ...wrap(text.slice(same))));
  const looks = same > 0 && same < text.length ? "long from-end" : "long";
  return make("div", { class: looks, tabindex: "0", role: "group", "aria-label": "All the digits" }, digits);
}
