/** The middle of the table: each seat with its tiles, the discards, and the wall's count. */

import { element, find, redrawEach, setText } from "../../lib/dom.js";
import { _ } from "../../lib/translate.js";
import { absenceTag, avatar } from "../players.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { View } from "api-types" */

/**
 * What a game shows at a seat.
 * @typedef {object} Places
 * @property {(view: View) => number | null} activeSeat
 * @property {(view: View, seat: number) => number} score
 * @property {(view: View, seat: number) => Child} badge
 * @property {(view: View, seat: number) => Child[]} laid
 */

/** Where rivals sit, by how many there are. Play passes to the right. */
const SIDES = [
  [],
  ["top"],
  ["right", "left"],
  ["right", "top", "left"],
  ["bottom", "right", "top", "left"],
];

/**
 * @param {View} view
 * @param {number | null} ownSeat Null when no hand is shown, and every seat is a rival.
 * @param {Places} game
 */
export function drawRivals(view, ownSeat, game) {
  const first = ownSeat === null ? 0 : ownSeat + 1;
  const seats = view.dealt
    .map((_player, step) => (first + step) % view.dealt.length)
    .filter((seat) => seat !== ownSeat);
  const rivals = seats.map((seat, index) => ({
    seat,
    side: SIDES[seats.length][index],
    shown: placeShows(view, seat, game),
  }));
  redrawEach(find("#rivals"), rivals, ({ seat, side }) => {
    const count = view.table.places[seat].concealed;
    const backs = Array.from({ length: count }, () => element("span", { class: "back" }));
    const label = _("Tiles in hand: {count}", { count });
    return element(
      "section",
      { class: `place ${side}`, "aria-label": view.players[seat].name },
      nameplate(view, seat, game),
      element(
        "span",
        { class: "backs", role: "img", "aria-label": label, "data-anchor": `seat-${seat}` },
        ...backs,
      ),
      element("span", { class: "groups" }, ...game.laid(view, seat)),
    );
  });
}

/**
 * All that the drawing of a place depends on.
 * @param {View} view
 * @param {number} seat
 * @param {Places} game
 */
export function placeShows(view, seat, game) {
  const isActive = seat === game.activeSeat(view);
  return [view.round, seat, view.players[seat], view.table.places[seat], isActive];
}

/**
 * @param {View} view
 * @param {number} seat
 * @param {Places} game
 */
export function nameplate(view, seat, game) {
  const player = view.players[seat];
  return element(
    "span",
    { class: seat === game.activeSeat(view) ? "nameplate active" : "nameplate" },
    avatar(player.name),
    element("span", { class: "name" }, player.name),
    element("span", { class: "score" }, String(game.score(view, seat))),
    absenceTag(player),
    game.badge(view, seat),
  );
}

const region = find("#discards");

const showNewest = () => {
  region.scrollTop = region.scrollHeight;
};

// The pool shrinks when the tray grows.
new ResizeObserver(showNewest).observe(region);

/**
 * @param {import("../types.js").Shown<View>} view
 * @param {(face: string, attributes: Record<string, string>) => HTMLElement} tile
 * @param {string} [ownDiscard] The id of the tile that this player last sent.
 */
export function drawPool({ table, round, pending }, tile, ownDiscard) {
  setText(find("#wall"), _("Wall {count}", { count: table.wall }));
  const { offer } = table;
  const from = (offer?.seat === table.seat && ownDiscard) || `seat-${offer?.seat}`;
  const lying = [...table.discards].map((face, place) => ({ round, place, face, offered: false }));
  if (offer) lying.push({ round, place: lying.length, face: offer.tile, offered: true });
  const before = region.lastElementChild;
  redrawEach(region, lying, ({ face, offered }) =>
    tile(face, offered ? { class: "offered", "data-motion": "offer", "data-from": from } : {}),
  );
  const newest = region.lastElementChild;
  // The tile is not rebuilt when it is confirmed, since it may still be moving.
  if (pending) newest?.setAttribute("aria-busy", "true");
  else for (const node of [before, newest]) node?.removeAttribute("aria-busy");
  if (newest !== before) showNewest();
}
