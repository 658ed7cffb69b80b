/** Between rounds: the room's links, who is here, who is ready, and the Ready button. */

import { button } from "../../components/controls.js";
import { tileRow } from "../../components/tiles.js";
import { element, find, findAll, redraw, redrawEach } from "../../lib/dom.js";
import { copy, isLocalOnly, origin } from "../../lib/sharing.js";
import { _, listOf, sentences } from "../../lib/translate.js";
import { absenceTag, avatar, confirmRemoval, tag } from "../players.js";
import { isMatchOver } from "../results/podium.js";
import { viewer } from "../seat.js";

/** @import { Seat } from "../seat.js" */
/** @import { Player, View } from "api-types" */

const LEVELS = { easy: _("Easy"), normal: _("Normal"), hard: _("Hard") };

/**
 * @param {Seat} seat
 * @param {View} view
 * @param {import("../types.js").GamePage} game
 */
export function drawLobby(seat, view, game) {
  find("#lobby-invitation").hidden = (view.round > 0 && !view.needs) || Boolean(view.device);
  const shown = [
    view.players,
    view.jurors,
    view.seat,
    view.round,
    view.options,
    view.lesson,
    view.match,
  ];
  redraw(find("#bot-offer"), shown, () => botOffer(seat, view));
  redraw(find("#players"), shown, () =>
    view.players.map((player) =>
      personRow(seat, view, player, view.round ? game.scoreOf(view, player) : null),
    ),
  );
  // The button is kept while others get ready, so that it stays pressed until the server replies.
  const ready = readyButton(seat, view);
  redrawEach(find("#readiness"), [waitingLine(view), ...(ready ? [ready] : [])], (part) =>
    typeof part === "string" ? element("p", { "aria-live": "polite" }, part) : button(part),
  );
}

/**
 * @param {Seat} seat
 * @param {View} view
 * @param {Player} player
 * @param {number | null} points
 */
export function personRow(seat, view, player, points) {
  const me = viewer(view);
  const online = !view.device && !view.practice;
  const remove = () => confirmRemoval(seat, player);
  return element(
    "li",
    {},
    avatar(player.name),
    element("span", { class: "name" }, player.name),
    online && player === me && tag(_("You")),
    online && player.host && tag(_("Host")),
    absenceTag(player),
    player.bot && tag(LEVELS[player.bot]),
    player.own_tiles && tileRow({ tiles: player.own_tiles, meaning: player.own_tiles }),
    online && player.ready && !player.bot && tag(_("Is ready"), "good"),
    element("span", { class: "score" }, points !== null && _("Score {points}", { points })),
    online &&
      me.host &&
      player !== me &&
      button({ key: `remove-${player.id}`, label: _("Remove"), look: "tool", run: remove }),
  );
}

/**
 * @param {Seat} seat
 * @param {View} view
 */
function botOffer(seat, view) {
  if (!(view.free_seats > 0 && view.options.mode !== "sentence" && viewer(view).host)) return [];
  const buttons = Object.entries(LEVELS).map(([level, label]) =>
    button({ key: `add-${level}`, label, run: () => seat.command({ type: "add_bot", level }) }),
  );
  return [element("span", {}, _("Add a bot")), ...buttons];
}

/**
 * Whether only the teacher can begin another round.
 * @param {View} view
 */
function isHeldByLesson(view) {
  return view.lesson !== null && (view.lesson.status !== "playing" || isMatchOver(view));
}

/** @param {View} view */
function waitingLine(view) {
  if (view.device || view.practice) return "";
  if (view.lesson?.status === "ended") return _("This lesson has ended.");
  if (isHeldByLesson(view)) return _("Waiting for your teacher…");
  if (view.needs > 0) return _("Invite friends, or add a bot. Four play, and more join the jury.");
  const present = view.players.filter((player) => !player.away);
  const absent = listOf(view.players.filter((player) => player.away).map(({ name }) => name));
  if (absent && !view.lesson && present.filter((player) => !player.bot).length === 1)
    return _("Everyone else is away. You may want to wait for them.");
  if (absent && !view.lesson)
    return _("{names} will sit out unless they come back.", { names: absent });
  if (view.prompt) return _("The round starts when everyone is ready.");
  const unready = present.filter((player) => !player.ready).map(({ name }) => name);
  const waiting = _("Waiting for {names}", { names: listOf(unready) });
  return view.juror === null ? waiting : sentences(_("You are on the jury."), waiting);
}

/**
 * @param {Seat} seat
 * @param {View} view
 * @returns {import("../../components/controls.js").ButtonSpec | false}
 */
function readyButton(seat, view) {
  if (isHeldByLesson(view)) return false;
  if (view.juror !== null) {
    const run = () => seat.command({ type: "take_seat" });
    return view.free_seats > 0 && { key: "sit", label: _("Take a seat"), look: "primary", run };
  }
  if (!view.prompt) {
    return {
      key: "ready",
      label: _("Not ready yet"),
      run: () => seat.command({ type: "unready" }),
    };
  }
  const first = view.device ? _("Deal") : _("Ready");
  const next = isMatchOver(view) ? _("Play again") : _("Next round");
  const label = view.round ? next : first;
  return { key: "ready", label, look: "primary", run: () => seat.act({ type: "ready" }) };
}

/**
 * @param {string} code
 * @param {Seat} seat
 */
export function setUpInvitations(code, seat) {
  for (const invitation of findAll(".invitation")) {
    const link = find(".link", HTMLInputElement, invitation);
    link.value = `${origin}/r/${code}`;
    const picture = `/r/${code}/qr.svg?${new URLSearchParams({ origin })}`;
    find(".qr", HTMLImageElement, invitation).src = picture;
    find(".local-only", HTMLElement, invitation).hidden = !isLocalOnly;
    find(".copy-link", HTMLElement, invitation).addEventListener("click", () => copy(link.value));
  }

  const galleryLink = find("#gallery-link", HTMLInputElement);
  seat.addEventListener("change", () => {
    if (!seat.gallery || galleryLink.value) return;
    galleryLink.value = `${origin}/w/${seat.gallery}`;
    find("#open-gallery", HTMLAnchorElement).href = `/w/${seat.gallery}`;
  });
  find("#copy-gallery").addEventListener("click", () => copy(galleryLink.value));
}
