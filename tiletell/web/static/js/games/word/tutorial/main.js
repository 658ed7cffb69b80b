/** The tutorial's page, which uses the same table as a room. */

import { setUpPage } from "../../../components/controls.js";
import { find } from "../../../lib/dom.js";
import { restoreFocus } from "../../../lib/focus.js";
import { setUpSounds } from "../../../lib/sounds.js";
import { localStore } from "../../../lib/storage.js";
import { showScreen } from "../../../room/screens.js";
import { isPlaying } from "../../../room/seat.js";
import { WordTable } from "../table.js";
import { drawGuide, showClosingText } from "./guide.js";
import { TutorialSeat } from "./tutorial-seat.js";

const seat = new TutorialSeat();
const table = new WordTable(seat);
let guide = () => {};

table.onDraw = ({ draft }) => {
  guide = () => drawGuide(seat, draft);
  guide();
};
new MutationObserver(() => guide()).observe(find("#homophone-choices"), { childList: true });

seat.addEventListener("change", () => {
  const { view } = seat;
  if (!view) return;
  showScreen(isPlaying(view) ? "table" : "between-rounds");
  if (isPlaying(view)) {
    table.drawTable(view);
    return;
  }
  table.drawResult(view, find("#result"));
  showClosingText();
  restoreFocus("#result h2");
  localStore.set("learned", true);
});

setUpPage();
setUpSounds();
seat.show();
