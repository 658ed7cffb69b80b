/** One game being played: what is picked, hinted and asked, and what each control does. */

import { toast } from "../../components/toast.js";
import { call } from "../../lib/api.js";
import { announce } from "../../lib/screen-reader.js";
import { sound } from "../../lib/sounds.js";
import { _, listOf } from "../../lib/translate.js";
import { describePlace } from "./board.js";
import { titleOf } from "./deal-chooser.js";
import { save, saveBestTime, savedGame } from "./saves.js";
import { Stopwatch } from "./stopwatch.js";
import { tileName } from "./tile-sets.js";

/** @import { Game, Saved, Step } from "./game.js" */
/** @import { Reply } from "api-types" */

/**
 * What the server last said of this board. `back` is the last step known to be winnable.
 * @typedef {object} Advice
 * @property {Reply<"solitaire_outlook">["answer"] | "no_shuffle"} answer
 * @property {number} back
 * @property {number[]} [pair] A step on the way to a win.
 */

/** Fires "change". */
export class Controller extends EventTarget {
  /** @type {number | null} */
  picked = null;
  /** @type {number[]} */
  hinted = [];
  /** @type {Advice | null} */
  advice = null;
  paused = false;
  /** Until the next pair is taken. */
  greying = false;
  #hintsShown = 0;
  /** Counts changes to the board, so that a late reply about an earlier one is dropped. */
  #version = 0;

  /**
   * @param {Game} game
   * @param {Saved} saved
   */
  constructor(game, { elapsed, paused = false }) {
    super();
    this.game = game;
    this.paused = paused;
    this.stopwatch = new Stopwatch(elapsed);
  }

  /** @param {number} place */
  tap(place) {
    const { game, picked } = this;
    if (!game.isFree(place)) return this.grey(true);
    this.stopwatch.run(true);
    if (picked !== null && game.matches(picked, place)) return this.#take([picked, place]);
    this.picked = place === picked ? null : place;
    if (!this.hinted.includes(place)) this.hinted = [];
    sound("tap");
    this.#changed();
  }

  /** @param {boolean} on */
  grey(on) {
    this.greying = on;
    this.#changed();
  }

  /** Each time, the next of the pairs that can be taken. */
  hint() {
    const moves = this.game.moves();
    if (moves.length === 0) return;
    this.showPair(moves[this.#hintsShown % moves.length]);
    this.#hintsShown += 1;
  }

  /** @param {number[]} pair */
  showPair(pair) {
    [this.hinted, this.picked, this.advice] = [pair, null, null];
    this.stopwatch.run(true);
    announce(pair.map((place) => describePlace(this.game, place)).join("; "));
    this.#changed();
  }

  /** @param {number} done How many steps to keep applied. */
  goTo(done) {
    this.game.goTo(done);
    this.#boardChanged();
  }

  restart() {
    this.stopwatch = new Stopwatch(0);
    this.game.steps = [];
    this.goTo(0);
  }

  /** @param {boolean} paused */
  pause(paused) {
    this.paused = paused;
    this.updateClockAndSave();
    this.#changed();
  }

  dismiss() {
    this.advice = null;
    this.#changed();
  }

  async shuffle() {
    const version = this.#version;
    const reply = await this.#ask("shuffle").catch((failure) => {
      if (failure.code !== "no_shuffle") throw failure;
    });
    if (version !== this.#version) return;
    if (reply) this.#play({ shuffled: reply.faces });
    else this.advice = { answer: "no_shuffle", back: this.game.done };
    this.#changed();
  }

  async askIfWinnable() {
    const version = this.#version;
    /** @type {Reply<"solitaire_outlook">} */
    const { answer, winnable_after, solution } = await this.#ask("outlook");
    if (version !== this.#version) return;
    // A deal or a shuffle is winnable by the way that it was made.
    const back = this.game.position.since + (winnable_after ?? 0);
    this.advice = { answer: back === this.game.done ? "yes" : answer, back, pair: solution[0] };
    this.#changed();
  }

  /** Load another window's moves in this deal. Saving here would trigger that window in turn. */
  syncFromStorage() {
    const { game } = this;
    const saved = savedGame(game.name);
    if (saved) {
      const isSameBoard =
        JSON.stringify([saved.steps, saved.done]) === JSON.stringify([game.steps, game.done]);
      if (!isSameBoard || saved.elapsed > this.stopwatch.elapsed)
        this.stopwatch = new Stopwatch(saved.elapsed);
      if (!isSameBoard) {
        game.steps = saved.steps;
        game.goTo(saved.done);
        this.#forgetMarks();
      }
      this.paused = saved.paused ?? false;
    }
    this.#runClock();
    this.#changed();
  }

  /** Start or stop the clock, and save the game. */
  updateClockAndSave() {
    this.#runClock();
    const { stopwatch, game, paused } = this;
    const { steps, done, tilesLeft } = game;
    const cleared = tilesLeft === 0;
    const dropped = save({
      ...game.name,
      steps,
      done,
      elapsed: stopwatch.elapsed,
      paused,
      cleared,
    });
    if (dropped)
      toast(
        _("To make room, your oldest unfinished game was dropped: {deal}", {
          deal: titleOf(dropped),
        }),
      );
  }

  /** The clock runs from the first move, while the board is visible. */
  #runClock() {
    const { stopwatch, game } = this;
    const hasBegun = stopwatch.elapsed > 0 || game.steps.length > 0;
    stopwatch.run(hasBegun && game.tilesLeft > 0 && !this.paused && !document.hidden);
  }

  /** @param {string} route */
  #ask(route) {
    const { faces, taken } = this.game.position;
    return call(`/solitaire/${this.game.name.layout}/${route}`, { faces, taken });
  }

  /** @param {number[]} pair */
  #take(pair) {
    const { game } = this;
    const names = new Set(pair.map((place) => tileName(game.faces[place] ?? "")));
    announce(_("Took {tiles}", { tiles: listOf([...names]) }));
    if (game.tilesLeft === pair.length) saveBestTime(game.name.layout, this.#stop());
    this.#play({ pair });
  }

  #stop() {
    this.stopwatch.run(false);
    return this.stopwatch.elapsed;
  }

  /** @param {Step} step */
  #play(step) {
    this.game.play(step);
    sound(this.game.tilesLeft > 0 ? "clack" : "fanfare");
    this.#boardChanged();
  }

  #forgetMarks() {
    this.#version += 1;
    [this.picked, this.hinted, this.advice, this.#hintsShown] = [null, [], null, 0];
    this.paused = this.greying = false;
  }

  #boardChanged() {
    this.#forgetMarks();
    this.updateClockAndSave();
    const { tilesLeft } = this.game;
    announce(
      _("Tiles left: {count}. Moves: {moves}.", {
        count: tilesLeft,
        moves: this.game.moves().length,
      }),
    );
    this.#changed();
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }
}
