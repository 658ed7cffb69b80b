/** @import { Game } from "./game.js" */

/**
 * Left and right go in reading order, which reaches every tile. Up and down go to the nearest.
 * @param {Game} game
 * @param {number} from
 * @param {string} key
 * @returns {number | undefined}
 */
export function neighbour(game, from, key) {
  const free = game.free();
  const along = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (along) return free.at((free.indexOf(from) + along) % free.length);
  const down = { ArrowUp: -1, ArrowDown: 1 }[key];
  if (!down) return { Home: free[0], End: free.at(-1) }[key];
  const beyond = free.filter((place) => (game.places[place].y - game.places[from].y) * down > 0);
  return nearest(game, from, beyond) ?? from;
}

/**
 * @param {Game} game
 * @param {number} from
 * @param {number[]} choices
 * @returns {number | undefined}
 */
export function nearest({ places }, from, choices) {
  const distance = (/** @type {number} */ place) =>
    Math.hypot(places[place].x - places[from].x, places[place].y - places[from].y);
  return [...choices].sort((a, b) => distance(a) - distance(b))[0];
}
