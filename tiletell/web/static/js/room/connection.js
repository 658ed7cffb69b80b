/**
 * Receives views by server-sent events, or by long polling where a tunnel buffers events.
 * It reads the stream with fetch, because EventSource shows neither heartbeats nor status codes.
 */

import { parse, Refusal, request, sleep } from "../lib/api.js";

const FIRST_EVENT_WITHIN = 3000;
const HEARTBEAT_WITHIN = 25_000;
const POLL_WITHIN = 35_000;
const FIRST_POLLING_PERIOD = 15_000;
const LONGEST_POLLING_PERIOD = 600_000;
const RETRY_AFTER = 1000;
const PEEK_EVERY = 2000;

/**
 * @typedef {object} Listener
 * @property {(view: import("api-types").View) => void} accept
 * @property {() => void} goOffline
 * @property {(refusal: Refusal) => void} loseSeat
 */

export class Connection {
  #path;
  #listener;
  /** A silent stream may only have been slow, so it is tried again after a period of polling. */
  #pollUntil = 0;
  #pollingPeriod = FIRST_POLLING_PERIOD;
  #wanted = false;
  /** @type {AbortController | null} */
  #attempt = null;

  /**
   * @param {string} path
   * @param {Listener} listener
   */
  constructor(path, listener) {
    this.#path = path;
    this.#listener = listener;
    // A browser allows six connections to a host, so a hidden tab closes its stream and polls.
    document.addEventListener("visibilitychange", () => this.#restart());
    addEventListener("online", () => this.#restart());
    addEventListener("offline", () => this.#restart());
  }

  open() {
    this.#wanted = true;
    this.#restart();
  }

  close() {
    this.#wanted = false;
    this.#restart();
  }

  get #isPolling() {
    return performance.now() < this.#pollUntil;
  }

  #restart() {
    this.#attempt?.abort();
    this.#attempt = this.#wanted ? new AbortController() : null;
    if (this.#attempt && document.hidden) this.#peek(this.#attempt.signal);
    else if (this.#attempt) this.#follow(this.#attempt);
  }

  /**
   * Polls for a hidden tab's title and chime. Failures are ignored until the tab is visible.
   * @param {AbortSignal} signal
   */
  async #peek(signal) {
    await sleep(PEEK_EVERY);
    if (signal.aborted) return;
    await this.#fetchView("?peek=1", signal).catch(() => {});
    this.#peek(signal);
  }

  /** @param {AbortController} attempt */
  async #follow(attempt) {
    let watchdog = 0;
    /** @param {number} milliseconds */
    const resetWatchdog = (milliseconds) => {
      clearTimeout(watchdog);
      watchdog = setTimeout(() => attempt.abort(), milliseconds);
    };
    try {
      // A plain request first: it resyncs at once, and fails only if the server is down.
      resetWatchdog(HEARTBEAT_WITHIN);
      const version = await this.#fetchView("", attempt.signal);
      if (this.#isPolling) await this.#poll(version, attempt.signal, resetWatchdog);
      else await this.#stream(attempt.signal, resetWatchdog);
    } catch (failure) {
      if (attempt !== this.#attempt) return;
      if (failure instanceof Refusal && failure.isFinal) {
        this.close();
        this.#listener.loseSeat(failure);
        return;
      }
      this.#listener.goOffline();
      await sleep(RETRY_AFTER);
    } finally {
      clearTimeout(watchdog);
    }
    if (attempt === this.#attempt) this.#restart();
  }

  /**
   * @param {string} query
   * @param {AbortSignal} signal
   * @returns {Promise<number>} The view's version.
   */
  async #fetchView(query, signal) {
    const view = parse(await (await request(this.#path + query, { signal })).text());
    this.#listener.accept(view);
    return view.version;
  }

  /**
   * @param {number} firstVersion
   * @param {AbortSignal} signal
   * @param {(milliseconds: number) => void} resetWatchdog
   */
  async #poll(firstVersion, signal, resetWatchdog) {
    let version = firstVersion;
    while (this.#isPolling) {
      resetWatchdog(POLL_WITHIN);
      version = await this.#fetchView(`?after=${version}`, signal);
    }
  }

  /**
   * @param {AbortSignal} signal
   * @param {(milliseconds: number) => void} resetWatchdog
   */
  async #stream(signal, resetWatchdog) {
    let received = false;
    resetWatchdog(FIRST_EVENT_WITHIN);
    try {
      for await (const event of events(await request(`${this.#path}/events`, { signal }))) {
        received = true;
        this.#pollingPeriod = FIRST_POLLING_PERIOD;
        resetWatchdog(HEARTBEAT_WITHIN);
        if (event.startsWith("data:")) this.#listener.accept(parse(event.slice(5)));
      }
    } catch (failure) {
      if (received) throw failure;
    }
    if (received || signal !== this.#attempt?.signal) return;
    this.#pollUntil = performance.now() + this.#pollingPeriod;
    this.#pollingPeriod = Math.min(4 * this.#pollingPeriod, LONGEST_POLLING_PERIOD);
  }
}

/** @param {Response} response */
async function* events(response) {
  const reader = response.body?.getReader();
  const decoder = new TextDecoder();
  let pending = "";
  while (reader) {
    const { done, value } = await reader.read();
    if (done) return;
    const parts = (pending + decoder.decode(value, { stream: true })).split("\n\n");
    pending = parts.pop() ?? "";
    yield* parts;
  }
}
