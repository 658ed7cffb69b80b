/** The discards, the tile on offer, and the wall's count. */

import { find, redrawEach, setText } from "../../lib/dom.js";
import { _ } from "../../lib/translate.js";

const region = find("#discards");

const showNewest = () => {
  region.scrollTop = region.scrollHeight;
};

// The pool shrinks when the tray grows.
new ResizeObserver(showNewest).observe(region);

/**
 * @param {import("../../lib/api-types.js").View} view
 * @param {(face: string, attributes: Record<string, string>) => HTMLElement} tile
 * @param {string} [ownDiscard] The id of the tile that this player last sent.
 */
export function drawPool({ table, round }, tile, ownDiscard) {
  setText(find("#wall"), _("Wall {count}", { count: table.wall }));
  const { offer } = table;
  const from = (offer?.seat === table.seat && ownDiscard) || `seat-${offer?.seat}`;
  const lying = [...table.discards].map((face, place) => ({ round, place, face, offered: false }));
  if (offer) lying.push({ round, place: lying.length, face: offer.tile, offered: true });
  const before = region.lastElementChild;
  redrawEach(region, lying, ({ face, offered }) =>
    tile(face, offered ? { class: "offered", "data-motion": "offer", "data-from": from } : {}),
  );
  if (region.lastElementChild !== before) showNewest();
}
