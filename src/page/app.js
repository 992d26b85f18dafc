// Draws the whole page from the state in `state.js` and the answers in `api.js`, whenever either changes.
//
// An answer can move the game on in the middle of a drawing: a draft is accepted, or the service makes its move.
// Another drawing then follows at once, before the browser paints.

import { attempt, forgetUnneeded, need, refusal, retry } from "./api.js";
import { part } from "./dom.js";
import { drawForm, drawWayBack, readForm } from "./form.js";
import { followUpgrade } from "./home.js";
import { printBlankIfAsked } from "./paper.js";
import { drawPattern } from "./pattern.js";
import { drawPlay } from "./play.js";
import { drawProof } from "./proof.js";
import { changes, redraw } from "./redraw.js";
import { drawSharing } from "./sharing.js";
import { gameInHistory, go, keepDraft, state } from "./state.js";
import { replay } from "./turns.js";
import { drawNoVerdict, drawVerdict, verdictQuestion } from "./verdict.js";
import { drawWorking } from "./working.js";

/** @import {Problem} from "./api.js" */

/** A game with more piles gets its verdict, but no board. */
const MOST_PILES = 100;

function draw() {
  const reading = attempt(() => {
    const rules = readForm();
    return { rules, question: verdictQuestion(rules) };
  });
  const { value: read } = reading;
  const { value: game, problem = reading.problem } = attempt(
    () => read && { rules: read.rules, answer: need(read.question), positions: replay(read.rules) },
  );
  const isWaiting = !game && !problem;
  const isPlayable = game !== undefined && game.rules.start.length <= MOST_PILES;

  // While the service is at work, the cards of the game before stay, dimmed and out of reach.
  part("answer").setAttribute("aria-busy", String(isWaiting));
  part("game").inert = isWaiting;
  drawForm(problem);
  drawSharing(reading, read?.question);
  if (read) printBlankIfAsked(read.rules);
  if (problem) drawFailure(problem);
  if (!game) return;

  part("game").hidden = !isPlayable;
  part("too-many").hidden = isPlayable;
  drawWayBack(isPlayable);
  drawVerdict(game.rules, game.answer);
  if (!isPlayable) return;

  drawProof(game.rules);
  // With a number left open there is no one game to play, only the pattern of them all.
  const isOpen = game.rules.unknown !== undefined;
  part("play").hidden = part("working").hidden = isOpen;
  if (isOpen) return drawPattern(game.rules, []);
  drawPlay(game.rules, game.positions);
  drawPattern(game.rules, game.positions[game.positions.length - 1]);
  drawWorking(game.rules, game.answer);
  const { top } = part("play").getBoundingClientRect();
  if (state.isBoardDue && (top < 0 || part("turn").getBoundingClientRect().bottom > innerHeight))
    part("play").scrollIntoView();
  state.isBoardDue = false;
}

/** @param {Problem} problem */
function drawFailure(problem) {
  part("game").hidden = part("too-many").hidden = true;
  state.isBoardDue = false;
  state.pressed = undefined;
  drawWayBack(false);
  drawNoVerdict(problem);
}

changes.addEventListener("change", () => {
  const focusedCard = document.activeElement?.closest("section");
  try {
    draw();
  } catch (error) {
    console.error(error);
    drawFailure(refusal("The page met a fault of its own, and cannot show this game"));
  }
  // If the control that had the focus is gone, as Retry is once pressed, the keyboard goes on from its card.
  if (document.activeElement === document.body) focusedCard?.focus({ preventScroll: true });
  keepDraft(state.game.draft);
  forgetUnneeded();
});
addEventListener("popstate", () => go(gameInHistory(), "stay"));
addEventListener("online", retry);
document.addEventListener("visibilitychange", () => document.hidden || followUpgrade());

// The browser would scroll a reloaded page before its cards are drawn, and so land at the foot of it.
history.scrollRestoration = "manual";
state.isBoardDue = state.game.played.length > 0;
redraw();
