// Taking a game elsewhere: to a class by a link that hides the answers, or to code that asks about it.

import { addressOf } from "./address.js";
import { request } from "./api.js";
import { acknowledge, copyText, onPress, part, show, valueOf } from "./dom.js";
import { redraw } from "./redraw.js";
import { pressLater, state, takePress } from "./state.js";

/**
 * @import {Question, Result} from "./api.js"
 * @import {Game} from "./state.js"
 */

const COPIED = /** @type {const} */ (["class-link", "curl"]);
const THIS_MACHINE = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** @type {(card: string) => string} A card is opened for one set-up only. */
const wishFor = (card) => JSON.stringify([card, state.game.kind.name, state.game.setup]);

/** @type {(card: string) => boolean} */
export const isCovered = (card) => state.game.isForClass && !state.revealed.has(wishFor(card));

/**
 * Under a class's link, a card hides its answers until they are asked for, and can hide them again.
 * @type {(card: string) => boolean} whether they are hidden
 */
export function cover(card) {
  const wish = wishFor(card);
  const isHidden = isCovered(card);
  const control = part(`reveal-${card}`);
  part(card).classList.toggle("covered", isHidden);
  show(control, `${isHidden ? "Show" : "Hide"} ${control.dataset.subject}`);
  onPress(control, () => {
    if (!state.revealed.delete(wish)) state.revealed.add(wish);
    redraw();
  });
  return isHidden;
}

/**
 * @param {Result<unknown>} reading how far the service has come with reading the form
 * @param {Question | undefined} question the one that gives the verdict, once the form has been read
 */
export function drawSharing({ problem }, question) {
  document.body.classList.toggle("for-class", state.game.isForClass);
  if (!question && !problem) return;
  const texts = question && { "class-link": classLink(), ...codeFor(question) };
  for (const id of /** @type {const} */ (["class-link", "curl", "fetch"])) show(part(id), texts?.[id]);
  for (const id of COPIED) {
    if (!takePress(`copy-${id}`)) continue;
    if (texts) copyText(texts[id], part(id), part(`copy-${id}`));
    else acknowledge(part(`copy-${id}`), "nothing to copy");
  }
}

function classLink() {
  const [opponent, side] = /** @type {[Game["opponent"], Game["side"]]} */ (valueOf("class-players").split(" "));
  return location.origin + addressOf({ ...state.game, opponent, side, isForClass: true, formula: "", played: [] });
}

/** @param {Question} question */
function codeFor(question) {
  const { url, body } = request(question);
  const quoted = (/** @type {string} */ text) => `'${text.replaceAll("'", "'\\''")}'`;
  const options = body ? `, { method: "POST", body: ${JSON.stringify(body)} }` : "";
  return {
    curl: body ? `curl ${quoted(url)} -d ${quoted(body)}` : `curl ${quoted(url)}`,
    fetch: `const reply = await fetch(${JSON.stringify(url)}${options});\nconst answer = await reply.json();`,
  };
}

for (const id of COPIED) onPress(part(`copy-${id}`), () => pressLater(`copy-${id}`));
part("class-players").onchange = redraw;
part("local-link").hidden = !THIS_MACHINE.test(location.hostname);
