/** A pupil's table in a lesson. */

import { toast } from "../../../components/toast.js";
import { find, setText } from "../../../lib/dom.js";
import { localStore, sessionStore } from "../../../lib/storage.js";
import { _ } from "../../../lib/translate.js";
import { openRoom } from "../../../room/page.js";
import { isPlaying, viewer } from "../../../room/seat.js";
import { setUpLedger } from "../ledger.js";
import { WordTable } from "../table.js";
import { showTargets } from "./targets.js";

/** @param {import("../../../room/seat.js").Seat} seat */
function followLesson(seat) {
  // The lesson's page finds the pupil's new table, or says why there is none.
  seat.addEventListener("lost", () => location.replace(`/l/${find("#lesson").dataset.code}`));
  seat.addEventListener("change", () => {
    const { view } = seat;
    const lesson = view?.lesson;
    if (!lesson) return;
    // The page lists the words that the lesson had when it was opened.
    if (!isPlaying(view) && view.dictionary !== find("#lesson").dataset.dictionary)
      location.reload();
    localStore.set("name", viewer(view).name);
    tellCorrections(view);
    setText(find("#table-chip"), _("Table {number}", { number: lesson.table }));
    const isPaused = lesson.status === "paused";
    find("#paused").hidden = !isPaused;
    find("#room").inert = isPaused;
    for (const dialog of isPaused ? document.querySelectorAll("dialog") : []) dialog.close();
  });
}

/** @param {import("api-types").View} view */
function tellCorrections({ corrections }) {
  const told = sessionStore.get("corrections", /** @type {string[]} */ ([]));
  const latest = corrections.filter((one) => !told.includes(JSON.stringify(one))).pop();
  if (!latest) return;
  sessionStore.set(
    "corrections",
    corrections.map((one) => JSON.stringify(one)),
  );
  const { meaning: phrase, fix } = latest;
  toast(
    fix
      ? _("Your teacher corrected {phrase}: {fix}", { phrase, fix })
      : _("Your teacher marked {phrase} as wrong.", { phrase }),
  );
}

openRoom((seat) => {
  setUpLedger(seat);
  followLesson(seat);
  showTargets(seat);
  return new WordTable(seat);
});
