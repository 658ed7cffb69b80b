import { INSIDE_BUTTON, lookUpOf, tileRow } from "../../components/tiles.js";
import { element, find, redraw } from "../../lib/dom.js";
import { _ } from "../../lib/translate.js";
import { tag } from "../../room/players.js";
import { nameplate, placeShows } from "../../room/table/felt.js";
import { groupId } from "./tray/draft.js";

/** @import { Context, Group, WordView } from "./types.js" */

/** @type {import("../../room/table/felt.js").Places} */
export const PLACES = {
  activeSeat: ({ table }) =>
    table.turn?.seat ?? table.ballot?.proposal.seat ?? table.win?.proposal.seat ?? null,
  score: ({ players }, seat) => players[seat].score,
  badge: ({ players, table }, seat) =>
    seat === table.dealer && !players[seat].away && tag(_("Dealer"), "dealer"),
  laid: (/** @type {WordView} */ { table }, seat) =>
    table.places[seat].groups.map((group, number) => laidGroup(group, seat, number)),
};

/**
 * The player's own groups are buttons, which put them in the tray for a sentence.
 * @param {Context} context
 */
export function drawOwnPlace({ view, draft, edit }) {
  const { groups } = view.table.places[view.seat];
  const used = groups.map((_group, number) => draft.inTray(groupId(number)));
  const shown = [placeShows(view, view.seat, PLACES), used];
  redraw(find("#own-place"), shown, () => [
    nameplate(view, view.seat, PLACES),
    ...groups.map((group, number) =>
      element(
        "button",
        {
          type: "button",
          class: "own-group",
          "data-key": groupId(number),
          "aria-pressed": String(used[number]),
          "aria-label": _("Use {group} in a sentence", { group: group.meaning }),
          ...lookUpOf(group, "data-look-up-held"),
          click: () =>
            edit(() =>
              used[number] ? draft.takeBack(groupId(number)) : draft.addGroup(group, number),
            ),
        },
        laidGroup(group, view.seat, number, { ...INSIDE_BUTTON, "data-from": "tray" }),
      ),
    ),
    slotCount(groups),
  ]);
}

/** @param {Group[]} groups */
function slotCount(groups) {
  const count = groups.reduce(
    (sum, { kind, tiles }) => sum + (kind === "gang" ? 3 : [...tiles].length),
    0,
  );
  const label = _("{count} of ten slots filled", { count });
  return element(
    "span",
    { class: "slots", role: "img", "aria-label": label, title: label },
    `${count}/10`,
  );
}

/**
 * @param {Group} group
 * @param {number} seat
 * @param {number} number
 * @param {import("../../lib/dom.js").Attributes} [attributes]
 */
function laidGroup(group, seat, number, attributes = {}) {
  const { length } = [...group.tiles];
  // At the side of a phone's table, a long line takes two even rows.
  const columns = length > 5 ? Math.ceil(length / 2) : length;
  return tileRow(group, {
    "--columns": columns,
    "data-motion": `laid-${seat}-${number}`,
    "data-from": `seat-${seat}`,
    "data-key": `laid-${seat}-${number}`,
    ...attributes,
  });
}
