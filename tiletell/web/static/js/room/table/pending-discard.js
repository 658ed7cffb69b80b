/** How a view looks while the player's own discard is on its way to the server. */

/** @import { Message, Shown } from "../types.js" */
/** @import { View } from "api-types" */

/**
 * The view to draw: the server's, with a discard that is on its way already made.
 * It has no prompt, since only the server knows what comes next.
 * @template {View} V
 * @param {V} view
 * @param {Message | null} answer
 * @returns {Shown<V>}
 */
export function withPendingDiscard(view, answer) {
  if (answer?.type !== "discard" || view.device?.covered) return view;
  const { seat, table } = view;
  const tile = String(answer.tile);
  return {
    ...view,
    pending: tile,
    phase: "claims",
    prompt: null,
    // A classic hand has spaces between its tiles.
    hand: view.hand.replace(tile, "").replace("  ", " ").trim(),
    table: { ...table, turn: null, offer: { seat, tile }, prospect: table.turn.prospects?.[tile] },
  };
}

/**
 * Whether a tile that was shown as discarded is in the hand again.
 * @template {Shown<View>} V
 * @param {V | null} last
 * @param {View} view
 * @returns {last is V & {pending: string}}
 */
export function isTakenBack(last, view) {
  if (!last?.pending || last.round !== view.round || last.seat !== view.seat) return false;
  return view.hand.split(last.pending).length > last.hand.split(last.pending).length;
}
