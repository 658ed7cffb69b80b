/** The status line, the turn alert, and the announcements and sounds for each event. */

import { nameOf, namesOf } from "../../components/classic-tiles/names.js";
import { toast } from "../../components/toast.js";
import { announce } from "../../lib/screen-reader.js";
import { sound } from "../../lib/sounds.js";
import { _, sentences } from "../../lib/translate.js";
import { isTakenBack } from "../../room/table/pending-discard.js";
import { headline } from "./result.js";
import { CALLS, WINDS } from "./terms.js";

/** @import { ClassicView } from "./types.js" */

/** @param {ClassicView} view */
export function statusLine({
  table: { turn, offer, wall },
  prompt,
  device,
  dealt,
  clock,
  pending,
}) {
  if (pending) return _("Discarding {tile}…", { tile: nameOf(pending) });
  const asked = Boolean(prompt) && !device?.covered;
  if (offer) {
    const details = { name: dealt[offer.seat].name, tile: nameOf(offer.tile) };
    if (asked) return _("{name} discarded {tile}. Claim it?", details);
    return clock
      ? _("{name} discarded {tile}. Others may claim it.", details)
      : _("{name} discarded {tile}", details);
  }
  if (!turn) return "";
  if (!asked) return _("{name}'s turn", { name: dealt[turn.seat].name });
  return wall > 0 ? _("Your turn") : _("Your turn, and the wall is empty");
}

/** @param {ClassicView} view */
export function turnAlert({ prompt, table: { offer } }) {
  const title = offer ? _("Claim {tile}?", { tile: nameOf(offer.tile) }) : _("Your turn");
  return { title, chime: prompt?.id ?? "" };
}

/**
 * @param {ClassicView | null} last
 * @param {ClassicView} view
 */
export function announceChanges(last, view) {
  const before = last?.round === view.round ? last : null;
  const { offer, turn, result, wall, places, prevailing, seat } = view.table;
  if (result) {
    if (!before || before.table.result) return;
    announce(headline(view));
    if (result.winner !== null) sound("fanfare");
    return;
  }
  if (!before && seat !== null) {
    const round = WINDS[prevailing];
    announce(_("You are {wind}, in the {round} round.", { wind: WINDS[places[seat].wind], round }));
  }
  const set = before && newSet(before, view);
  if (set) announce(set);
  // A player needs no toast for their own set.
  if (set && turn?.seat !== seat) toast(newSet(before, view, false));
  const bonuses = before && newBonuses(before, view);
  if (bonuses) (turn?.seat === seat ? toast : announce)(bonuses);
  if (isTakenBack(before, view))
    announce(_("{tile} is back in your hand.", { tile: nameOf(before.pending) }), { secret: true });
  if (set || (before && offer && !before.table.offer)) sound("clack");
  if (turn?.drawn && (wall !== before?.table.wall || before.device?.covered) && view.hand)
    announce(_("You drew {tile}", { tile: nameOf(turn.drawn) }), { secret: true });
  if (!before || statusLine(before) !== statusLine(view)) announce(statusLine(view));
}

/**
 * @param {ClassicView} before
 * @param {ClassicView} view
 */
export function newSet(before, { table, dealt }, namesTiles = true) {
  const lines = table.places.flatMap(({ sets }, seat) =>
    sets
      .filter(({ kind }, number) => kind !== before.table.places[seat].sets[number]?.kind)
      .map(({ kind, tiles }) =>
        _("{name}: {kind}! {tiles}", {
          name: dealt[seat].name,
          kind: CALLS[kind],
          tiles: namesTiles ? namesOf([...new Set(tiles)]) : "",
        }),
      ),
  );
  return sentences(...lines);
}

/**
 * @param {ClassicView} before
 * @param {ClassicView} view
 */
export function newBonuses(before, { table, dealt }) {
  const lines = table.places.flatMap(({ bonuses }, seat) => {
    const shown = bonuses.slice(before.table.places[seat].bonuses.length);
    const details = { name: dealt[seat].name, tiles: namesOf(shown) };
    return shown.length > 0 ? [_("{name} shows the {tiles} and draws again.", details)] : [];
  });
  return sentences(...lines);
}
