import { nameOf } from "../../components/classic-tiles/names.js";
import { faceRow, faceTile } from "../../components/classic-tiles/tiles.js";
import { _, sentences } from "../../lib/translate.js";
import { newBonuses, newSet, statusLine } from "./announcements.js";
import { handOf } from "./hand.js";
import { drawPoolTitle, fitDiscards, PLACES } from "./places.js";
import { headline, resultSections } from "./result.js";
import { TERMS } from "./terms.js";

/** @import { ClassicView } from "./types.js" */

const PACE = 900;

fitDiscards();

/** @type {import("../../room/types.js").GameReplay} */
export const REPLAY = {
  terms: TERMS,
  stepsOf: (frames) => frames.map((frame) => ({ frame, stamped: false })),
  content,
  places: PLACES,
  tile: faceTile,
  caption,
  timing: ({ table }) => ({ sound: table.offer ? "clack" : null, milliseconds: PACE }),
};

/** @param {ClassicView} view */
function content(view) {
  const { result } = view.table;
  drawPoolTitle(view);
  return {
    hand: faceRow(handOf(view), { "data-anchor": `seat-${view.seat}` }),
    card: result ? resultSections(asOnlooker(view), result) : [],
  };
}

/**
 * @param {ClassicView | null} before
 * @param {ClassicView} view
 */
function caption(before, view) {
  const { turn, result } = view.table;
  if (result) return headline(asOnlooker(view));
  const drawn =
    turn?.drawn &&
    _("{name} drew {tile}", { name: view.dealt[turn.seat].name, tile: nameOf(turn.drawn) });
  const shown = before ? [newSet(before, view), newBonuses(before, view)] : [];
  return sentences(...[...shown, drawn ?? ""].filter(Boolean)) || statusLine(view);
}

/**
 * A replay names every player, and never says "you".
 * @param {ClassicView} view
 */
function asOnlooker(view) {
  return { ...view, table: { ...view.table, seat: null } };
}
