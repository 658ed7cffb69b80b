/** Classic mah-jong's table: it keeps which tile is picked, and draws each part from the view. */

import { element, find, findAll, redraw, setText } from "../dom.js";
import { faceTile } from "../faces/tiles.js";
import { drawCover } from "../felt/cover.js";
import { drawRivals, nameplate, placeShows } from "../felt/places.js";
import { drawPool } from "../felt/pool.js";
import { focusFirst, hop, rescueFocus } from "../focus.js";
import { withMotion } from "../motion.js";
import { remember } from "../preferences.js";
import { keepsakeRow } from "../room/keepsakes.js";
import { isAlone } from "../room/notices.js";
import { isDealtIn } from "../room/seat.js";
import { speakIn } from "../translate.js";
import { commentOn, statusLine, summons } from "./commentary.js";
import { fitDiscards } from "./crowding.js";
import { drawHand, handOf, idOf, stepAlongHand } from "./hand.js";
import { drawMoves } from "./moves.js";
import { drawOutlook } from "./outlook.js";
import { drawPoolTitle, PLACES } from "./places.js";
import { headline, reckoning } from "./result.js";
import { TERMS } from "./terms.js";

/** @import { Seat } from "../room/seat.js" */
/** @import { ClassicView } from "./types.js" */

export class ClassicTable {
  #seat;
  /** @type {ClassicView | null} */
  #view = null;
  /** @type {number | null} */
  #picked = null;
  /** Where the player's next discard travels from. */
  #pickedId = "";
  #wantsHints = false;
  /** The discard that the player last claimed. @type {string | null} */
  #claimedAt = null;
  summons = summons;
  showsRuling = () => false;

  /** @param {Seat} seat */
  constructor(seat) {
    this.#seat = seat;
    speakIn(TERMS);
    fitDiscards();
    remember("hints", true, (on) => {
      this.#wantsHints = on;
      this.#draw();
    });
    find("#hand").addEventListener("keydown", stepAlongHand);
    hop("#hand", "ArrowUp", "#moves button:last-child");
    hop("#tray", "ArrowDown", "#hand .picked", "#hand button");
  }

  /**
   * This game's total, as on the score sheet. The room's own adds every game together.
   * @param {ClassicView} view
   * @param {import("../room/types.js").Player} player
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
    commentOn(this.#view, view);
    this.#view = view;
    const { result } = view.table;
    const { gallery } = this.#seat;
    redraw(region, [view.round, gallery], () => [
      element("h2", { tabindex: -1 }, headline(view)),
      ...(result ? reckoning(view, result) : []),
      gallery && keepsakeRow(view, gallery),
    ]);
  }

  /** @param {ClassicView} view */
  drawTable(view) {
    const last = this.#view;
    // One's own move comes twice: as the reply, and by the stream.
    if (view.version === last?.version && !view.device) return;
    const isDeal = view.round !== last?.round;
    if (isDeal || view.hand !== last?.hand) this.#picked = null;
    commentOn(last, view);
    this.#view = view;
    withMotion(() => this.#draw());
    if (isDeal && !document.querySelector("dialog[open]")) focusFirst("#hand");
  }

  /** @param {number | null} place */
  #pick(place) {
    this.#picked = place;
    if (this.#view && place !== null) this.#pickedId = idOf(handOf(this.#view), place);
    this.#draw();
  }

  /** @param {import("../room/types.js").Message} action */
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
    /** @type {import("./types.js").Scene} */
    const scene = {
      view,
      hand: open ? handOf(view) : [],
      picked: this.#picked,
      pick: (place) => this.#pick(place),
      hinting: mayHint && this.#wantsHints,
      hasClaimed: this.#claimedAt === offerKey(view),
      answer: (action) => this.#answer(action),
    };
    drawOutlook(scene);
    drawMoves(scene);
    drawHand(scene);
    drawPoolTitle(view);
    drawPool(view, faceTile, this.#pickedId);
    pointOut(this.#picked === null ? null : scene.hand[this.#picked]);
    rescueFocus("#cover button", "#hand");
  }
}

/**
 * It tells one discard from another, and is empty when none is on offer.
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
function pointOut(face) {
  for (const tile of findAll("#felt .face"))
    tile.classList.toggle("alike", tile.dataset.face === face);
}
