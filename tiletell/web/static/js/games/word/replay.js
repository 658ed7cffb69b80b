import {
  looseRow,
  looseTile,
  proposalDisplay,
  spokenText,
  tileRow,
} from "../../components/tiles.js";
import { hearingLine } from "../../components/verdicts.js";
import { element } from "../../lib/dom.js";
import { _, listOf, sentences } from "../../lib/translate.js";
import { newMatch, statusLine } from "./announcements.js";
import { mostPicked, pickedBy } from "./party/picking.js";
import { PLACES } from "./places.js";
import { headline, winPictureButton } from "./result.js";
import { decisionVotes, outcomeName, proposalTitle } from "./votes.js";

/** @import { GameReplay, Step, StepTiming } from "../../room/types.js" */
/** @import { WordView } from "./types.js" */
/** @import { Frame, Mark } from "api-types" */

const PACE = { move: 900, ruling: 2200, eachCharacterOfNote: 40 };

/** @type {GameReplay} */
export const REPLAY = {
  terms: {},
  stepsOf,
  content: (view, stamped) => ({ hand: heldTiles(view), card: rulingCard(view, stamped) }),
  places: PLACES,
  tile: looseTile,
  caption,
  timing,
  shareButton: winPictureButton,
  markNote,
};

/** @param {WordView["table"]["decision"]} decision */
function isWinning(decision) {
  return decision?.accepted && decision.proposal.kind === "win";
}

/**
 * Each seal has a step of its own.
 * @param {Frame[]} frames
 * @returns {Step[]}
 */
function stepsOf(frames) {
  return frames.flatMap((frame, index) => {
    const { decision, result, picking } = frame.seats[0].table;
    if (picking && frames[index - 1]?.seats[0].table.picking) return [];
    const isNew = decision?.number !== frames[index - 1]?.seats[0].table.decision?.number;
    const steps = [
      { frame, stamped: true },
      { frame, stamped: false },
    ];
    // A winning seal and the end of the round are one moment.
    return steps.slice(isNew ? 0 : 1, isNew && result && isWinning(decision) ? 1 : 2);
  });
}

/**
 * @param {WordView} view
 * @param {boolean} stamped
 * @returns {StepTiming}
 */
function timing({ table: { ballot, offer } }, stamped) {
  const reading = PACE.ruling + PACE.eachCharacterOfNote * (ballot?.proposal.note.length ?? 0);
  if (stamped || ballot) return { sound: stamped ? "stamp" : null, milliseconds: reading };
  return { sound: offer ? "clack" : null, milliseconds: PACE.move };
}

/** @param {WordView} view */
function heldTiles({ table, hand, seat }) {
  const drawn = table.turn?.drawn && hand.endsWith(table.turn.drawn) ? [...hand].length - 1 : -1;
  const label = _("In hand: {tiles}", { tiles: hand });
  return looseRow(
    label,
    { "data-anchor": `seat-${seat}` },
    [...hand].map((face, index) => looseTile(face, { class: index === drawn && "drawn" })),
  );
}

/**
 * @param {WordView} view
 * @param {boolean} stamped
 */
function rulingCard(view, stamped) {
  const { ballot, decision, result } = view.table;
  if (result?.picks.length && !stamped) {
    return mostPicked(result.picks).flatMap((picked) => [
      proposalDisplay({ parts: [picked.line], note: "" }),
      element("p", { class: "aside" }, `★ ${pickedBy(view, picked)}`),
    ]);
  }
  if (!(stamped && decision)) return ballot ? [proposalDisplay(ballot.proposal)] : [];
  return [
    proposalDisplay(decision.proposal, decision.accepted),
    view.hearing && hearingLine(view.hearing),
    decisionVotes(view, decision),
  ];
}

/**
 * @param {WordView | null} before
 * @param {WordView} view
 * @param {boolean} stamped
 */
function caption(before, view, stamped) {
  const { ballot, decision, offer, result, turn, seat } = view.table;
  if (result && (!stamped || isWinning(decision))) {
    const scored = result.points.flatMap((points, who) =>
      points ? [`${view.dealt[who].name} +${points}`] : [],
    );
    return sentences(
      headline({ ...view, table: { ...view.table, seat: null } }, result),
      listOf(scored),
    );
  }
  if (stamped && decision) {
    return `${outcomeName(decision)}: ${listOf(decision.proposal.parts.map(spokenText))}`;
  }
  if (ballot) return proposalTitle(view, ballot.proposal);
  if (!(offer || turn)) return statusLine(view);
  const { name } = view.dealt[offer?.seat ?? turn?.seat ?? 0];
  if (offer?.upgrade)
    return _("{name} adds {tile} to a peng. Only a win can take it.", { name, tile: offer.tile });
  if (offer) return _("{name} discarded {tile}", { name, tile: offer.tile });
  const hasDrawn = turn?.seat === seat && turn.drawn && before?.table.wall !== view.table.wall;
  const usual = hasDrawn
    ? _("{name} drew {tile}", { name, tile: turn.drawn ?? "" })
    : _("{name}'s turn", { name });
  return (before && newMatch(before, view)) || usual;
}

/**
 * @param {WordView} view
 * @param {Mark} mark
 */
function markNote(view, { idea, gift }) {
  if (gift)
    return element("div", { class: "mark" }, element("p", {}, losingDiscardLine(view, gift)));
  if (!idea) return null;
  const details = { name: view.dealt[view.seat].name, tile: idea.claimed ?? "" };
  const onOwnTurn = idea.wins
    ? _("{name} could have won with", details)
    : _("{name} could have laid", details);
  const byClaim = idea.wins
    ? _("By claiming {tile}, {name} could have won with", details)
    : _("By claiming {tile}, {name} could have laid", details);
  const lead = element("p", {}, idea.claimed ? byClaim : onOwnTurn);
  return element("div", { class: "mark" }, lead, ...idea.parts.map((part) => tileRow(part)));
}

/**
 * @param {WordView} view
 * @param {NonNullable<Mark["gift"]>} gift
 */
function losingDiscardLine(view, gift) {
  const details = { tile: gift.tile, name: view.dealt[gift.winner].name, count: gift.held };
  return sentences(
    _("Discarding {tile} gave the win to {name}, who was seen to hold {count} tiles.", details),
    gift.safer &&
      _("{tiles} had gone unclaimed before, so was safer.", { tiles: listOf([...gift.safer]) }),
  );
}
