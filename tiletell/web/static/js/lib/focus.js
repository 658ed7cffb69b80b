/** Moving the keyboard focus, and restoring it when the focused control is removed. */

import { find } from "./dom.js";

let hasBeenUsed = false;

addEventListener("focusin", () => {
  hasBeenUsed = true;
});

/** @param {string[]} selectors The first of these that is visible gets the focus. */
export function focusFirst(...selectors) {
  const candidates = selectors.flatMap((selector) => [...document.querySelectorAll(selector)]);
  const target = candidates.find(isShown);
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
}

/**
 * It never takes the focus from a control that still has it.
 * @param {string[]} selectors
 */
export function restoreFocus(...selectors) {
  // A redrawn region restores the focus in an earlier microtask.
  queueMicrotask(() => {
    const active = document.activeElement;
    const isLost = !active || active === document.body || !isShown(active);
    if (hasBeenUsed && isLost) focusFirst(...selectors);
  });
}

/**
 * A key that jumps from one region to another.
 * @param {string} from
 * @param {string} key
 * @param {string[]} targets
 */
export function moveFocusOnKey(from, key, ...targets) {
  find(from).addEventListener("keydown", (event) => {
    if (event.key !== key || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    focusFirst(...targets);
  });
}

/** @param {Element} node */
function isShown(node) {
  return !node.closest("[hidden], dialog:not([open])");
}
