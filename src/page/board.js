// The picture of a position: each pile, row or product, as a number and as its kind draws it.

import { button, copyText, make, part, show } from "./dom.js";
import { group, spell } from "./numbers.js";
import { look, state } from "./state.js";
import { propose } from "./turns.js";
import { capitalise } from "./words.js";

/**
 * @import {Scene} from "./pictures.js"
 * @import {Pile, Position, Rules} from "./referee.js"
 */

/** A longer number is set in smaller type, with its changed digits marked and a button to copy it. */
const MOST_LARGE_DIGITS = 12;
/** Lines break after a comma, which takes an element for each. A longer text breaks anywhere, to stay quick. */
const LONGEST_WRAPPED = 1500;

/** @type {Scene["user"]} */
const USER = {
  tryMove(move) {
    state.pile = move.pile;
    propose(move);
  },
  pick(move) {
    state.pile = move?.pile ?? state.pile;
    look({ picked: move, tried: undefined });
  },
};

/**
 * @param {Rules} rules
 * @param {Position[]} positions the start, and the position after each move
 * @param {boolean} canMove
 * @param {bigint[] | undefined} nimValues
 */
export function drawBoard(rules, positions, canMove, nimValues) {
  const { kind } = rules;
  const [position, before = position] = positions.slice(-2).reverse();
  const isSeveral = position.length > 1;
  const scene = { position, before, picked: state.view.picked, user: canMove ? USER : undefined };

  /** @type {(size: Pile, pile: number) => HTMLElement} */
  function drawPile(size, pile) {
    const id = `position-${pile}`;
    const isLong = typeof size === "bigint" && String(size).length > MOST_LARGE_DIGITS;
    const notes = [
      !isSeveral && kind.unit(rules, size),
      isLong && `${group(String(size).length)} digits`,
      nimValues && `nim-value ${spell(nimValues[pile])}`,
    ];
    const copy = () => copyText(String(size), part(id), part(`copy-${pile}`));
    const figure = make(
      "div",
      { class: "figure" },
      isLong
        ? longNumber(id, size, before.length === position.length ? before[pile] : size)
        : make("strong", { id, class: String(size).length > MOST_LARGE_DIGITS ? "wide" : undefined }, spell(size)),
      make("span", { class: "quiet" }, notes.filter(Boolean).join(" · ")),
      isLong && button({ id: `copy-${pile}`, class: "small" }, copy, "Copy"),
    );
    const picture = make("div", { class: "picture" }, ...kind.draw(rules, { ...scene, pile }));
    const name = kind.chooser?.(rules, position, pile);
    const attributes = { id: `pile-${pile}`, class: isSeveral ? "pile several" : "pile" };
    return make(
      "div",
      { ...attributes, role: "group", "aria-labelledby": id },
      name && chooser(name, pile),
      figure,
      picture,
      make("p", { class: "goes-on", hidden: "" }, "This row goes on. Slide it sideways to see the rest. ⟷"),
    );
  }

  /** @type {(name: string, pile: number) => HTMLElement} */
  function chooser(name, pile) {
    const checked = pile === state.pile ? "" : undefined;
    const disabled = kind.movesOn(rules, position, pile).length === 0 ? "" : undefined;
    const input = make("input", { type: "radio", name: "pile", checked, disabled });
    input.onclick = () => {
      state.pile = pile;
      look({ tried: undefined, picked: undefined, place: undefined });
    };
    return make("label", {}, input, make("span", {}, capitalise(name)));
  }

  const total = isSeveral && kind.total && make("p", { class: "total" }, kind.total(rules, position));
  show(part("board"), ...position.map(drawPile), total);
  // A row of pins never wraps, so one that is cut off would look whole.
  const cutOff = [...part("board").querySelectorAll(".picture")].filter((row) => row.scrollWidth > row.clientWidth + 1);
  for (const row of cutOff) if (row.querySelector(".pin")) row.nextElementSibling?.removeAttribute("hidden");
}

/** @param {number} pile the one that a hint points at, which may be out of sight in the board or in its row */
export function scrollToHint(pile) {
  const drawn = part(`pile-${pile}`);
  if (part("board").scrollHeight > part("board").clientHeight) drawn.scrollIntoView({ block: "nearest" });
  const pin = drawn.querySelector(".hinted, [aria-pressed=true]");
  const row = pin?.parentElement;
  if (pin && row) row.scrollLeft += pin.getBoundingClientRect().x - row.getBoundingClientRect().x - row.clientWidth / 2;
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
