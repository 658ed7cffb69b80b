/** The word game's table: it keeps the player's draft, and draws each part from it and the view. */

import { isComposing } from "../../components/controls.js";
import { looseTile } from "../../components/tiles.js";
import { han } from "../../lib/chinese-script.js";
import { find, setText } from "../../lib/dom.js";
import { focusFirst } from "../../lib/focus.js";
import { withMotion } from "../../lib/motion.js";
import { sessionStore } from "../../lib/storage.js";
import { _ } from "../../lib/translate.js";
import { roundName } from "../../room/results/podium.js";
import { isDealtIn } from "../../room/seat.js";
import { setUpChat } from "../../room/table/chat.js";
import { DiscardPreview } from "../../room/table/discard-preview.js";
import { drawPool, drawRivals } from "../../room/table/felt.js";
import { drawCover } from "../../room/table/hand-cover.js";
import { isTakenBack, withPendingDiscard } from "../../room/table/pending-discard.js";
import { announceChanges, statusLine, turnAlert } from "./announcements.js";
import { hasAutoPass, runAutoPass, setUpAutoPass } from "./auto-pass.js";
import { drawHand } from "./hand.js";
import { followForLearning } from "./learning/follow-round.js";
import { drawOwnPlace, PLACES } from "./places.js";
import { sendAsking, setUpAsking } from "./practice/asking.js";
import { drawHintButton } from "./practice/hints.js";
import { drawResult } from "./result.js";
import { RulingCard } from "./ruling.js";
import { drawTileSet, setUpTileSet } from "./tile-set.js";
import { Draft } from "./tray/draft.js";
import { allowArranging, restoreTableFocus } from "./tray/editing.js";
import { discardByDrag } from "./tray/moves.js";
import { drawTray } from "./tray/tray.js";

/** @import { Seat } from "../../room/seat.js" */
/** @import { Context, WordView } from "./types.js" */

export class WordTable {
  #seat;
  #preview;
  #rulingCard;
  /** @type {WordView | null} */
  #view = null;
  /** One for each seat and round that this tab has held. @type {Map<string, Draft>} */
  #drafts = new Map();
  /** What the table was last drawn from. @type {Context | null} */
  #context = null;
  turnAlert = turnAlert;
  /** Called after each drawing of the table. @type {(context: Context) => void} */
  onDraw = () => {};

  /** @param {Seat} seat */
  constructor(seat) {
    this.#seat = seat;
    this.#rulingCard = new RulingCard(seat);
    followForLearning(seat);
    setUpChat(seat, "chat");
    this.#preview = new DiscardPreview(
      seat,
      looseTile,
      () => this.#context?.draft.spent[0] ?? "",
      (view) => this.#show(view),
    );
    allowArranging(
      (change) => this.#edit(change),
      (id, y) => this.#context !== null && discardByDrag(this.#context, id, y),
    );
    setUpTileSet(() => this.#edit(() => {}));
    setUpAutoPass(() => this.#edit(() => {}));
    setUpAsking(() => this.#edit(() => {}));

    const note = find("#note", HTMLInputElement);
    note.addEventListener("input", () =>
      this.#edit((draft) => {
        draft.note = note.value;
      }),
    );
    note.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || isComposing(event)) return;
      event.preventDefault();
      find("#moves button:last-child").focus();
    });
  }

  /** @type {import("../../room/types.js").GamePage["scoreOf"]} */
  scoreOf = (_view, player) => player.score;
  wouldEndGame = () => false;

  showsRuling() {
    const result = this.#view?.table.result;
    if (result)
      return result.winner !== null && this.#view?.table.decision?.proposal.kind === "win";
    return !find("#ruling").hidden && !find("#ruling").classList.contains("picking");
  }

  /**
   * @param {WordView} view
   * @param {HTMLElement} region
   */
  drawResult(view, region) {
    announceChanges(this.#view, view);
    this.#view = view;
    find("#blank", HTMLDialogElement).close();
    drawResult(view, region, this.#seat.gallery);
  }

  /** @param {WordView} view */
  drawTable(view) {
    if (this.#preview.isStarting) return;
    // The view after the player's own move arrives twice: in the reply, and in the stream.
    if (view.version !== this.#view?.version || view.device) this.#show(view);
  }

  /** @param {WordView} sent */
  #show(sent) {
    const [last, view] = [this.#view, withPendingDiscard(sent, this.#seat.answer)];
    const isDeal = view.round !== last?.round;
    announceChanges(last, view);
    this.#view = view;
    this.#edit((draft) => syncDraft(draft, view), isTakenBack(last, view) ? "offer" : undefined);
    if (isDeal && !document.querySelector("dialog[open]")) focusFirst("#hand");
  }

  /**
   * @param {(draft: Draft) => unknown} change
   * @param {string} [from] Where new tiles arrive from, if not from their usual place.
   */
  #edit(change, from) {
    const view = this.#view;
    if (!view || view.table.result) return;
    const key = `draft.${view.code}.${view.round}.${view.players[view.seat]?.id}`;
    const draft = this.#drafts.get(key) ?? Object.assign(new Draft(), sessionStore.get(key, {}));
    this.#drafts.set(key, draft);
    change(draft);
    sessionStore.set(key, draft);
    withMotion(() => this.#draw(view, draft), from);
  }

  /**
   * @param {WordView} view
   * @param {Draft} draft
   */
  #draw(view, draft) {
    const open = showsHand(view);
    const covered = Boolean(view.device?.covered) && !isOnCard(view);
    for (const id of ["#own-place", "#tray", "#hand"]) find(id).hidden = !open;
    find("#auto-pass-switch").hidden = !open || !hasAutoPass(view);
    find("#ask-always").hidden = !open || !view.practice;
    find("#cover").hidden = !covered;
    find("#status-row").classList.toggle("asked", open && Boolean(view.prompt));

    setText(find("#status"), statusLine(view));
    setText(find("#pool-title"), view.match ? roundName(view) : _("Discards"));
    document.body.classList.toggle("without-hand", !open && !view.device);
    drawRivals(view, open ? view.seat : null, PLACES);
    if (covered) drawCover(this.#seat, view, (face) => looseTile(face, { lang: han, tabindex: 0 }));
    // A covered hand is drawn empty as well as hidden, so that nothing of it stays in the page.
    /** @type {Context} */
    const context = {
      seat: this.#seat,
      view,
      draft: open ? draft : new Draft(),
      edit: (change) => this.#edit(change),
    };
    this.#context = context;
    if (open) drawOwnPlace(context);
    drawTray(context);
    drawHand(context);
    drawTileSet(context);
    drawHintButton(context);
    runAutoPass(context);
    sendAsking(context);
    this.#rulingCard.draw(view);
    // Last, since scrolling it lays the page out.
    drawPool(view, looseTile, draft.spent[0]);
    restoreTableFocus();
    this.onDraw(context);
  }
}

/**
 * @param {Draft} draft
 * @param {WordView} view
 */
function syncDraft(draft, view) {
  if (!showsHand(view)) return;
  const offered = offeredTile(view);
  const isJudged = view.table.ballot?.proposal.seat === view.seat;
  if (isJudged || draft.claim?.offer !== offered?.id) draft.claim = null;
  const mayUse = isJudged || draft.claim || view.prompt?.types.includes("pass");
  draft.sync(view.hand, mayUse ? offered : null, Boolean(view.pending));
  if (view.table.turn?.seat !== view.seat) draft.stopPicking();
}

/**
 * On one device no hand is shown during a ruling or a pick, when everyone is looking at the screen.
 * @param {WordView} view
 */
function showsHand(view) {
  return isDealtIn(view) && !(view.device && (view.device.covered || isOnCard(view)));
}

/** @param {WordView} view */
function isOnCard({ phase }) {
  return phase === "ruling" || phase === "best_line";
}

/** @param {WordView} view */
function offeredTile({ table }) {
  const { offer } = table;
  if (!offer) return null;
  return { id: `offer-${offer.seat}-${table.wall}-${offer.tile}`, tile: offer.tile };
}
