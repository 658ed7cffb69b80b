/** Tells a player that it is their move, with the tab's title and a chime. */

import { sound } from "../lib/sounds.js";
import { isPlaying } from "./seat.js";

/**
 * @param {import("./seat.js").Seat} seat
 * @param {import("./types.js").GamePage} game
 */
export function runTurnAlerts(seat, game) {
  const usualTitle = document.title;
  let last = "";

  function update() {
    const { view } = seat;
    const turnAlert = view?.prompt && isPlaying(view) && !view.device ? game.turnAlert(view) : null;
    const title = turnAlert ? `● ${turnAlert.title} · ${usualTitle}` : usualTitle;
    if (document.title !== title) document.title = title;
    if (turnAlert?.chime && turnAlert.chime !== last) sound("chime");
    last = turnAlert?.chime || last;
  }

  for (const name of ["change", "lost"]) seat.addEventListener(name, update);
}
