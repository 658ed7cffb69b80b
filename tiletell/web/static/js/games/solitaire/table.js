/** Solitaire's table: it passes taps and keys to the controller, and draws the result. */

import { find } from "../../lib/dom.js";
import { restoreFocus } from "../../lib/focus.js";
import { bindPreference } from "../../lib/preferences.js";
import { Board } from "./board.js";
import { nearest, neighbour } from "./keyboard-cursor.js";
import { drawPanel, drawTime } from "./panel.js";
import { setUpTileSets } from "./tile-sets.js";

/** @import { Controller } from "./controller.js" */

const TICK = 250;

export class SolitaireTable {
  /** @type {Controller | null} */
  controller = null;
  #board = new Board((place) => this.#tap(place));
  /** The tile that Tab comes to. */
  #cursor = 0;
  #alwaysGrey = false;

  constructor() {
    bindPreference("greying", false, (on) => {
      this.#alwaysGrey = on;
      this.#draw();
    });
    setUpTileSets(() => this.#draw());
    this.#board.region.addEventListener("keydown", (event) => this.#press(event));
    find("#frame").addEventListener("click", ({ target }) => {
      const isBeside = target instanceof Element && !target.closest(".tile");
      if (isBeside) this.controller?.grey(!this.controller.greying);
    });
    find("#pause").addEventListener("click", () => this.controller?.pause(!this.controller.paused));
    document.addEventListener("visibilitychange", () =>
      document.hidden ? this.controller?.updateClockAndSave() : this.controller?.syncFromStorage(),
    );
    addEventListener("storage", () => this.controller?.syncFromStorage());
    setInterval(() => this.controller && drawTime(this.controller), TICK);
  }

  /** @param {Controller} controller */
  start(controller) {
    this.controller = controller;
    this.#board.layOut(controller.game);
    controller.addEventListener("change", () => this.#draw());
    controller.updateClockAndSave();
    this.#draw();
  }

  /** @param {number} place */
  #tap(place) {
    const { controller } = this;
    if (!controller) return;
    const partner =
      controller.hinted.includes(place) && controller.hinted.find((other) => other !== place);
    this.#cursor = place;
    controller.tap(place);
    if (typeof partner === "number" && controller.picked === place) this.#moveTo(partner);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { controller } = this;
    if (!controller || event.ctrlKey || event.metaKey || event.altKey) return;
    const next = neighbour(controller.game, this.#cursor, event.key);
    const tool = { h: "hint", u: "undo", r: "redo" }[event.key.toLowerCase()];
    if (next === undefined && !tool) return;
    event.preventDefault();
    if (tool) find(`#tools [data-key=${tool}]`).click();
    this.#moveTo(next ?? controller.hinted[0] ?? this.#cursor);
  }

  /** @param {number} place */
  #moveTo(place) {
    this.#cursor = place;
    this.#draw();
    this.#board.putCursor(this.#cursor, true);
    this.#board.reveal(this.#cursor);
  }

  #draw() {
    const { controller } = this;
    if (!controller) return;
    const { game, picked, hinted } = controller;
    const { region } = this.#board;
    const hadFocus = region.contains(document.activeElement);
    const last = this.#cursor;
    this.#cursor = game.isFree(last) ? last : (nearest(game, last, game.free()) ?? last);
    this.#board.draw(game, { picked, hinted });
    region.classList.toggle("greying", this.#alwaysGrey || controller.greying);
    find("#frame").classList.toggle("board-hidden", controller.paused || game.tilesLeft === 0);
    if (game.done > 0) find("#tip").classList.add("read");
    drawPanel(controller);
    // Both, if they fit. If not, a tap on the first leads to the other.
    if (picked === null) for (const place of [...hinted].reverse()) this.#board.reveal(place);
    this.#board.putCursor(this.#cursor, hadFocus && game.tilesLeft > 0);
    restoreFocus("#message .primary", '#board [tabindex="0"]');
  }
}
