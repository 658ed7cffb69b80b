/** Solitaire's table: it hands taps and keys to the player, and draws what comes of them. */

import { find } from "../dom.js";
import { rescueFocus } from "../focus.js";
import { remember } from "../preferences.js";
import { Board } from "./board.js";
import { nearest, neighbour } from "./cursor.js";
import { drawPanel, drawTime } from "./panel.js";
import { setUpTileSets } from "./tile-sets.js";

/** @import { Player } from "./player.js" */

const TICK = 250;

export class SolitaireTable {
  /** @type {Player | null} */
  player = null;
  #board = new Board((place) => this.#tap(place));
  /** The tile that Tab comes to. */
  #cursor = 0;
  #alwaysGrey = false;

  constructor() {
    remember("greying", false, (on) => {
      this.#alwaysGrey = on;
      this.#draw();
    });
    setUpTileSets(() => this.#draw());
    this.#board.region.addEventListener("keydown", (event) => this.#press(event));
    find("#frame").addEventListener("click", ({ target }) => {
      const isBeside = target instanceof Element && !target.closest(".tile");
      if (isBeside) this.player?.grey(!this.player.greying);
    });
    find("#pause").addEventListener("click", () => this.player?.pause(!this.player.paused));
    document.addEventListener("visibilitychange", () =>
      document.hidden ? this.player?.keepTime() : this.player?.catchUp(),
    );
    addEventListener("storage", () => this.player?.catchUp());
    setInterval(() => this.player && drawTime(this.player), TICK);
  }

  /** @param {Player} player */
  seat(player) {
    this.player = player;
    this.#board.layOut(player.game);
    player.addEventListener("change", () => this.#draw());
    player.keepTime();
    this.#draw();
  }

  /** @param {number} place */
  #tap(place) {
    const { player } = this;
    if (!player) return;
    const partner = player.hinted.includes(place) && player.hinted.find((other) => other !== place);
    this.#cursor = place;
    player.tap(place);
    if (typeof partner === "number" && player.picked === place) this.#moveTo(partner);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { player } = this;
    if (!player || event.ctrlKey || event.metaKey || event.altKey) return;
    const next = neighbour(player.game, this.#cursor, event.key);
    const tool = { h: "hint", u: "undo", r: "redo" }[event.key.toLowerCase()];
    if (next === undefined && !tool) return;
    event.preventDefault();
    if (tool) find(`#tools [data-key=${tool}]`).click();
    this.#moveTo(next ?? player.hinted[0] ?? this.#cursor);
  }

  /** @param {number} place */
  #moveTo(place) {
    this.#cursor = place;
    this.#draw();
    this.#board.putCursor(this.#cursor, true);
    this.#board.reveal(this.#cursor);
  }

  #draw() {
    const { player } = this;
    if (!player) return;
    const { game, picked, hinted } = player;
    const { region } = this.#board;
    const hadFocus = region.contains(document.activeElement);
    const last = this.#cursor;
    this.#cursor = game.isFree(last) ? last : (nearest(game, last, game.free()) ?? last);
    this.#board.draw(game, { picked, hinted });
    region.classList.toggle("greying", this.#alwaysGrey || player.greying);
    find("#frame").classList.toggle("veiled", player.paused || game.tilesLeft === 0);
    if (game.done > 0) find("#tip").classList.add("read");
    drawPanel(player);
    // Both, if they fit. If not, a tap on the first leads to the other.
    if (picked === null) for (const place of [...hinted].reverse()) this.#board.reveal(place);
    this.#board.putCursor(this.#cursor, hadFocus && game.tilesLeft > 0);
    rescueFocus("#message .primary", '#board [tabindex="0"]');
  }
}
