// The picture of one pile: stones to tap, pins to pick, or a bar.

import { button, make, onPress } from "./dom.js";
import { spell } from "./numbers.js";

/**
 * @import {Move, Position, Rules} from "./referee.js"
 *
 * @typedef {object} Scene
 * @property {Position} position
 * @property {Position} before The position before the latest move.
 * @property {number} pile The one to draw.
 * @property {Move} [picked] What the user has picked, or what a hint points at.
 * @property {{tryMove: (move: Move) => void, pick: (move: Move | undefined) => void}} [user] Missing out of turn.
 */

/** More stones than this are drawn small, to fit a phone. */
const MOST_LARGE_STONES = 42;

/** @param {number} filled from 0 to 1 */
export const drawBar = (filled) => [make("div", { class: "bar" }, make("i", { style: `width: ${100 * filled}%` }))];

/** @type {(names: string[], numbers: bigint[]) => HTMLElement[]} a line of stones for each small number */
export const drawNumbers = (names, numbers) =>
  numbers.map((number, index) => {
    const length = number <= MOST_LARGE_STONES ? Number(number) : 0;
    const stones = Array.from({ length }, () => make("i", { class: "stone small" }));
    return make("div", { class: "named" }, make("span", {}, `${names[index]} = ${spell(number)}`), ...stones);
  });

/**
 * A tap on a stone takes it and all after it. A keyboard has the buttons below the board instead.
 * @type {(rules: Rules, scene: Scene) => HTMLElement[]}
 */
export function drawStones(rules, { position, before, pile, picked, user }) {
  const [size, length] = [position[pile], Number(rules.start[pile])];
  return Array.from({ length }, (_, index) => {
    const move = { pile, sign: "", amount: size - BigInt(index), offset: 0n };
    const state = index < size ? "stone" : index < before[pile] ? "gone latest" : "gone";
    const isLegal = user && index < size && rules.kind.isLegal(rules, position, move);
    const isPicked = picked?.pile === pile && index < size && move.amount <= picked.amount;
    const looks = [state, isLegal && "legal", isPicked && "picked", length > MOST_LARGE_STONES && "small"]
      .filter(Boolean)
      .join(" ");
    return onPress(
      make("i", { class: looks, "aria-hidden": "true" }),
      user && index < size && (() => user.tryMove(move)),
    );
  });
}

/**
 * A row of pins, with a button in each gap if a move may split the row there.
 * @type {(scene: Scene, hasGaps: boolean, canTake: boolean) => (HTMLElement | false)[]}
 */
export function drawPins({ position, pile, picked, user }, hasGaps, canTake) {
  /** @type {(from: bigint, end: bigint) => Move} */
  const taking = (from, end) => ({ pile, sign: "", amount: end - from, offset: from });
  const [from, end] = picked?.pile === pile ? [picked.offset, picked.offset + picked.amount] : [-1n, -1n];

  /** The picked pins are always neighbours: a press adds one at either end, drops one from there, or starts afresh. */
  function afterPressing(/** @type {bigint} */ pin) {
    if (pin === from && pin + 1n === end) return undefined;
    if (pin === end) return taking(from, end + 1n);
    if (pin === from - 1n) return taking(pin, end);
    if (pin === from) return taking(from + 1n, end);
    return pin === end - 1n ? taking(from, pin) : taking(pin, pin + 1n);
  }

  return Array.from({ length: Number(position[pile]) }, (_, index) => BigInt(index)).flatMap((pin) => [
    hasGaps &&
      pin > 0n &&
      button(
        { class: pin === from && pin === end ? "gap hinted" : "gap", "aria-label": `Split after pin ${pin}` },
        user && (() => user.tryMove(taking(pin, pin))),
      ),
    button(
      { class: "pin repeats", "aria-label": `Pin ${pin + 1n}`, "aria-pressed": String(from <= pin && pin < end) },
      canTake && user && (() => user.pick(afterPressing(pin))),
    ),
  ]);
}
