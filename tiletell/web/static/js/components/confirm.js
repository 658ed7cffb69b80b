import { find } from "../lib/dom.js";
import { openDialog } from "./controls.js";

/**
 * Ask before a step that cannot be undone.
 * @param {string} question
 * @param {string} yes
 * @returns {Promise<boolean>}
 */
export function isConfirmed(question, yes) {
  find("#confirm-question").textContent = question;
  find("#confirm-yes").textContent = yes;
  const dialog = openDialog("confirm");
  dialog.returnValue = "";
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(Boolean(dialog.returnValue)), { once: true }),
  );
}

/**
 * @param {string} question
 * @param {string} yes
 * @param {() => unknown} step
 */
export function confirmThen(question, yes, step) {
  isConfirmed(question, yes).then((confirmed) => confirmed && step());
}
