/**
 * The card on which a proposal is judged, and the best line is picked. It is not a modal dialog,
 * because it must not take the focus from someone who is typing, or block the hand.
 */

import { button } from "../../components/controls.js";
import { proposalDisplay, reveal } from "../../components/tiles.js";
import { appealButton, decidingVerdict, glossary, hearingLine } from "../../components/verdicts.js";
import { element, find, redraw, setText } from "../../lib/dom.js";
import { _ } from "../../lib/translate.js";
import { viewer } from "../../room/seat.js";
import { drawChat } from "../../room/table/chat.js";
import { handOver } from "../../room/table/hand-cover.js";
import { judgeStatus } from "./announcements.js";
import { isParty } from "./party/options.js";
import { pickingControls, pickingStatus } from "./party/picking.js";
import { pointsFor } from "./party/points.js";
import { restoreTableFocus } from "./tray/editing.js";
import { decisionVotes, isVotedOn, outcomeName, proposalTitle } from "./votes.js";

/** @import { Seat } from "../../room/seat.js" */
/** @import { Ballot, Decision, WordView } from "./types.js" */

const SEAL_MILLISECONDS = 2800;
const READING_MILLISECONDS = 4000;

const card = find("#ruling");

export class RulingCard {
  #seat;
  /** @type {WordView | null} */
  #view = null;
  /** @type {Decision | null} */
  #stamping = null;
  /** The seal's usual time is over. It stays so that an AI judge's reason can be read. */
  #isHeldForReading = false;
  #timer = 0;

  /** @param {Seat} seat */
  constructor(seat) {
    this.#seat = seat;
  }

  /** @param {WordView} view */
  draw(view) {
    const before = this.#view;
    const { ballot, decision, picking } = view.table;
    this.#view = view;
    if (before?.round !== view.round) {
      this.#stamping = null;
    } else if (decision && decision.number !== before.table.decision?.number) {
      this.#stamping = decision;
      this.#isHeldForReading = false;
      clearTimeout(this.#timer);
      // A player who may want to appeal is given as long as they like.
      const mayAppeal = view.practice && !decision.accepted && view.table.seat !== null;
      if (!mayAppeal) this.#timer = setTimeout(() => this.#holdForReading(), SEAL_MILLISECONDS);
    } else if (this.#isHeldForReading && (ballot || picking || view.phase === "claims")) {
      this.#stamping = null;
    } else if (view.phase === "claims" && isParty(view.options) && !view.practice) {
      // The seal would hide most of the four seconds.
      this.#stamping = null;
    }

    card.hidden = !this.#stamping && !ballot && !picking;
    card.classList.toggle("picking", !this.#stamping && Boolean(picking));
    card.classList.toggle("closed", Boolean(this.#stamping));
    find("#table").classList.toggle("dimmed", !card.hidden);
    find("#chat").hidden = Boolean(this.#stamping || view.device || !ballot || !isVotedOn(ballot));
    if (this.#stamping) this.#drawDecision(view, this.#stamping);
    else if (ballot) this.#drawBallot(view, ballot);
    else if (picking) this.#drawPicking(view, picking);
  }

  /**
   * @param {WordView} view
   * @param {NonNullable<WordView["table"]["picking"]>} picking
   */
  #drawPicking(view, { lines, waiting }) {
    const asked = Boolean(view.prompt) && !view.device?.covered;
    setText(find("#ruling-title"), asked ? _("Pick the best line") : _("Best line"));
    redraw(find("#ruling-votes"), [view.prompt?.id, view.device, lines], () =>
      pickingControls(this.#seat, view, lines),
    );
    setText(find("#tally"), pickingStatus(view, waiting));
  }

  #holdForReading() {
    const view = this.#view;
    if (view && !view.practice && typeof view.hearing?.accepted === "boolean") {
      this.#isHeldForReading = true;
      this.#timer = setTimeout(() => this.#dismiss(), READING_MILLISECONDS);
      this.draw(view);
    } else {
      this.#dismiss();
    }
  }

  #dismiss() {
    this.#stamping = null;
    if (this.#view) this.draw(this.#view);
    restoreTableFocus();
  }

  /**
   * @param {WordView} view
   * @param {Decision} decision
   */
  #drawDecision(view, decision) {
    const shown = [view.round, decision];
    const { kind, parts } = decision.proposal;
    const isPaid = decision.accepted && kind !== "win" && view.options.scoring === "flair";
    const points = isPaid ? ` +${pointsFor(view, parts)}` : "";
    setText(find("#ruling-title"), outcomeName(decision) + points);
    redraw(find("#ruling-proposal"), shown, () => [
      proposalDisplay(decision.proposal, decision.accepted),
    ]);
    redraw(find("#ruling-votes"), shown, () => [
      ...this.#reasons(view, decision),
      button({ key: "dismiss", label: _("Continue"), run: () => this.#dismiss() }),
    ]);
  }

  /**
   * @param {WordView} view
   * @param {Decision} decision
   */
  #reasons(view, decision) {
    const { hearing } = view;
    if (!hearing || hearing.accepted === null) return [decisionVotes(view, decision)];
    if (!view.practice || hearing.verdicts.length === 0) return [hearingLine(hearing)];
    const verdict = decidingVerdict(hearing.verdicts);
    if (verdict.accepted) return [glossary(verdict)];
    if (decision.self_approved)
      return [glossary(verdict), element("p", { class: "aside" }, _("The curators will see it."))];
    const appeal = view.table.seat !== null && appealButton(`${this.#seat.path}/appeals`, verdict);
    return [hearingLine(hearing), appeal];
  }

  /**
   * @param {WordView} view
   * @param {Ballot} ballot
   */
  #drawBallot(view, ballot) {
    const { proposal, cast, voters, needed } = ballot;
    const isVoted = isVotedOn(ballot);
    const proposing = proposal.seat === view.seat;
    setText(find("#ruling-title"), proposalTitle(view, proposal));
    redraw(find("#ruling-proposal"), [view.round, ballot.number], () => {
      const shown = proposalDisplay(proposal);
      if (isVoted && (proposal.kind === "win" || view.table.win)) reveal(shown);
      return [shown];
    });
    const referral = view.hearing?.accepted === null && view.hearing;
    redraw(
      find("#ruling-votes"),
      [ballot.number, view.prompt?.id, view.device, proposing, isVoted],
      () =>
        isVoted
          ? [referral && hearingLine(referral), ...this.#votingControls(view, proposing)]
          : [element("p", { class: "thinking" }, judgeStatus(view))],
    );
    const tally = _("{cast} of {voters} voted · {needed} yes needed · shown afterwards", {
      cast,
      voters,
      needed,
    });
    // How many yeses are needed is not known while jurors may still vote.
    const withJury = _("{cast} of {voters} voted · shown afterwards", {
      cast,
      voters: voters + ballot.jurors,
    });
    setText(find("#tally"), ballot.jurors ? withJury : voters ? tally : "");
    drawChat("chat", view.chat, proposing ? _("Explain it to the table") : _("Ask a question"));
  }

  /**
   * @param {WordView} view
   * @param {boolean} proposing
   */
  #votingControls(view, proposing) {
    if (view.device?.covered) return handOver(this.#seat, view);
    if (!view.prompt) {
      const voted = (view.table.seat !== null || view.juror !== null) && !proposing;
      return [
        element("p", {}, voted ? _("Waiting for the other votes") : _("The table is voting")),
      ];
    }
    /** @param {boolean} yes */
    const vote = (yes) => () => this.#seat.act({ type: "vote", yes });
    const { name } = viewer(view);
    return [
      view.device && element("p", {}, _("{name}, it is your vote.", { name })),
      element(
        "div",
        { class: "button-row" },
        button({ key: "no", label: _("Doesn't work"), run: vote(false) }),
        button({ key: "yes", label: _("Makes sense"), look: "primary", run: vote(true) }),
      ),
    ];
  }
}
