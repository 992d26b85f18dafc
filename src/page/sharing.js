// Taking a game elsewhere: a link for a class, which hides the answers, and the code that asks the same question.

import { addressOf } from "./address.js";
import { request } from "./api.js";
import { copyText, onPress, part, show } from "./dom.js";
import { redraw } from "./redraw.js";
import { state } from "./state.js";

/** @import {Question} from "./api.js" */

/**
 * Whether a card's answers may be seen. If not, the card has only the button that asks for them.
 * @param {"answer" | "pattern"} card
 */
export function isRevealed(card) {
  const { kind, setup, isForClass } = state.game;
  const wish = JSON.stringify([card, kind.name, setup]);
  const isShown = !isForClass || state.revealed.has(wish);
  part(card).classList.toggle("covered", !isShown);
  onPress(part(`reveal-${card}`), () => {
    state.revealed.add(wish);
    redraw();
  });
  return isShown;
}

/** @param {Question} question the one that gives the verdict */
export function drawSharing(question) {
  const { url, body } = request(question);
  const quoted = (/** @type {string} */ text) => `'${text.replaceAll("'", "'\\''")}'`;
  const options = body ? `, { method: "POST", body: ${JSON.stringify(body)} }` : "";
  showToCopy("class-link", addressOf({ ...state.game, isForClass: true, played: [] }));
  showToCopy("curl", body ? `curl ${quoted(url)} -d ${quoted(body)}` : `curl ${quoted(url)}`);
  show(
    part("fetch"),
    `const reply = await fetch(${JSON.stringify(url)}${options});\nconst { winner } = await reply.json();`,
  );
}

/** @type {(id: string, text: string) => void} */
function showToCopy(id, text) {
  show(part(id), text);
  onPress(part(`copy-${id}`), () => copyText(text, part(id), part(`copy-${id}`)));
}

onPress(part("print"), () => print());
