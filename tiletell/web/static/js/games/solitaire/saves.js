/** Saved in the browser: the last few games, and the best time on each layout. */

import { localStore } from "../../lib/storage.js";

/** @import { DealName, Saved } from "./game.js" */

const GAMES_KEPT = 50;

/**
 * The latest comes first.
 * @returns {Saved[]}
 */
function savedGames() {
  return localStore.get("solitaire.games", []);
}

export function unfinishedGames() {
  return savedGames().filter((game) => !game.cleared);
}

/**
 * @param {DealName} one
 * @param {DealName} other
 */
export function isSameDeal(one, other) {
  return one.layout === other.layout && one.number === other.number;
}

/** @param {DealName} name */
export function savedGame(name) {
  return savedGames().find((game) => isSameDeal(game, name));
}

/**
 * A game that is cleared, or not begun, is kept only while it is the latest.
 * @param {Saved} game
 * @returns {Saved | undefined} The oldest unfinished game, if it had to make room.
 */
export function save(game) {
  const others = unfinishedGames().filter((old) => old.steps.length > 0 && !isSameDeal(old, game));
  const capacity = GAMES_KEPT - Number(game.steps.length > 0 && !game.cleared);
  localStore.set("solitaire.games", [game, ...others.slice(0, capacity)]);
  return others[capacity];
}

/**
 * In milliseconds.
 * @returns {Record<string, number | undefined>}
 */
export function bestTimes() {
  return localStore.get("solitaire.best", {});
}

/**
 * @param {string} layout
 * @param {number} elapsed
 */
export function saveBestTime(layout, elapsed) {
  const best = bestTimes();
  localStore.set("solitaire.best", {
    ...best,
    [layout]: Math.min(elapsed, best[layout] ?? Infinity),
  });
}
