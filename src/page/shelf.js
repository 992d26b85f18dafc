// Games to come back to. They last as long as the browser's tab does, reloads included.

import { addressOf, readAddress } from "./address.js";

/** @import {Game} from "./state.js" */

const MOST_GAMES = 50;

/** @type {Map<string, {address: string, draft: Game["draft"]}>} with the most recent last */
const shelf = new Map(withStorage(() => JSON.parse(sessionStorage.getItem("shelf") ?? "[]")));

/**
 * A browser may refuse storage, or run out of it. The shelf then lasts until a reload.
 * @template T
 * @param {() => T} work
 */
function withStorage(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** @type {(label: string, game: Game) => void} */
export function shelve(label, game) {
  shelf.delete(label);
  shelf.set(label, { address: addressOf(game), draft: game.draft });
  for (const old of [...shelf.keys()].slice(0, -MOST_GAMES)) shelf.delete(old);
  withStorage(() => sessionStorage.setItem("shelf", JSON.stringify([...shelf])));
}

/** @type {(label: string) => Game | undefined} */
export function shelved(label) {
  const kept = shelf.get(label);
  return kept && { ...readAddress(new URL(kept.address, location.origin)), draft: kept.draft };
}
