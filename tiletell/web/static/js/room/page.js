/** A room's page, for any game: it chooses the screen, and hands the table to the game. */

import { setUpPage } from "../controls.js";
import { find } from "../dom.js";
import { guardSecrets } from "../felt/cover.js";
import { rescueFocus } from "../focus.js";
import { wakeSounds } from "../sounds.js";
import { runCountdowns } from "./countdown.js";
import { setUpDoor } from "./door.js";
import { setUpEveningDialog } from "./evening.js";
import { reportIncidents } from "./incidents.js";
import { setUpInvitations } from "./invitation.js";
import { drawLobby } from "./lobby.js";
import { setUpMenu } from "./menu.js";
import { drawNotices, watchForReturn } from "./notices.js";
import { setUpReacting, showReactions } from "./reactions.js";
import { keepInMemory } from "./remembering.js";
import { reloadIfOutdated, showScreen } from "./screens.js";
import { isPlaying, Seat } from "./seat.js";
import { drawSettings, setUpSettings } from "./settings.js";
import { runSummons } from "./summons.js";

/** @param {(seat: Seat) => import("./types.js").GamePage} setUpGame */
export function openRoom(setUpGame) {
  const { code = "", edition = "" } = find("#room").dataset;
  const seat = new Seat(`/rooms/${code}`);
  const game = setUpGame(seat);

  function draw() {
    const { view } = seat;
    drawNotices(seat);
    if (!view || reloadIfOutdated(seat, edition)) return;
    if (view.practice && view.phase === "lobby") {
      seat.act({ type: "ready" });
      return;
    }
    if (showScreen(isPlaying(view) ? "table" : "between")) dress(view);
    drawSettings(view);
    if (isPlaying(view)) {
      game.drawTable(view);
      return;
    }
    drawLobby(seat, view, game);
    find("#result").hidden = view.phase !== "over";
    if (view.phase === "over") game.drawResult(view, find("#result"));
    rescueFocus("#result h2", "#readiness button");
  }

  guardSecrets(seat);
  reportIncidents(seat);
  seat.addEventListener("change", draw);
  seat.addEventListener("lost", () => {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    showScreen("door");
    drawNotices(seat);
  });

  setUpPage();
  wakeSounds();
  setUpDoor(seat);
  setUpInvitations(code, seat);
  setUpSettings(seat, game);
  setUpMenu(seat);
  setUpEveningDialog(seat);
  setUpReacting(seat, () => game.showsRuling());
  showReactions(seat);
  keepInMemory(code, seat);
  watchForReturn(seat);
  runCountdowns(seat);
  runSummons(seat, game);
  seat.connection.open();
}

/** @param {import("./types.js").View} view */
function dress(view) {
  document.body.classList.toggle("practice", view.practice);
  find("#code-chip").hidden = find("#react").hidden = Boolean(view.device) || view.practice;
  find("#settings-panel", HTMLDetailsElement).open = !view.round && view.players[view.seat].host;
}
