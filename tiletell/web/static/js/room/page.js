/** A room's page, for any game: it chooses the screen, and lets the game draw the table. */

import { setUpPage } from "../components/controls.js";
import { toast } from "../components/toast.js";
import { errorMessage } from "../lib/api.js";
import { find } from "../lib/dom.js";
import { restoreFocus } from "../lib/focus.js";
import { setUpSounds } from "../lib/sounds.js";
import { setUpJoinForm } from "./lobby/join-form.js";
import { drawJury, setUpJury } from "./lobby/jury.js";
import { drawLobby, setUpInvitations } from "./lobby/lobby.js";
import { drawSettings, setUpSettings } from "./lobby/settings.js";
import { setUpMenu } from "./menu.js";
import { drawNotices, watchForReturn } from "./notices.js";
import { drawPodium } from "./results/podium.js";
import { reloadIfOutdated, showScreen } from "./screens.js";
import { isPlaying, Seat, viewer } from "./seat.js";
import { runCountdowns } from "./table/countdown.js";
import { clearSecretsOnHandOver } from "./table/hand-cover.js";
import { reportIncidents } from "./table/incidents.js";
import { setUpReacting, showReactions } from "./table/reactions.js";
import { trackPastRoom } from "./track-past-room.js";
import { runTurnAlerts } from "./turn-alert.js";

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
    if (showScreen(isPlaying(view) ? "table" : "between-rounds")) adaptToRoom(view);
    drawSettings(view, game);
    if (isPlaying(view)) {
      game.drawTable(view);
      return;
    }
    drawLobby(seat, view, game);
    drawJury(seat, view);
    game.lobby?.draw(view);
    drawPodium(view);
    find("#result").hidden = view.phase !== "over";
    if (view.phase === "over") game.drawResult(view, find("#result"));
    restoreFocus("#podium h2", "#result h2", "#readiness button");
  }

  clearSecretsOnHandOver(seat);
  reportIncidents(seat);
  seat.addEventListener("change", draw);
  seat.addEventListener("lost", () => {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    showScreen("join-screen");
    drawNotices(seat);
  });

  setUpPage();
  setUpSounds();
  setUpJoinForm(seat);
  setUpInvitations(code, seat);
  setUpSettings(seat, game);
  setUpJury(seat);
  setUpMenu(seat);
  setUpStandingsDialog(seat);
  setUpReacting(seat, () => game.showsRuling());
  showReactions(seat);
  trackPastRoom(code, seat);
  watchForReturn(seat);
  runCountdowns(seat);
  runTurnAlerts(seat, game);
  seat.connection.open();
}

/**
 * Its script is loaded when it is first opened, to keep the page small.
 * @param {Seat} seat
 */
function setUpStandingsDialog(seat) {
  find("#standings-dialog").addEventListener("open", () =>
    import("./results/standings.js").then(
      ({ drawStandings }) => seat.view && drawStandings(seat.gallery, seat.view),
      (failure) => toast(errorMessage(failure)),
    ),
  );
}

/** @param {import("api-types").View} view */
function adaptToRoom(view) {
  document.body.classList.toggle("practice", view.practice);
  find("#code-chip").hidden = find("#react").hidden = Boolean(view.device) || view.practice;
  document.body.classList.toggle("before-first-round", !view.round);
  const isOnlyChoice = !document.querySelector("#featured");
  find("#settings-panel", HTMLDetailsElement).open =
    isOnlyChoice && !view.round && viewer(view).host;
}
