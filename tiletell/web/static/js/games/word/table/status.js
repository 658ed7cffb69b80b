/** One line that always says what the table is waiting for. */

import { _ } from "../../../lib/translate.js";

/** @param {import("../types.js").WordView} view */
export function statusLine(view) {
  const { turn, offer, ballot } = view.table;
  const asked = Boolean(view.prompt) && !view.device?.covered;
  if (ballot) return ballot.voters ? _("The table is voting") : judgeStatus(view);
  if (offer) {
    const details = { name: view.dealt[offer.seat].name, tile: offer.tile };
    if (offer.upgrade) return _("{name} adds {tile} to a peng. Only a win can take it.", details);
    if (view.device || (view.practice && !asked)) return _("{name} discarded {tile}", details);
    return asked
      ? _("{name} discarded {tile}. Claim it?", details)
      : _("Waiting for claims on {tile}", details);
  }
  if (!turn) return "";
  if (!asked) return _("{name}'s turn", { name: view.dealt[turn.seat].name });
  return turn.rejected ? _("Rejected, so you must discard") : _("Your turn: lay or discard");
}

/** @param {import("../types.js").WordView} view */
export function judgeStatus(view) {
  return view.practice ? _("The dictionary is checking") : _("The judge is thinking");
}

/**
 * A claim is asked of everyone after every discard, so it has no chime.
 * @param {import("../types.js").WordView} view
 */
export function turnAlert({ round, table }) {
  const { ballot, offer, wall } = table;
  if (ballot) return { title: _("Your vote"), chime: `${round} vote ${ballot.number}` };
  if (offer) return { title: _("Claim {tile}?", { tile: offer.tile }), chime: "" };
  return { title: _("Your turn"), chime: `${round} turn ${wall}` };
}
