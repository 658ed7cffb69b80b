/** A pupil's table in a lesson. */

import { find, setText } from "../../../lib/dom.js";
import { _ } from "../../../lib/translate.js";
import { openRoom } from "../../../room/page.js";
import { setUpLedger } from "../ledger.js";
import { WordTable } from "../table.js";
import { showTargets } from "./targets.js";

/** @param {import("../../../room/seat.js").Seat} seat */
function followLesson(seat) {
  // The lesson's page finds the pupil's new table, or says why there is none.
  seat.addEventListener("lost", () => location.replace(`/l/${find("#lesson").dataset.code}`));
  seat.addEventListener("change", () => {
    const lesson = seat.view?.lesson;
    if (!lesson) return;
    setText(find("#table-chip"), _("Table {number}", { number: lesson.table }));
    const isPaused = lesson.status === "paused";
    find("#paused").hidden = !isPaused;
    find("#room").inert = isPaused;
    for (const dialog of isPaused ? document.querySelectorAll("dialog") : []) dialog.close();
  });
}

openRoom((seat) => {
  setUpLedger(seat);
  followLesson(seat);
  showTargets(seat);
  return new WordTable(seat);
});
