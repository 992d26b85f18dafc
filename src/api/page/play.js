// A game against the service. The page only keeps the moves made: who wins, and when it is over, is the API's word.

import { Line, about, explain } from "./api.js";
import { anyOf, log10, make, onPress, part, spell } from "./dom.js";

/** @import {Answer, Game} from "./api.js" */

/** More moves than this are offered as a list, and more stones than this are drawn as a bar. */
const MOST_BUTTONS = 24;
const MOST_STONES = 120n;

/**
 * @param {Game} game
 * @param {(position: bigint) => void} onPosition
 */
export function startPlay(game, onPosition) {
  const isStones = game.kind === "stones";
  const line = new Line();
  /** @type {number[]} */
  const played = [];
  /** @type {Answer | undefined} the answer for the position, while the user is to move */
  let known;

  const userStarts = () => document.querySelector("#seat [value=first]:checked") !== null;
  const isUsers = (/** @type {number} */ turn) => (turn % 2 === 0) === userStarts();
  const position = () =>
    isStones ? played.reduce((pile, k) => pile - BigInt(k), game.n) : played.reduce((p, k) => p * BigInt(k), 1n);
  const isLegal = (/** @type {number} */ move) => known !== undefined && (!isStones || BigInt(move) <= position());
  const label = (/** @type {number} */ move) => (isStones ? `Take ${move}` : `× ${move}`);
  const past = isStones ? "took" : "multiplied by";

  /** @param {number} move */
  function choose(move) {
    if (!isLegal(move)) return say(`${label(move)} is not a legal move now.`);
    played.push(move);
    advance();
  }

  /** @param {string} text */
  function say(text, look = "") {
    Object.assign(part("turn"), { textContent: text, className: look });
  }

  const buttons = new Map();
  if (game.moves.length <= MOST_BUTTONS) {
    for (const move of game.moves) buttons.set(move, onPress(make("button", "move", label(move)), () => choose(move)));
    part("choices").replaceChildren(...buttons.values());
  } else {
    const list = make("select", "");
    list.ariaLabel = "Your move";
    for (const move of game.moves) list.append(new Option(label(move), String(move)));
    part("choices").replaceChildren(list, onPress(make("button", "move", "Play"), () => choose(Number(list.value))));
  }

  function draw() {
    const now = position();
    part("position").textContent = spell(now);
    const left = now === 1n ? "stone left" : "stones left";
    part("position-unit").textContent = isStones ? left : `on the way to ${spell(game.n)}`;
    part("picture").replaceChildren(...picture(game, now));
    for (const [move, button] of buttons) {
      button.ariaDisabled = String(!isLegal(move));
      button.classList.remove("winning");
    }
    part("hint").ariaDisabled = String(!known);
    part("undo").ariaDisabled = String(!played.some((_, turn) => isUsers(turn)));
    const entries = played.map((move, turn) =>
      make("li", isUsers(turn) ? "yours" : "", `${isUsers(turn) ? "You" : "It"} ${past} ${move}`),
    );
    part("log").replaceChildren(...entries.slice(-12));
    onPosition(now);
  }

  async function advance() {
    known = undefined;
    part("play").ariaBusy = "true";
    say("Thinking…");
    draw();
    try {
      /** @type {Answer} */
      const answer = await line.ask(about(game, position()));
      const isUsersTurn = isUsers(played.length);
      const reply = isUsersTurn && played.length > 0 ? `The service ${past} ${played.at(-1)}. ` : "";
      if (answer.best_move === null) {
        say(`${reply}${(answer.winner === "first") === isUsersTurn ? "You win!" : "The service wins."}`, "over");
      } else if (isUsersTurn) {
        known = answer;
        say(`${reply}Your move.`);
      } else {
        played.push(answer.best_move);
        return advance();
      }
    } catch (error) {
      say(explain(error), "error");
    }
    draw();
    part("play").ariaBusy = "false";
  }

  function restart() {
    played.length = 0;
    advance();
  }

  onPress(part("hint"), () => {
    const winning = known?.winning_moves ?? [];
    for (const move of winning) buttons.get(move)?.classList.add("winning");
    if (winning.length === 0) say("Every move loses against perfect play. Try Undo, or swap who goes first.");
    else say(`To win, ${isStones ? "take" : "multiply by"} ${anyOf(winning)}.`);
  });
  onPress(part("undo"), () => {
    played.length = played.findLastIndex((_, turn) => isUsers(turn));
    advance();
  });
  onPress(part("restart"), restart);
  part("seat").onchange = restart;
  restart();
  return { close: () => line.hangUp() };
}

/**
 * The stones themselves if they are few, and else a bar: of the pile, or of the product on a logarithmic scale.
 * @param {Game} game
 * @param {bigint} position
 */
function picture({ kind, n }, position) {
  if (kind === "stones" && n <= MOST_STONES) {
    return Array.from({ length: Number(n) }, (_, stone) => make("i", stone < position ? "stone" : "stone taken"));
  }
  const share = kind === "stones" ? Number((1000n * position) / n) / 1000 : log10(position) / log10(n);
  const filled = make("i", "");
  filled.style.width = `${100 * Math.min(share, 1)}%`;
  return [make("div", "bar", filled)];
}
