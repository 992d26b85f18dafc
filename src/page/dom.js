// Building the page. Text only ever goes in as text nodes, so nothing that a user types can become markup.

/**
 * @typedef {Node | string | false | undefined} Child False, undefined and empty text are left out.
 * @typedef {((event: MouseEvent) => void) | false | undefined} Action A control with no action is off.
 * @typedef {Record<string, string | undefined>} Attributes Undefined ones are left out.
 */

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

/** @param {Child[]} children */
const toNodes = (children) =>
  children.flatMap((child) => (!child ? [] : typeof child === "string" ? new Text(child) : child));

/** @type {(element: HTMLElement, name: string, value: string) => void} */
function setAttribute(element, name, value) {
  // The content security policy refuses a style attribute, but lets a script set the style.
  if (name === "style") element.style.cssText = value;
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export function make(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) if (value !== undefined) setAttribute(made, name, value);
  made.append(...toNodes(children));
  return made;
}

/**
 * Gives `parent` these children, by changing only what differs. So focus, selection and scrolling survive a drawing,
 * and a screen reader announces only what is new.
 * @param {HTMLElement} parent
 * @param {...Child} children
 */
export function show(parent, ...children) {
  const [wanted, present] = [toNodes(children), [...parent.childNodes]];
  for (const extra of present.slice(wanted.length)) extra.remove();
  wanted.forEach((node, index) => {
    const old = present[index];
    if (!old) parent.append(node);
    else if (old instanceof HTMLElement && node instanceof HTMLElement && old.tagName === node.tagName) copy(node, old);
    else if (!old.isEqualNode(node)) old.replaceWith(node);
  });
}

/** @type {(from: HTMLElement, to: HTMLElement) => void} */
function copy(from, to) {
  // What the user has opened stays open.
  if (to instanceof HTMLDetailsElement && to.textContent === from.textContent) from.toggleAttribute("open", to.open);
  for (const name of to.getAttributeNames()) if (!from.hasAttribute(name)) to.removeAttribute(name);
  for (const { name, value } of from.attributes) setAttribute(to, name, value);
  if (from instanceof HTMLInputElement && to instanceof HTMLInputElement) to.checked = from.checked;
  to.onclick = from.onclick;
  show(to, ...from.childNodes);
}

/** @type {(select: HTMLElement, choices: Record<string, string>) => void} each choice is a value and its label */
export const showChoices = (select, choices) =>
  show(select, ...Object.entries(choices).map(([value, label]) => make("option", { value }, label)));

/**
 * Puts a value in a field. One that has it already is left alone, so that its caret stays where it is.
 * @type {(id: string, value: string) => void}
 */
export function fill(id, value) {
  if (valueOf(id) !== value) Reflect.set(part(id), "value", value);
}

/** @type {(id: string) => string} the value of an input or a select */
export const valueOf = (id) => Reflect.get(part(id), "value");

/**
 * Gives a button its action. Without one it is off, but stays focusable, so that a keyboard does not lose its place.
 * @param {HTMLElement} control
 * @param {Action} action
 */
export function onPress(control, action) {
  setAttribute(control, "aria-disabled", String(!action));
  control.onclick = (event) => {
    event.preventDefault();
    if (action) action(event);
  };
  return control;
}

/**
 * Makes a double click or a held Enter count as one press. The first press changes what is under the pointer, so the
 * next would play another turn, or land on some other button. A control of the class `repeats` counts every click.
 * @param {HTMLElement} area
 */
export function ignoreRepeats(area) {
  /** @param {Event} event */
  function ignore(event) {
    event.preventDefault();
    event.stopPropagation();
  }
  const repeats = (/** @type {Event} */ { target }) => target instanceof Element && target.matches(".repeats");
  area.addEventListener("click", (event) => event.detail > 1 && !repeats(event) && ignore(event), { capture: true });
  area.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && ignore(event));
}

/** @type {(attributes: Attributes, action: Action, ...children: Child[]) => HTMLElement} */
export const button = (attributes, action, ...children) =>
  onPress(make("button", { type: "button", ...attributes }, ...children), action);

/**
 * Copies `text`, and says so for a moment on `control`. Only a secure page has a clipboard: elsewhere `shown` is
 * selected, ready for the user's own keys.
 * @param {string} text
 * @param {HTMLElement} shown
 * @param {HTMLElement} control
 */
export async function copyText(text, shown, control) {
  const isCopied = await navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  if (!isCopied) getSelection()?.selectAllChildren(shown);
  acknowledge(control, isCopied ? "copied" : "selected");
}

/** @type {(control: HTMLElement, words: string) => void} says for a moment what a press has done */
export function acknowledge(control, words) {
  control.dataset.done = words;
  setTimeout(() => delete control.dataset.done, 2000);
}
