// The pattern of the multiplication game: winning and losing products as bands, a page at a time.
// A large target has thousands of bands, and no screen could show them all truly.

import { need, refusal } from "./api.js";
import { make } from "./dom.js";
import { key } from "./grid.js";
import { group, log10, spell } from "./numbers.js";
import { nameRange } from "./words.js";

/**
 * @import {Sheet} from "./download.js"
 * @import {Page, Place, Sight} from "./pattern.js"
 * @import {Rules} from "./referee.js"
 * @typedef {{from: bigint, to: bigint, outcome: "W" | "L"}} Band
 */

const BANDS_PER_PAGE = 16;
/** A file is fetched in parts of about this many digits, which fit well within an answer. */
const DIGITS_PER_PART = 3_000_000;
/** As a share of the chart: two pixels on a phone. A thinner band is drawn as a hatched mark. */
const THINNEST = 0.007;
const THINNEST_WITH_LETTER = 0.035;
const MOST_TICKS = 5;

/** The product just after some bands. @param {Band[]} bands */
const endOf = (bands) => bands[bands.length - 1].to + 1n;

/** @type {(rules: Rules, sight: Sight) => Page} */
export function bandsPage(rules, { position: [product], place }) {
  const { target, rule } = rules;
  const sought = place && "at" in place ? place.at : undefined;
  const bands = findBands(rules, place ?? (product < target ? { at: product } : { before: target }));
  const [from, end] = [bands[0].from, endOf(bands)];
  const along = scale(from, end);
  const widths = bands.map((band) => along(band.to + 1n) - along(band.from));

  const stripes = bands.map((band, index) => {
    const style = `left: ${100 * along(band.from)}%; width: ${100 * widths[index]}%`;
    const look = widths[index] < THINNEST ? "thin" : band.outcome;
    return make(
      "div",
      { class: look, style, title: nameRange(band) },
      widths[index] >= THINNEST_WITH_LETTER && band.outcome,
    );
  });
  /** @type {(at: bigint | undefined, look: string) => HTMLElement | false} */
  const marker = (at, look) =>
    at !== undefined && from <= at && at < end && make("div", { class: look, style: `left: ${100 * along(at)}%` });
  const chart = [
    make("div", { class: "bands" }, ...stripes),
    make("div", { class: "axis" }, ...ticks(from, end, along)),
    marker(sought, "marker sought"),
    marker(product, "marker"),
  ];

  return {
    note: [
      from === 1n && end === target
        ? "These are all the products below the target. "
        : `These are the products from ${spell(from)} to ${spell(end - 1n)}. `,
      "The player to move wins in a W band, and loses in an L band. ",
      rule === "normal" ? "To win, reach the target, or else move into an L band." : "To win, move into an L band.",
      widths.some((width) => width < THINNEST) && " Hatching marks bands that are too thin to draw.",
    ],
    content: [
      make("div", { class: "chart", "aria-hidden": "true" }, ...chart),
      make("ol", { class: "list" }, ...bands.map((band) => row(band, product, sought))),
    ],
    jumps: {
      "From 1": from > 1n && { at: 1n },
      Earlier: from > 1n && { before: from },
      Later: end < target && { at: end },
      "The end": end < target && { before: target },
    },
    sheet: wholeTable(rules),
  };
}

/** @type {(rules: Rules) => Sheet} */
function wholeTable({ setup, target }) {
  const most = Math.ceil(DIGITS_PER_PART / (String(target).length + 10));
  /** @param {bigint} from */
  const table = (from) => ({ path: "multiplication/table", fields: { ...setup, from, max_bands: most } });
  return {
    holds: "all bands",
    tables: [table(1n)],
    goOn([, digits]) {
      const to = BigInt(digits.replaceAll("_", ""));
      return to + 1n < target ? { table: table(to + 1n), soFar: `products 1 to ${spell(to)}` } : undefined;
    },
  };
}

/**
 * The first page if the place is on it, and otherwise whole bands that start with the place or lead up to it.
 * @type {(rules: Rules, place: Place) => Band[]}
 */
function findBands({ target, setup }, place) {
  /** @type {(span: {from: bigint} | {to: bigint}, most?: number) => Band[]} with `to`, the last bands are kept */
  const list = (span, most = BANDS_PER_PAGE) =>
    need({ path: "multiplication/table", fields: { ...setup, ...span, max_bands: most } }).bands;
  const product = "at" in place ? place.at : place.before - 1n;
  if (product < 1n || product >= target) throw refusal(`The products run from 1 to ${spell(target - 1n)}`);
  const firstPage = list({ from: 1n });
  if (product < endOf(firstPage)) return firstPage;
  return "at" in place ? list({ from: list({ to: product }, 1)[0].from }) : list({ to: product });
}

/**
 * How far along the chart a product is, from 0 to 1. The scale is logarithmic, unless the two ends are so close that
 * their logarithms might round to the same number.
 * @type {(from: bigint, end: bigint) => (product: bigint) => number}
 */
function scale(from, end) {
  if (end < 2n * from) return (product) => Number((1_000_000n * (product - from)) / (end - from)) / 1_000_000;
  const [low, high] = [log10(from), log10(end)];
  return (product) => (log10(product) - low) / (high - low);
}

/**
 * A few of the powers of ten between two products.
 * @type {(from: bigint, end: bigint, along: (product: bigint) => number) => HTMLElement[]}
 */
function ticks(from, end, along) {
  const [least, most] = [from === 1n ? 0 : String(from - 1n).length, String(end).length - 1];
  const step = Math.ceil((most - least + 1) / MOST_TICKS);
  const made = [];
  for (let power = least; power <= most; power += step) {
    const label = power < 4 ? [group(10 ** power)] : ["10", make("sup", {}, String(power))];
    made.push(make("span", { style: `left: ${100 * along(10n ** BigInt(power))}%` }, ...label));
  }
  return made;
}

/**
 * A band in the list. One whose numbers had to be shortened opens, to show all their digits.
 * @type {(band: Band, product: bigint, sought?: bigint) => HTMLElement}
 */
function row(band, product, sought = 0n) {
  const holds = (/** @type {bigint} */ number) => band.from <= number && number <= band.to;
  const attributes = {
    class: holds(sought) ? "sought" : undefined,
    "aria-current": holds(product) ? "true" : undefined,
  };
  const [name, whole] = [nameRange(band), `${band.from} to ${band.to}`];
  const text = name.includes("…")
    ? make("details", {}, make("summary", {}, name), make("p", { class: "long", tabindex: "0" }, whole))
    : name;
  return make("li", attributes, key(band.outcome), " ", text);
}
