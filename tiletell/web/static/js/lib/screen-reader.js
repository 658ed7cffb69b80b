/** A running account for a screen reader, of what others see happen. */

import { element, find } from "./dom.js";

const LINES_KEPT = 30;

const log = find("#announcements");

/** For when a shared device changes hands. */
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
