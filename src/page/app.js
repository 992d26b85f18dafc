// Draws the whole page from the state in `state.js` and the answers in `api.js`, whenever either changes.
//
// An answer can move the game on in the middle of a drawing: a draft is accepted, or the service makes its move.
// Another drawing then follows at once, before the browser paints.

import { readAddress } from "./address.js";
import { attempt, forgetUnneeded, need, retry } from "./api.js";
import { part } from "./dom.js";
import { drawForm, readForm } from "./form.js";
import { drawPattern } from "./pattern.js";
import { drawPlay } from "./play.js";
import { changes, redraw } from "./redraw.js";
import { drawSharing } from "./sharing.js";
import { go, state } from "./state.js";
import { replay } from "./turns.js";
import { drawNoVerdict, drawVerdict, verdictQuestion } from "./verdict.js";

/** A game with more piles gets its verdict, but no board. */
const MOST_PILES = 100;

/** A link to a game in play opens at the board. On a phone that is below the form. */
let isBoardDue = state.game.played.length > 0;

function draw() {
  const focusedCard = document.activeElement?.closest("section");
  const { value: game, problem } = attempt(() => {
    const rules = readForm();
    return { rules, answer: need(verdictQuestion()), positions: replay(rules) };
  });
  const isWaiting = !game && !problem;
  const isPlayable = game !== undefined && game.rules.start.length <= MOST_PILES;

  // While the service is at work, the cards of the game before stay, dimmed and out of reach.
  part("answer").setAttribute("aria-busy", String(isWaiting));
  part("game").inert = isWaiting;
  if (!isWaiting) {
    part("answer").classList.toggle("failed", !game);
    part("game").hidden = !isPlayable;
    part("too-many").hidden = !game || isPlayable;
  }
  drawForm(problem);
  drawSharing(verdictQuestion());
  if (problem) drawNoVerdict(problem);
  if (game) drawVerdict(game.rules, game.answer);
  if (isPlayable) {
    drawPlay(game.rules, game.positions);
    drawPattern(game.rules, game.positions[game.positions.length - 1]);
  }
  if (isBoardDue && isPlayable && part("turn").getBoundingClientRect().bottom > innerHeight)
    part("play").scrollIntoView();
  isBoardDue &&= isWaiting;

  // If the control that had the focus is gone, as Retry is once pressed, the keyboard goes on from its card.
  if (document.activeElement === document.body) focusedCard?.focus({ preventScroll: true });
  forgetUnneeded();
}

changes.addEventListener("change", draw);
addEventListener("popstate", () => go(readAddress(location), "stay"));
addEventListener("online", retry);
redraw();
