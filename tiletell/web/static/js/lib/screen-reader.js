/** A log of game events for screen readers. */

import { element, find } from "./dom.js";

const LINES_KEPT = 30;

const log = find("#announcements");

/** Call it when a shared device passes to another player. */
export function clearSecrets() {
  for (const line of log.querySelectorAll("[data-secret]")) line.remove();
}

/**
 * @param {string} text
 * @param {{secret?: boolean}} [options] A secret is for this seat alone.
 */
export function announce(text, { secret = false } = {}) {
  log.append(element("p", { "data-secret": secret }, text));
  if (log.childElementCount > LINES_KEPT) log.firstElementChild?.remove();
}
