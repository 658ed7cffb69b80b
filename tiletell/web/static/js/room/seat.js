/** This browser's seat in a room: its latest view, and the way to send moves. */

import { toast } from "../components/toast.js";
import { call, errorMessage, Refusal, sleep } from "../lib/api.js";
import { afterFrame } from "../lib/motion.js";
import { announce } from "../lib/screen-reader.js";
import { _ } from "../lib/translate.js";
import { Connection } from "./connection.js";

/** @import { Message } from "./types.js" */
/** @import { View } from "api-types" */

/** One a second, which is long enough for a restart of the server or its database. */
const ACTION_TRIES = 12;

/**
 * Fires "change" when the view or the connection does, and "lost" when the seat is gone.
 * Fires "answering" when an answer is sent, and "refused" if it is then not stored.
 */
export class Seat extends EventTarget {
  /** @type {View | null} */
  view = null;
  offline = false;
  /** When the view arrived. Countdowns use this, never the device's time of day. */
  receivedAt = 0;
  /** The key in the room's links for onlookers and replays, once it has come. */
  gallery = "";
  /** The answer on its way. @type {{prompt: string, action: Message, stored: Promise<boolean>} | null} */
  #sending = null;
  #mayShowHand = false;

  /** @param {string} path Of its view, under /api/v1. */
  constructor(path) {
    super();
    this.path = path;
    this.connection = new Connection(this.path, this);
    document.addEventListener("visibilitychange", () => {
      this.#mayShowHand = false;
      if (this.view?.device) this.accept(this.view);
    });
  }

  /** @param {Omit<View, "seat" | "hand">} sent A juror's and an onlooker's have no seat or hand. */
  accept(sent) {
    const view = { seat: -1, hand: "", ...sent };
    if (this.view && view.version < this.view.version) return;
    // After a reload, or a time in the background, anyone may be holding a shared device.
    const mask = view.device && !this.#mayShowHand;
    this.view =
      mask && view.device ? { ...view, hand: "", device: { ...view.device, covered: true } } : view;
    this.offline = false;
    this.receivedAt = performance.now();
    this.dispatchEvent(new Event("change"));
  }

  /** The answer to the open prompt, while it is on its way. */
  get answer() {
    const sending = this.#sending;
    return sending && sending.prompt === this.view?.prompt?.id ? sending.action : null;
  }

  goOffline() {
    this.offline = true;
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Refusal} refusal */
  loseSeat(refusal) {
    this.view = null;
    this.offline = false;
    this.dispatchEvent(new CustomEvent("lost", { detail: refusal }));
  }

  /**
   * Answer the open prompt. The server counts a repeat once, so a lost reply is safe to retry.
   * @param {Message} action
   * @returns {Promise<boolean>} Whether it was stored.
   */
  async act(action) {
    const prompt = this.view?.prompt?.id;
    if (!prompt) return refuse(_("That moment has passed: the prompt is no longer open."));
    const sending = this.#sending;
    if (sending?.prompt === prompt) {
      if (JSON.stringify(sending.action) === JSON.stringify(action)) return sending.stored;
      if (sending.action.type !== "wait") return refuse(_("Your answer is already on its way."));
      await sending.stored;
      return this.#actAfterWait(action, prompt);
    }
    const send = () => this.#send("actions", { ...action, prompt }, ACTION_TRIES);
    // A discard is shown first, since a quick reply would hold up that frame.
    const stored = (action.type === "discard" ? afterFrame().then(send) : send()).finally(() => {
      if (this.#sending?.prompt === prompt) this.#sending = null;
    });
    this.#sending = { prompt, action, stored };
    this.dispatchEvent(new Event("answering"));
    if (!(await stored)) this.dispatchEvent(new Event("refused"));
    return stored;
  }

  /**
   * Asking for time replaces the prompt with one for the same tile, which offers no more time.
   * @param {Message} action
   * @param {string} asked The prompt that the player saw.
   * @returns {Promise<boolean> | boolean}
   */
  #actAfterWait(action, asked) {
    const { id, types = [] } = this.view?.prompt ?? {};
    const isSameTile = id === asked || (types.includes("pass") && !types.includes("wait"));
    return isSameTile
      ? this.act(action)
      : refuse(_("That moment has passed: the prompt is no longer open."));
  }

  /** @param {Message} message */
  command(message) {
    return this.#send("commands", message, 1);
  }

  /** @param {number} seat On one device, the seat whose player now holds it. */
  uncover(seat) {
    this.#mayShowHand = true;
    return this.command({ type: "uncover", seat });
  }

  /**
   * @param {string} route
   * @param {Message} body
   * @param {number} tries
   * @returns {Promise<boolean>}
   */
  async #send(route, body, tries) {
    let view;
    try {
      view = await call(`${this.path}/${route}`, body);
    } catch (failure) {
      if (tries > 1 && !(failure instanceof Refusal && failure.isFinal)) {
        if (tries === ACTION_TRIES && this.answer) tell(_("Not sent yet. Trying again…"));
        await sleep(1000);
        return this.#send(route, body, tries - 1);
      }
      return refuse(errorMessage(failure));
    }
    if (view) this.accept(view);
    return true;
  }
}

/** @param {string} text */
function tell(text) {
  toast(text);
  announce(text);
}

/** @param {string} reason */
function refuse(reason) {
  tell(reason);
  return false;
}

/**
 * The player or the juror whose view it is.
 * @param {View} view
 */
export function viewer(view) {
  return view.jurors.find(({ id }) => id === view.juror) ?? view.players[view.seat];
}

/** @param {View} view */
export function isPlaying(view) {
  return view.phase !== "lobby" && view.phase !== "over";
}

/** @param {View} view */
export function isDealtIn(view) {
  return isPlaying(view) && view.seat in view.dealt;
}
