/** Runs every `.clock` on the page from the seconds that the server sent. */

import { findAll, setText } from "../../lib/dom.js";

const URGENT_SECONDS = 5;

/** @param {import("../seat.js").Seat} seat */
export function runCountdowns(seat) {
  const faces = findAll(".clock");

  function tick() {
    const clock = seat.view?.clock;
    const passed = clock?.running ? (performance.now() - seat.receivedAt) / 1000 : 0;
    const left = Math.max(0, (clock?.seconds ?? 0) - passed);
    // At zero the table may be waiting for a player who asked for time, which is secret.
    const shown = clock && (left > 0 || seat.view?.prompt);
    // A clock that is this short from the start would always be red.
    const isUrgent =
      Boolean(seat.view?.prompt) && left <= URGENT_SECONDS && (clock?.total ?? 0) > URGENT_SECONDS;
    for (const face of faces) {
      face.hidden = !clock;
      setText(face, shown ? String(Math.ceil(left)) : "…");
      face.style.setProperty("--share", String(clock ? left / clock.total : 0));
      face.classList.toggle("urgent", isUrgent);
    }
  }

  seat.addEventListener("change", tick);
  setInterval(() => seat.view?.clock && tick(), 200);
}
