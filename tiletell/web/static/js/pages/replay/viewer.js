/** A replay's controls: the step, the seat, playback, and the review. */

import { button } from "../../components/controls.js";
import { toast } from "../../components/toast.js";
import { errorMessage } from "../../lib/api.js";
import { element, find, redraw } from "../../lib/dom.js";
import { withMotion } from "../../lib/motion.js";
import { announce } from "../../lib/screen-reader.js";
import { sound } from "../../lib/sounds.js";
import { _, sentences } from "../../lib/translate.js";
import { viewOf } from "../../room/frame-view.js";
import { drawPool, drawRivals, nameplate } from "../../room/table/felt.js";
import { incidentLine } from "../../room/table/incidents.js";

/** @import { GameReplay } from "../../room/types.js" */
/** @import { Mark, Replay, View } from "api-types" */

const slider = find("#step", HTMLInputElement);

export class Viewer {
  #game;
  #replay;
  #steps;
  #fetchMarks;
  #seat;
  #step;
  #timer = 0;
  #reviewing = false;
  /** By seat. @type {Map<number, Mark[]>} */
  #marks = new Map();

  /**
   * The address says where to begin.
   * @param {GameReplay} game
   * @param {Replay} replay
   * @param {(seat: number) => Promise<Mark[]>} fetchMarks
   */
  constructor(game, replay, fetchMarks) {
    this.#game = game;
    this.#replay = replay;
    this.#fetchMarks = fetchMarks;
    this.#steps = game.stepsOf(replay.frames);
    const place = new URLSearchParams(location.hash.slice(1));
    const winner = replay.frames[replay.frames.length - 1].seats[0].table.result?.winner;
    const [seat, step] = [Number(place.get("seat") ?? winner), Number(place.get("step"))];
    this.#seat = seat in replay.names ? seat : 0;
    this.#step = step in this.#steps ? step : 0;

    // The old buttons would still control the previous round.
    redraw(find("#playback-buttons"), null, () => []);
    slider.max = String(this.#steps.length - 1);
    slider.oninput = () => this.goTo(slider.valueAsNumber);
    find("#seats").replaceChildren(...replay.names.map((name, one) => this.#seatChoice(name, one)));
    this.#draw();
  }

  /** The game's own button for the Share dialog, if it has one. */
  shareButton() {
    return this.#game.shareButton?.(this.#viewAt(this.#steps.length - 1));
  }

  /** @param {number} step */
  goTo(step) {
    this.pause();
    this.#step = Math.max(0, Math.min(step, this.#steps.length - 1));
    withMotion(() => this.#draw());
  }

  /** @param {number} steps */
  move(steps) {
    this.goTo(this.#step + steps);
  }

  pause() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  #togglePlaying() {
    if (this.#timer) this.move(0);
    else this.#playFrom(this.#step + 1 < this.#steps.length ? this.#step + 1 : 0);
  }

  /**
   * It stops at the end, and at each mark.
   * @param {number} step
   */
  #playFrom(step) {
    this.pause();
    this.#step = step;
    const timing = this.#game.timing(this.#viewAt(step), this.#steps[step].stamped);
    if (step + 1 < this.#steps.length && !this.#markedSteps().includes(step)) {
      this.#timer = setTimeout(() => this.#playFrom(step + 1), timing.milliseconds);
    }
    if (timing.sound) sound(timing.sound);
    withMotion(() => this.#draw());
  }

  /**
   * @param {boolean} reviewing
   * @param {number} seat
   */
  async #setReviewAndSeat(reviewing, seat) {
    [this.#reviewing, this.#seat] = [reviewing, seat];
    this.#draw();
    if (!reviewing || this.#marks.has(seat)) return;
    try {
      this.#marks.set(seat, await this.#fetchMarks(seat));
    } catch (failure) {
      this.#reviewing = false;
      toast(errorMessage(failure));
    }
    this.#draw();
  }

  /**
   * @param {string} name
   * @param {number} seat
   */
  #seatChoice(name, seat) {
    const change = () => this.#setReviewAndSeat(this.#reviewing, seat);
    const input = element("input", {
      type: "radio",
      name: "seat",
      checked: seat === this.#seat,
      change,
    });
    return element("label", {}, input, element("span", {}, element("b", { class: "name" }, name)));
  }

  /** @param {number} step */
  #viewAt(step) {
    const view = viewOf(this.#replay, this.#steps[step].frame, this.#seat);
    const hearing = this.#replay.hearings[view.table.decision?.number - 1] ?? null;
    return { ...view, round: this.#replay.round, hearing };
  }

  #seatMarks() {
    return (this.#reviewing && this.#marks.get(this.#seat)) || [];
  }

  /** Those at which the seat was deciding on an action that is marked. */
  #markedSteps() {
    return this.#seatMarks().map(
      ({ action }) => this.#steps.filter(({ frame }) => frame.played <= action).length - 1,
    );
  }

  #draw() {
    const step = this.#step;
    const [view, { stamped }] = [this.#viewAt(step), this.#steps[step]];
    const caption = this.#game.caption(step > 0 ? this.#viewAt(step - 1) : null, view, stamped);
    // A replay never says "you". A draw's headline already names its cause.
    const onlookers = { ...view, table: { ...view.table, seat: null } };
    const text = view.table.result?.abandoned
      ? caption
      : sentences(incidentLine(onlookers), caption).trim();
    const marked = this.#markedSteps();
    const marks = this.#seatMarks().filter((_mark, index) => marked[index] === step);
    drawStep(this.#game, view, stamped);

    const summary = this.#reviewing && marks.length === 0 && this.#reviewSummary(marked.length);
    const build = () => [
      marks.length === 0 && element("p", {}, text),
      summary && element("p", { class: "aside" }, summary),
      ...marks.map((mark) => this.#game.markNote?.(view, mark)),
    ];
    if (redraw(find("#caption"), [text, marks, summary], build)) {
      announce(
        [
          text,
          ...[...find("#caption").querySelectorAll(".mark")].map((mark) => mark.textContent),
        ].join(" "),
      );
    }
    slider.value = String(step);
    redraw(find("#ticks"), marked, () =>
      marked.map((at) => element("i", { "--at": at / (this.#steps.length - 1) })),
    );
    this.#drawButtons(marked);
    history.replaceState(null, "", `#seat=${this.#seat}&step=${step}`);
  }

  /** @param {number} count */
  #reviewSummary(count) {
    if (!this.#marks.has(this.#seat)) return _("The dictionary is checking");
    return count
      ? _("Missed chances and slips: {count}", { count })
      : _("The dictionary finds nothing that this seat missed.");
  }

  /** @param {number[]} marked */
  #drawButtons(marked) {
    const nextMark = () => this.goTo(marked.find((at) => at > this.#step) ?? marked[0]);
    const review = async () => {
      await this.#setReviewAndSeat(!this.#reviewing, this.#seat);
      this.goTo(this.#markedSteps()[0] ?? this.#step);
    };
    // The "tool" look turns off the double-click guard.
    /** @type {import("../../components/controls.js").ButtonSpec[]} */
    const specs = [
      { key: "back", label: _("Back"), look: "tool", run: () => this.move(-1) },
      {
        key: "play",
        label: this.#timer ? _("Pause") : _("Play"),
        look: "primary",
        run: () => this.#togglePlaying(),
      },
      { key: "forward", label: _("Forward"), look: "tool", run: () => this.move(1) },
    ];
    if (marked.length > 0) specs.push({ key: "review", label: _("Next mark"), run: nextMark });
    else if (this.#game.markNote) specs.push({ key: "review", label: _("Review"), run: review });
    redraw(find("#playback-buttons"), [specs, marked], () => specs.map(button));
  }
}

/**
 * @param {GameReplay} game
 * @param {View} view
 * @param {boolean} stamped
 */
function drawStep({ places, tile, content }, view, stamped) {
  const shown = [view.round, view.version, view.seat, stamped];
  const { hand, card } = content(view, stamped);
  drawRivals(view, view.seat, places);
  drawPool(view, tile);
  redraw(find("#own-place"), shown, () => [
    nameplate(view, view.seat, places),
    ...places.laid(view, view.seat),
  ]);
  redraw(find("#replay-hand"), shown, () => [hand]);
  redraw(find("#step-card"), shown, () => card);
  find("#step-card").hidden = card.length === 0;
}
