/** One step of a replay, as one seat saw it. */

import { find, redraw } from "../../lib/dom.js";
import { drawRivals, nameplate } from "../../room/table/places.js";
import { drawPool } from "../../room/table/pool.js";

/**
 * @param {import("../../room/types.js").GameReplay} game
 * @param {import("../../lib/api-types.js").View} view
 * @param {boolean} stamped
 */
export function drawStep({ places, tile, content }, view, stamped) {
  const shown = [view.round, view.version, view.seat, stamped];
  const { hand, card } = content(view, stamped);
  drawRivals(view, view.seat, places);
  drawPool(view, tile);
  redraw(find("#own-place"), shown, () => [
    nameplate(view, view.seat, places),
    ...places.laid(view, view.seat),
  ]);
  redraw(find("#replay-hand"), shown, () => [hand]);
  redraw(find("#step-card"), shown, () => card);
  find("#step-card").hidden = card.length === 0;
}
