export class Stopwatch {
  #accumulated;
  /** @type {number | null} */
  #startedAt = null;

  /** @param {number} milliseconds */
  constructor(milliseconds) {
    this.#accumulated = milliseconds;
  }

  get elapsed() {
    return Math.round(
      this.#accumulated + (this.#startedAt === null ? 0 : performance.now() - this.#startedAt),
    );
  }

  /** @param {boolean} running */
  run(running) {
    this.#accumulated = this.elapsed;
    this.#startedAt = running ? performance.now() : null;
  }
}

/** @param {number} milliseconds */
export function clockText(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
