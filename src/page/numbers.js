// Writing and measuring whole numbers of any size.

const MOST_DIGITS_IN_A_SENTENCE = 24;

/**
 * All of a number's digits, with its thousands grouped.
 * @param {bigint | number} number
 */
export function group(number) {
  const digits = String(number);
  const lead = digits.length % 3 || 3;
  return digits.slice(0, lead) + digits.slice(lead).replace(/.../g, ",$&");
}

/**
 * A number for a sentence. A very long one keeps its two ends, and says how long it is.
 * @param {bigint | number | string} number text is a pile of several numbers, and stays as it is
 */
export function spell(number) {
  if (typeof number === "string") return number;
  const digits = String(number);
  if (digits.length <= MOST_DIGITS_IN_A_SENTENCE) return group(number);
  return `${digits.slice(0, 6)}…${digits.slice(-9)} (${group(digits.length)} digits)`;
}

/** @type {(number: bigint | number, noun: string) => string} such as "1 stone" or "2 stones" */
export const count = (number, noun) => `${spell(number)} ${noun}${BigInt(number) === 1n ? "" : "s"}`;

/** @param {bigint[]} numbers */
export const largest = (numbers) => numbers.reduce((most, number) => (number > most ? number : most));

/** @param {bigint[]} numbers */
export const least = (numbers) => numbers.reduce((low, number) => (number < low ? number : low));

/** @param {bigint[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0n);

/** @type {(ranges: {from: bigint, to: bigint}[], number: bigint) => void} adds a number that is above all the others */
export function extend(ranges, number) {
  const last = ranges.at(-1);
  if (last?.to === number - 1n) last.to = number;
  else ranges.push({ from: number, to: number });
}

/** @type {(numbers: bigint[]) => {from: bigint, to: bigint}[]} joins the neighbours in an ascending list */
export function toRanges(numbers) {
  /** @type {{from: bigint, to: bigint}[]} */
  const ranges = [];
  for (const number of numbers) extend(ranges, number);
  return ranges;
}

/** @type {(part: bigint, whole: bigint) => number} a fraction from 0 to 1, to three places */
export const share = (part, whole) => Math.min(1, Number((1000n * part) / (whole || 1n)) / 1000);

/**
 * For drawing only: positions themselves are never rounded.
 * @param {bigint} number
 */
export function log10(number) {
  const digits = String(number);
  return Math.log10(Number(digits.slice(0, 15))) + Math.max(0, digits.length - 15);
}
