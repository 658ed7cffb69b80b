/** A person in the lobby's list and at the table: how they are shown, and removed. */

import { confirmThen } from "../components/controls.js";
import { element } from "../lib/dom.js";
import { _ } from "../lib/translate.js";

/** @import { Player } from "api-types" */

/** @param {string} name */
export function avatar(name) {
  const characters = [...name];
  // Friends called 小周 and 小满 are told apart by the last character, not the first.
  const han = characters.filter((character) => /\p{Script=Han}/u.test(character));
  const face = han[han.length - 1] ?? characters[0].toUpperCase();
  return element("span", { class: "avatar", "aria-hidden": true }, face);
}

/** @param {string} text */
export function tag(text, look = "") {
  return element("span", { class: `tag ${look}` }, text);
}

/** @param {Player} player */
export function absenceTag(player) {
  return player.away && tag(player.left ? _("Left") : _("Away"), "warning");
}

/**
 * @param {import("./seat.js").Seat} seat
 * @param {Player} player
 */
export function confirmRemoval(seat, { id, name }) {
  confirmThen(_("Remove {name} from the room?", { name }), _("Remove"), () =>
    seat.command({ type: "remove", player: id, even_if_present: true }),
  );
}
