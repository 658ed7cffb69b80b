/** How buttons, forms and dialogs behave on every page. */

import { errorMessage } from "../lib/api.js";
import { element, find, findAll } from "../lib/dom.js";
import { setUpPreferences } from "../lib/preferences.js";
import { setUpLookUp } from "./look-up/gestures.js";
import { toast } from "./toast.js";

const IME_KEY_CODE = 229;
const DOUBLE_CLICK = { milliseconds: 300, pixels: 20 };

let lastClick = { timeStamp: -Infinity, x: 0, y: 0 };

/**
 * @typedef {object} ButtonSpec
 * @property {string} key
 * @property {string} label
 * @property {() => unknown} [run]
 * @property {"primary" | "large" | "tool"} [look]
 * @property {string} [off] Why it is disabled. It stays focusable, and shows this when pressed.
 */

/** @param {ButtonSpec} spec */
export function button({ key, label, run, look, off }) {
  /** @param {MouseEvent} event */
  function click(event) {
    const isSecond = isSecondClick(event);
    // A tool may be pressed again at once.
    if (look !== "tool") lastClick = { timeStamp: event.timeStamp, x: event.x, y: event.y };
    if (isSecond) return;
    if (off) toast(off);
    else showBusy(node, run?.());
  }
  const state = { "data-key": key, "aria-disabled": Boolean(off), title: off };
  const node = element(
    "button",
    { type: "button", class: `button ${look ?? ""}`, ...state, click },
    label,
  );
  return node;
}

/**
 * A button looks pressed until the server replies, so that it does not seem broken.
 * @param {HTMLElement} node
 * @param {unknown} outcome
 */
export function showBusy(node, outcome) {
  if (!(outcome instanceof Promise)) return;
  node.setAttribute("aria-busy", "true");
  outcome.finally(() => node.removeAttribute("aria-busy"));
}

/**
 * The second click of a double click could press a button that has replaced the first one.
 * @param {MouseEvent} event
 */
function isSecondClick({ detail, timeStamp, x, y }) {
  const near = Math.hypot(x - lastClick.x, y - lastClick.y) < DOUBLE_CLICK.pixels;
  return detail > 0 && near && timeStamp - lastClick.timeStamp < DOUBLE_CLICK.milliseconds;
}

/**
 * Send a form by script, one request at a time, and show why if it fails.
 * @param {HTMLFormElement} form
 * @param {() => Promise<unknown>} send
 */
export function onSubmit(form, send) {
  let sending = false;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (sending) return;
    sending = true;
    try {
      await send();
    } catch (failure) {
      toast(errorMessage(failure));
    } finally {
      sending = false;
    }
  });
}

/**
 * Send a form as its button does. Safari has requestSubmit only from version 16.
 * @param {HTMLFormElement} form
 */
export function submit(form) {
  find("button:not([type=button])", HTMLElement, form).click();
}

/**
 * Whether this key press belongs to an input method. Safari reports the Enter that confirms a
 * pinyin candidate with `isComposing` already false.
 * @param {KeyboardEvent} event
 */
export function isComposing(event) {
  return event.isComposing || event.keyCode === IME_KEY_CODE;
}

/** @param {string} id */
export function openDialog(id) {
  const dialog = find(`#${id}`, HTMLDialogElement);
  if (!dialog.open) dialog.showModal();
  dialog.dispatchEvent(new Event("open"));
  return dialog;
}

/**
 * A link to another language or script uses the current address, which a script may have changed.
 * @param {Event} event
 */
function keepAddress({ currentTarget: link }) {
  if (!(link instanceof HTMLAnchorElement)) return;
  const address = new URL(location.href);
  const [name, value] = (link.dataset.choice ?? "").split("=");
  address.searchParams.set(name, value);
  link.href = address.href;
}

export function setUpPage() {
  setUpPreferences();
  setUpLookUp();
  document.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && isComposing(event)) event.preventDefault();
  });
  for (const opener of findAll("[data-opens]")) {
    opener.addEventListener("click", () => openDialog(opener.dataset.opens ?? ""));
  }
  for (const dialog of document.querySelectorAll("dialog")) {
    // The dialog has no padding of its own, so only its backdrop is hit directly.
    dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  }
  for (const link of findAll("[data-choice]")) link.addEventListener("click", keepAddress);
  // A copied address must not force its language or script on a friend.
  const address = new URL(location.href);
  for (const choice of ["lang", "script"]) address.searchParams.delete(choice);
  history.replaceState(null, "", address);
}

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
