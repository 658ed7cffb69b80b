/** Classic mah-jong's table: it keeps which tile is picked, and draws each part from the view. */

import { faceTile } from "../../components/classic-tiles/tiles.js";
import { element, find, findAll, redraw, setText } from "../../lib/dom.js";
import { focusFirst, moveFocusOnKey, restoreFocus } from "../../lib/focus.js";
import { withMotion } from "../../lib/motion.js";
import { bindPreference } from "../../lib/preferences.js";
import { setTerms } from "../../lib/translate.js";
import { isAlone } from "../../room/notices.js";
import { resultButtons } from "../../room/results/result-buttons.js";
import { isDealtIn } from "../../room/seat.js";
import { DiscardPreview } from "../../room/table/discard-preview.js";
import { drawPool, drawRivals, nameplate, placeShows } from "../../room/table/felt.js";
import { drawCover } from "../../room/table/hand-cover.js";
import { isTakenBack, withPendingDiscard } from "../../room/table/pending-discard.js";
import { announceChanges, statusLine, turnAlert } from "./announcements.js";
import { drawHand, drawHandStatus, handOf, idOf, stepAlongHand } from "./hand.js";
import { drawMoves } from "./moves.js";
import { drawPoolTitle, fitDiscards, PLACES } from "./places.js";
import { headline, resultSections } from "./result.js";
import { TERMS } from "./terms.js";

/** @import { Seat } from "../../room/seat.js" */
/** @import { ClassicView, Context } from "./types.js" */

export class ClassicTable {
  #seat;
  #preview;
  /** @type {ClassicView | null} */
  #view = null;
  /** @type {number | null} */
  #picked = null;
  /** The tile that the animation of the player's next discard starts from. */
  #pickedId = "";
  #wantsHints = false;
  /** The discard that the player last claimed. @type {string | null} */
  #claimedAt = null;
  turnAlert = turnAlert;
  showsRuling = () => false;

  /** @param {Seat} seat */
  constructor(seat) {
    this.#seat = seat;
    setTerms(TERMS);
    fitDiscards();
    this.#preview = new DiscardPreview(
      seat,
      faceTile,
      () => this.#pickedId,
      (view) => this.#show(view),
    );
    bindPreference("hints", true, (on) => {
      this.#wantsHints = on;
      this.#draw();
    });
    find("#hand").addEventListener("keydown", stepAlongHand);
    moveFocusOnKey("#hand", "ArrowUp", "#moves button:last-child");
    moveFocusOnKey("#tray", "ArrowDown", "#hand .picked", "#hand button");
  }

  /**
   * This game's total, as on the score sheet. The room's own adds every game together.
   * @param {ClassicView} view
   * @param {import("api-types").Player} player
   */
  scoreOf({ dealt, table }, player) {
    return table.places[dealt.findIndex(({ name }) => name === player.name)]?.total ?? null;
  }

  /**
   * @param {ClassicView} view
   * @param {Record<string, unknown>} options
   */
  wouldEndGame({ table, options: present }, options) {
    /** @param {Record<string, unknown>} chosen */
    const goesOn = ({ length, scoring }) =>
      length === table.options.length && scoring === table.options.scoring;
    return (
      Boolean(table?.result) && !table.result?.ends_game && goesOn(present) && !goesOn(options)
    );
  }

  /**
   * @param {ClassicView} view
   * @param {HTMLElement} region
   */
  drawResult(view, region) {
    announceChanges(this.#view, view);
    this.#view = view;
    const { result } = view.table;
    const { gallery } = this.#seat;
    redraw(region, [view.round, gallery], () => [
      element("h2", { tabindex: -1 }, headline(view)),
      ...(result ? resultSections(view, result) : []),
      gallery && resultButtons(view, gallery),
    ]);
  }

  /** @param {ClassicView} view */
  drawTable(view) {
    if (this.#preview.isStarting) return;
    // The view after the player's own move arrives twice: in the reply, and in the stream.
    if (view.version !== this.#view?.version || view.device) this.#show(view);
  }

  /** @param {ClassicView} sent */
  #show(sent) {
    const [last, view] = [this.#view, withPendingDiscard(sent, this.#seat.answer)];
    const isDeal = view.round !== last?.round;
    if (isDeal || view.hand !== last?.hand) this.#picked = null;
    announceChanges(last, view);
    this.#view = view;
    withMotion(() => this.#draw(), isTakenBack(last, view) ? "offer" : undefined);
    if (isDeal && !document.querySelector("dialog[open]")) focusFirst("#hand");
  }

  /** @param {number | null} place */
  #pick(place) {
    this.#picked = place;
    if (this.#view && place !== null) this.#pickedId = idOf(handOf(this.#view), place);
    this.#draw();
  }

  /** @param {import("../../room/types.js").Message} action */
  async #answer(action) {
    const key = this.#view && offerKey(this.#view);
    if (!(await this.#seat.act(action)) || !key || action.type === "pass") return;
    this.#claimedAt = key;
    this.#draw();
  }

  #draw() {
    const view = this.#view;
    if (!view || view.table.result) return;
    const covered = Boolean(view.device?.covered);
    const open = isDealtIn(view) && !covered;
    const mayHint = open && isAlone(view);
    for (const id of ["#own-place", "#tray", "#hand"]) find(id).hidden = !open;
    find("#aids").hidden = !mayHint;
    find("#cover").hidden = !covered;
    find("#status-row").classList.toggle("asked", open && Boolean(view.prompt));

    setText(find("#status"), statusLine(view));
    drawRivals(view, open ? view.seat : null, PLACES);
    if (covered) drawCover(this.#seat, view, faceTile);
    if (open) drawOwnPlace(view);
    /** @type {Context} */
    const context = {
      view,
      hand: open ? handOf(view) : [],
      picked: this.#picked,
      pick: (place) => this.#pick(place),
      hinting: mayHint && this.#wantsHints,
      hasClaimed: this.#claimedAt === offerKey(view),
      answer: (action) => this.#answer(action),
    };
    drawHandStatus(context);
    drawMoves(context);
    drawHand(context);
    drawPoolTitle(view);
    drawPool(view, faceTile, this.#pickedId);
    markCopies(this.#picked === null ? null : context.hand[this.#picked]);
    restoreFocus("#cover button", "#hand");
  }
}

/**
 * An id for the discard on offer, or "" if there is none.
 * @param {ClassicView} view
 */
function offerKey({ round, seat, table: { offer, wall } }) {
  return offer ? JSON.stringify([round, seat, wall, offer]) : "";
}

/** @param {ClassicView} view */
function drawOwnPlace(view) {
  redraw(find("#own-place"), placeShows(view, view.seat, PLACES), () => [
    nameplate(view, view.seat, PLACES),
    ...PLACES.laid(view, view.seat),
  ]);
}

/**
 * Mark the copies of the picked tile that lie on the felt.
 * @param {string | null} face
 */
function markCopies(face) {
  for (const tile of findAll("#felt .face"))
    tile.classList.toggle("alike", tile.dataset.face === face);
}
