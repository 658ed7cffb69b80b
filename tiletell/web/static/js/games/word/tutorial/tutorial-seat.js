/** The learner's seat. In place of a room it has a recorded round, which waits for their moves. */

import { botName } from "../../../components/bot-names.js";
import { toast } from "../../../components/toast.js";
import { embedded } from "../../../lib/dom.js";
import { learnPhrasePinyin } from "../../../lib/pinyin.js";
import { sessionStore } from "../../../lib/storage.js";
import { _ } from "../../../lib/translate.js";
import { viewOf } from "../../../room/frame-view.js";
import { Seat } from "../../../room/seat.js";

/** @import { Message } from "../../../room/types.js" */
/** @import { Frame } from "api-types" */

/** @typedef {{names: string[], record: {game: string, options: {}, actions: Message[]}, frames: Frame[], phrase_pinyin: Record<string, string>}} Tutorial */

const SEAT = 0;
const PAUSE = 1300;
const PAUSE_AFTER_RULING = 3000;

/** One for each way that the learner may vote. @type {{yes: Tutorial, no: Tutorial}} */
const tutorials = embedded("tutorials");
Object.values(tutorials).forEach(learnPhrasePinyin);

export class TutorialSeat extends Seat {
  /** A change of language reloads the page, and must not restart the tutorial. */
  #place = sessionStore.get("lesson", { frame: 0, yes: true });
  /** The table keeps a draft for each room's code, so each attempt needs a new code. */
  #code = `lesson-${Date.now()}`;

  constructor() {
    super("");
  }

  get #tutorial() {
    return this.#place.yes ? tutorials.yes : tutorials.no;
  }

  get movesMade() {
    const { frames, record } = this.#tutorial;
    return record.actions.slice(0, frames[this.#place.frame].played).filter(isOwn).length;
  }

  /** The move that the round is waiting for, unless it is the others' turn. */
  get awaited() {
    const { frames, record } = this.#tutorial;
    const [now, next] = frames.slice(this.#place.frame);
    return record.actions.slice(now.played, next?.played).find(isOwn) ?? null;
  }

  #advance() {
    this.#place.frame += 1;
    this.show();
  }

  show() {
    const rulings = this.view?.table.decision?.number;
    const { names, record, frames } = this.#tutorial;
    const frame = frames[this.#place.frame];
    const types = frame.seats[SEAT].types.filter((type) => type !== "wait");
    const prompt = this.awaited && { id: String(frame.played), types, seconds: null };
    const view = viewOf({ ...record, names: names.map(botName) }, frame, SEAT);
    this.accept({ ...view, code: this.#code, prompt });
    sessionStore.set("lesson", view.phase === "over" ? null : this.#place);
    if (prompt || view.phase === "over") return;
    const isStamping = view.table.decision?.number !== rulings;
    setTimeout(() => this.#advance(), isStamping ? PAUSE_AFTER_RULING : PAUSE);
  }

  /** @param {Message} action */
  async act(action) {
    const { awaited } = this;
    if (!awaited) return false;
    if (actionKey(action) !== actionKey(awaited)) {
      toast(_("Not in this hand. Tap whatever has the orange ring."));
      return false;
    }
    if (action.type === "vote") this.#place.yes = Boolean(action.yes);
    this.#advance();
    return true;
  }
}

/** @param {Message} action */
function isOwn({ seat }) {
  return seat === SEAT;
}

/** @param {Message} action */
function actionKey({ type, tile, tiles, phrases }) {
  const meanings = Array.isArray(phrases) && phrases.map((phrase) => phrase.meaning);
  return JSON.stringify([type, tile, tiles, meanings]);
}
