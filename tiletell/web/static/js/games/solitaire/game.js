/** A game of Solitaire: its steps, which can be undone, and the board that they lead to. */

/**
 * @typedef {import("api-types").Reply<"solitaire_deal">} Deal
 * @typedef {Deal["faces"]} Faces
 * @typedef {{pair: number[]} | {shuffled: Faces}} Step
 * @typedef {{layout: string, number: number}} DealName
 * @typedef {DealName & {steps: Step[], done: number, elapsed: number, paused?: boolean, cleared?: boolean}} Saved
 */

const POINTS_A_PAIR = 2;

export class Game {
  /** Those past `done` have been undone, and can be redone. @type {Step[]} */
  steps;
  done = 0;
  /** What lies on the board now. @type {Faces} */
  faces = [];
  #dealt;

  /**
   * The server says what blocks what, so that a tap need not wait for it.
   * @param {Deal} deal
   * @param {Saved} saved
   */
  constructor({ places, faces }, { layout, number, steps, done }) {
    this.places = places;
    this.name = { layout, number };
    this.#dealt = faces;
    this.steps = steps;
    this.goTo(done);
  }

  /** The latest deal or shuffle, the pairs taken since, and how many steps led up to it. */
  get position() {
    const steps = this.steps.slice(0, this.done);
    const since = steps.map((step) => "shuffled" in step).lastIndexOf(true) + 1;
    const start = steps[since - 1];
    return {
      faces: start && "shuffled" in start ? start.shuffled : this.#dealt,
      taken: steps.slice(since).flatMap((step) => ("pair" in step ? [step.pair] : [])),
      since,
    };
  }

  get tilesLeft() {
    return this.faces.filter(Boolean).length;
  }

  get score() {
    return ((this.faces.length - this.tilesLeft) / 2) * POINTS_A_PAIR;
  }

  /** @param {number} done */
  goTo(done) {
    this.done = Math.max(0, Math.min(done, this.steps.length));
    const { faces, taken } = this.position;
    const gone = new Set(taken.flat());
    this.faces = faces.map((face, place) => (gone.has(place) ? null : face));
  }

  /** @param {Step} step */
  play(step) {
    this.steps = [...this.steps.slice(0, this.done), step];
    this.goTo(this.steps.length);
  }

  /** @param {number[]} places */
  holdsAny(places) {
    return places.some((place) => this.faces[place]);
  }

  /** @param {number} place */
  isFree(place) {
    const { above, left, right } = this.places[place];
    const isBlockedOnBothSides = this.holdsAny(left) && this.holdsAny(right);
    return Boolean(this.faces[place]) && !this.holdsAny(above) && !isBlockedOnBothSides;
  }

  /** In reading order. */
  free() {
    const { places } = this;
    const free = [...places.keys()].filter((place) => this.isFree(place));
    return free.sort((a, b) => places[a].y - places[b].y || places[a].x - places[b].x);
  }

  /**
   * @param {number} one
   * @param {number} other
   */
  matches(one, other) {
    const [kind, otherKind] = [one, other].map((place) =>
      this.faces[place]?.replace(/^([fj]).$/, "$1"),
    );
    return one !== other && kind === otherKind;
  }

  moves() {
    return this.free().flatMap((one, index, free) =>
      free.slice(index + 1).flatMap((other) => (this.matches(one, other) ? [[one, other]] : [])),
    );
  }
}
