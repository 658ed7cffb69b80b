import { findAll } from "../lib/dom.js";

/**
 * @param {"join-screen" | "between-rounds" | "table"} screen
 * @returns {boolean} Whether the screen changed.
 */
export function showScreen(screen) {
  if (document.body.dataset.screen === screen) return false;
  document.body.dataset.screen = screen;
  for (const node of findAll("#join-screen, #between-rounds, #table"))
    node.hidden = node.id !== screen;
  scrollTo(0, 0);
  return true;
}

/**
 * The page carries one edition's tiles and pinyin, and a new round may begin with another.
 * @param {import("./seat.js").Seat} seat
 * @param {string} edition
 * @returns {boolean} Whether the page is being reloaded.
 */
export function reloadIfOutdated(seat, edition) {
  const current = seat.view?.edition ?? null;
  if (current === null || current === Number(edition)) return false;
  seat.connection.close();
  location.reload();
  return true;
}
