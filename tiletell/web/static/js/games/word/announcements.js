/** The status line, the turn alert, and the announcements and sounds for each event. */

import { spokenText } from "../../components/tiles.js";
import { toast } from "../../components/toast.js";
import { announce } from "../../lib/screen-reader.js";
import { sound } from "../../lib/sounds.js";
import { speak } from "../../lib/speech.js";
import { _, listOf, sentences } from "../../lib/translate.js";
import { isTakenBack } from "../../room/table/pending-discard.js";
import { mostPicked } from "./party/picking.js";
import { headline, winningParts } from "./result.js";
import { isVotedOn, outcomeName, proposalTitle } from "./votes.js";

/** @import { Proposal, WordView } from "./types.js" */

/**
 * @param {WordView | null} last
 * @param {WordView} view
 */
export function announceChanges(last, view) {
  const before = last?.round === view.round ? last : null;
  const { ballot, decision, offer, turn, result } = view.table;
  if (before) announceMatches(before, view);
  if (before && decision && decision.number !== before.table.decision?.number) {
    const ruled = outcomeName(decision);
    announce(
      sentences(`${ruled}: ${described(decision.proposal)}`, view.hearing?.reason.message ?? ""),
    );
    sound("stamp");
    if (decision.accepted && view.table.win) {
      const isWin = decision.proposal.kind === "win";
      readAloud(isWin ? winningParts(view) : decision.proposal.parts);
    }
  }
  if (result) {
    if (!before || before.table.result) return;
    announce(headline(view, result));
    if (result.winner !== null) sound("fanfare");
    readAloud(mostPicked(result.picks).map(({ line }) => line));
    return;
  }
  if (ballot && ballot.number !== before?.table.ballot?.number) {
    const { proposal } = ballot;
    announce(sentences(`${proposalTitle(view, proposal)}: ${described(proposal)}`, proposal.note));
  }
  if (isTakenBack(before, view))
    announce(_("{tile} is back in your hand.", { tile: before.pending }), { secret: true });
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

/** @param {import("api-types").Part[]} parts */
function readAloud(parts) {
  if (parts.length > 0) speak(parts.map(({ meaning }) => meaning).join("。"));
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

/** @param {WordView} view */
export function statusLine(view) {
  const { turn, offer, ballot, win } = view.table;
  const asked = Boolean(view.prompt) && !view.device?.covered;
  if (view.pending) return _("Discarding {tile}…", { tile: view.pending });
  if (ballot) return isVotedOn(ballot) ? _("The table is voting") : judgeStatus(view);
  if (view.phase === "best_line") return _("Everyone picks the best line");
  if (view.phase === "last_call" && win) {
    const details = { name: view.dealt[win.proposal.seat].name };
    return asked
      ? _("{name} won. Last call: lay one more line!", details)
      : _("{name} won. Last call for the others", details);
  }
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

/** @param {WordView} view */
export function judgeStatus(view) {
  return view.options.judge === "ai" ? _("The judge is thinking") : _("The dictionary is checking");
}

/**
 * A claim is asked of everyone after every discard, so it has no chime.
 * @param {WordView} view
 */
export function turnAlert({ round, table, phase }) {
  const { ballot, offer, wall } = table;
  if (ballot) return { title: _("Your vote"), chime: `${round} vote ${ballot.number}` };
  if (phase === "last_call") return { title: _("Last call"), chime: `${round} last call` };
  if (phase === "best_line") return { title: _("Best line"), chime: `${round} best line` };
  if (offer) return { title: _("Claim {tile}?", { tile: offer.tile }), chime: "" };
  return { title: _("Your turn"), chime: `${round} turn ${wall}` };
}
