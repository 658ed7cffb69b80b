import { localStore } from "../../lib/storage.js";

/**
 * The best split so far. `hints` are those used by the time that it was found.
 * @typedef {{hints: number, points: number, phrases: string[], hintsInAll?: number}} Progress
 */

/** How long after midnight yesterday's puzzle can still be finished. */
const GRACE = 15 * 60_000;

const EXTRAS_KEPT = 50;

/** Used when storage is switched off. @type {[string, Progress][]} */
let unsaved = [];

const entries = () => localStore.get("puzzles", unsaved);

/**
 * The date where the player is, as a puzzle's name.
 * @param {number} [daysAgo]
 * @param {Date} [now]
 */
export function dayName(daysAgo = 0, now = new Date()) {
  const day = new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo));
  return day.toISOString().slice(0, 10);
}

/** @param {string} name */
export function isOutOfDate(name) {
  return !isExtra(name) && name !== dayName() && name !== dayName(0, new Date(Date.now() - GRACE));
}

/** @param {string} name */
export function isExtra(name) {
  return !name.includes("-");
}

/**
 * @param {string} name
 * @returns {Progress}
 */
export function progressOf(name) {
  return new Map(entries()).get(name) ?? { hints: 0, points: 0, phrases: [] };
}

/**
 * @param {string} name
 * @param {number} shown
 */
export function saveHints(name, shown) {
  const { hints, hintsInAll = hints } = progressOf(name);
  saveProgress(name, { hintsInAll: Math.max(shown, hintsInAll) });
}

/**
 * Only a better split replaces the result.
 * @param {string} name
 * @param {{points: number, phrases: string[]}} split
 */
export function saveSplit(name, split) {
  const { points, hints, hintsInAll = hints } = progressOf(name);
  if (split.points > points) saveProgress(name, { ...split, hints: hintsInAll });
}

/**
 * @param {string} name
 * @param {Partial<Progress>} changes
 */
function saveProgress(name, changes) {
  const all = [...new Map(entries()).set(name, { ...progressOf(name), ...changes })];
  const extras = all.filter(([other]) => isExtra(other)).slice(-EXTRAS_KEPT);
  unsaved = [...all.filter(([other]) => !isExtra(other)), ...extras];
  localStore.set("puzzles", unsaved);
}

/** Days solved in a row. Today does not break it until it is over. */
export function streak() {
  const solved = new Set(entries().flatMap(([name, { points }]) => (points ? [name] : [])));
  const start = solved.has(dayName()) ? 0 : 1;
  let days = 0;
  while (solved.has(dayName(start + days))) days += 1;
  return days;
}
