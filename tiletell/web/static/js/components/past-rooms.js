/** The rooms that this browser has sat in, newest first. */

import { element } from "../lib/dom.js";
import { localStore } from "../lib/storage.js";
import { _, dateLocale, listOf } from "../lib/translate.js";

const ROOMS_KEPT = 30;

/**
 * @typedef {object} PastRoom
 * @property {string} code
 * @property {string} game
 * @property {string} gallery
 * @property {string[]} names
 * @property {boolean} practice
 * @property {number} rounds Those that have finished.
 * @property {boolean} seated
 * @property {number} at
 */

/** @returns {PastRoom[]} */
export function pastRooms() {
  return localStore.get("rooms", []);
}

/** @param {PastRoom} room */
export function savePastRoom(room) {
  const others = pastRooms().filter(({ code }) => code !== room.code);
  localStore.set("rooms", [room, ...others].slice(0, ROOMS_KEPT));
}

/**
 * A room is still listed after its seat is gone, if it has replays.
 * @param {string} code
 */
export function forgetSeat(code) {
  const rooms = pastRooms().map((room) => (room.code === code ? { ...room, seated: false } : room));
  localStore.set(
    "rooms",
    rooms.filter((room) => room.seated || room.rounds > 0),
  );
}

/** @param {PastRoom} room */
export function pastRoomRow({ code, game, gallery, names, practice, rounds, seated, at }) {
  const day = new Date(at).toLocaleDateString(dateLocale, { month: "short", day: "numeric" });
  const facts = [
    game === "classic" && _("Classic mah-jong"),
    practice ? _("Practice") : code,
    day,
    rounds &&
      (game === "classic"
        ? _("Deals: {count}", { count: rounds })
        : _("Rounds: {count}", { count: rounds })),
  ];
  return element(
    "li",
    {},
    element(
      "div",
      {},
      element("p", {}, listOf(names)),
      element("p", { class: "aside" }, facts.filter(Boolean).join(" · ")),
    ),
    rounds > 0 && element("a", { class: "button", href: `/w/${gallery}` }, _("Replays")),
    seated && element("a", { class: "button", href: `/r/${code}` }, _("Play on")),
  );
}
