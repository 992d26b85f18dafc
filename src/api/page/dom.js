// Building the page. Text only ever goes in as text nodes, so nothing that a user types can become markup.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no #${id}`);
  return found;
}

/** @param {string} id */
export const part = (id) => byId(id, HTMLElement);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function make(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/**
 * A button that stays focusable while it is off, so that a keyboard does not lose its place.
 * @param {HTMLElement} button
 * @param {() => void} action
 */
export function onPress(button, action) {
  button.onclick = () => {
    if (button.ariaDisabled !== "true") action();
  };
  return button;
}

/**
 * A whole number with its thousands grouped. A very long one keeps its two ends, and says how long it is.
 * @param {bigint | number | string} number
 */
export function spell(number) {
  const digits = String(number);
  if (digits.length <= 24) return BigInt(digits).toLocaleString("en");
  return `${digits.slice(0, 6)}…${digits.slice(-6)} (${digits.length.toLocaleString("en")} digits)`;
}

/**
 * The first few of a list, as "1, 3 or 4".
 * @param {number[]} moves
 */
export function anyOf(moves) {
  const words = moves.slice(0, 12).map(String);
  if (moves.length > words.length) words.push(`${spell(moves.length - words.length)} others`);
  return new Intl.ListFormat("en-GB", { type: "disjunction" }).format(words);
}

/**
 * For drawing only: positions themselves are never rounded.
 * @param {bigint | string} number
 */
export function log10(number) {
  const digits = String(number);
  return Math.log10(Number(digits.slice(0, 15))) + Math.max(0, digits.length - 15);
}
