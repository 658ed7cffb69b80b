/** Sounds and screen-reader announcements for each event at the table. */

import { spokenText } from "../../../components/tiles.js";
import { toast } from "../../../components/toast.js";
import { announce } from "../../../lib/screen-reader.js";
import { sound } from "../../../lib/sounds.js";
import { _, listOf, sentences } from "../../../lib/translate.js";
import { headline } from "./result.js";
import { statusLine } from "./status.js";
import { proposalTitle } from "./votes.js";

/** @import { Proposal, WordView } from "../types.js" */

/**
 * @param {WordView | null} last
 * @param {WordView} view
 */
export function announceChanges(last, view) {
  const before = last?.round === view.round ? last : null;
  const { ballot, decision, offer, turn, result } = view.table;
  if (before) announceMatches(before, view);
  if (before && decision && decision.number !== before.table.decision?.number) {
    const ruled = decision.accepted ? _("Approved") : _("Rejected");
    announce(
      sentences(`${ruled}: ${described(decision.proposal)}`, view.hearing?.reason.message ?? ""),
    );
    sound("stamp");
  }
  if (result) {
    if (before && !before.table.result) announce(headline(view, result));
    if (before && !before.table.result && result.winner !== null) sound("fanfare");
    return;
  }
  if (ballot && ballot.number !== before?.table.ballot?.number) {
    const { proposal } = ballot;
    announce(sentences(`${proposalTitle(view, proposal)}: ${described(proposal)}`, proposal.note));
  }
  if (before && offer && !before.table.offer) sound("clack");
  if (
    turn?.drawn &&
    view.hand &&
    (view.table.wall !== before?.table.wall || before.device?.covered)
  ) {
    announce(_("You drew {tile}", { tile: turn.drawn }), { secret: true });
  }
  if (!before || statusLine(before) !== statusLine(view)) announce(statusLine(view));
}

/** @param {Proposal} proposal */
function described({ parts }) {
  return listOf(parts.map(spokenText));
}

/**
 * A peng or a gang has no ruling to announce it, and it may have beaten someone's chi.
 * @param {WordView} before
 * @param {WordView} view
 */
function announceMatches(before, view) {
  const match = newMatch(before, view);
  if (!match || view.table.result) return;
  // A player needs no toast for their own.
  if (view.table.turn?.seat === view.seat && !view.device) announce(match);
  else toast(match);
  sound("clack");
}

/**
 * @param {WordView} before
 * @param {WordView} view
 */
export function newMatch(before, view) {
  for (const [seat, { groups }] of view.table.places.entries()) {
    const old = before.table.places[seat].groups;
    const group = groups.find(
      ({ kind }, number) => kind !== "phrase" && kind !== old[number]?.kind,
    );
    if (!group) continue;
    const details = { name: view.dealt[seat].name, tile: [...group.tiles][0] };
    return group.kind === "peng"
      ? _("{name} pengs {tile}!", details)
      : _("{name} gangs {tile}!", details);
  }
  return "";
}
