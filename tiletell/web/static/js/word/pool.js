/** The discards, the tile on offer, and the wall's count. */

import { find, redraw, setText } from "../dom.js";
import { tile } from "../tiles.js";
import { _ } from "../translate.js";

const region = find("#discards");

const showNewest = () => {
  region.scrollTop = region.scrollHeight;
};

// The pool gives way when the tray grows.
new ResizeObserver(showNewest).observe(region);

/**
 * @param {import("./types.js").WordView} view
 * @param {string | undefined} ownDiscard The id of the tile that this player last sent.
 */
export function drawPool({ table, round }, ownDiscard) {
  setText(find("#wall"), _("Wall {count}", { count: table.wall }));
  const { offer } = table;
  const discards = [...table.discards];
  const from = (offer?.seat === table.seat && ownDiscard) || `seat-${offer?.seat}`;
  const build = () => [
    ...discards.map((face) => tile(face)),
    offer && tile(offer.tile, { class: "offered", "data-motion": "offer", "data-from": from }),
  ];
  if (redraw(region, [round, discards, offer], build)) showNewest();
}
