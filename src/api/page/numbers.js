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
 * @param {bigint | number} number
 */
export function spell(number) {
  const digits = String(number);
  if (digits.length <= MOST_DIGITS_IN_A_SENTENCE) return group(number);
  return `${digits.slice(0, 6)}…${digits.slice(-9)} (${group(digits.length)} digits)`;
}

/** @type {(number: bigint | number, noun: string) => string} such as "1 stone" or "2 stones" */
export const count = (number, noun) => `${spell(number)} ${noun}${BigInt(number) === 1n ? "" : "s"}`;

/** @param {bigint[]} numbers */
export const largest = (numbers) => numbers.reduce((most, number) => (number > most ? number : most));

/**
 * For drawing only: positions themselves are never rounded.
 * @param {bigint} number
 */
export function log10(number) {
  const digits = String(number);
  return Math.log10(Number(digits.slice(0, 15))) + Math.max(0, digits.length - 15);
}
