/** A room's page, for any game: it chooses the screen, and hands the table to the game. */

import { setUpPage } from "../controls.js";
import { find } from "../dom.js";
import { browserMemory } from "../memory.js";
import { runCountdowns } from "./countdown.js";
import { setUpDoor } from "./door.js";
import { setUpInvitations } from "./invitation.js";
import { setUpLedger } from "./ledger.js";
import { drawLobby } from "./lobby.js";
import { setUpMenu } from "./menu.js";
import { drawNotices, watchForReturn } from "./notices.js";
import { isPlaying, Seat } from "./seat.js";
import { drawSettings, setUpSettings } from "./settings.js";

/** @param {(seat: Seat) => import("./types.js").GamePage} setUpGame */
export function openRoom(setUpGame) {
  const { code = "", lanOrigin = "", edition = "" } = find("#room").dataset;
  const seat = new Seat(code);
  const game = setUpGame(seat);

  function draw() {
    const { view } = seat;
    drawNotices(seat);
    if (!view) return;
    // The page carries one edition's tiles and pinyin, and a new round may begin with another.
    if (view.edition !== null && view.edition !== Number(edition)) {
      seat.connection.close();
      location.reload();
      return;
    }
    if (view.practice && view.phase === "lobby") {
      seat.act({ type: "ready" });
      return;
    }
    showScreen(isPlaying(view) ? "table" : "between", view);
    drawSettings(view);
    if (isPlaying(view)) {
      game.drawTable(view);
      return;
    }
    drawLobby(seat, view);
    find("#result").hidden = view.phase !== "over";
    if (view.phase === "over") game.drawResult(view, find("#result"));
  }

  seat.addEventListener("change", draw);
  seat.addEventListener("lost", () => {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    showScreen("door", null);
    drawNotices(seat);
  });

  setUpPage();
  setUpDoor(seat);
  setUpInvitations(code, lanOrigin);
  setUpSettings(seat);
  setUpMenu(seat);
  setUpLedger(seat);
  watchForReturn(seat);
  runCountdowns(seat);
  seat.connection.open();
}

/**
 * @param {"door" | "between" | "table"} screen
 * @param {import("./types.js").View | null} view
 */
function showScreen(screen, view) {
  if (document.body.dataset.screen === screen) return;
  document.body.dataset.screen = screen;
  for (const name of ["door", "between", "table"]) find(`#${name}`).hidden = name !== screen;
  scrollTo(0, 0);
  if (!view) return;
  browserMemory.keep("room", view.code);
  browserMemory.keep("room-is-practice", view.practice);
  document.body.classList.toggle("practice", view.practice);
  find("#code-chip").hidden = Boolean(view.device) || view.practice;
  find("#settings-panel", HTMLDetailsElement).open = !view.round && view.players[view.seat].host;
}
