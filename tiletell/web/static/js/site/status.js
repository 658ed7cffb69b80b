/** The engine's progress: a thin bar, which grows into a card while the player waits for it. */

import { find, findAll } from "../lib/dom.js";

/** @import { FailureCause } from "./worker.js" */

/** A start from the saved copy is over by then, and should show nothing. */
const CARD_AFTER = 1200;
/** Of the bar. The rest is for preparing. */
const DOWNLOAD_SHARE = 0.6;

const status = find("#engine-status");
const bar = find("progress", HTMLProgressElement, status);
let isReady = false;
/** The guided hand and the rules play on without the engine, so a failure must not cover them. */
let isNeeded = document.querySelector("#offline-note") !== null;
/** @type {FailureCause | null} */
let failure = null;

find("button", HTMLElement, status).addEventListener("click", () => location.reload());
// All that is outside an open dialog lies behind it, and is inert.
for (const dialog of findAll("dialog")) {
  dialog.addEventListener("open", () => dialog.append(status));
  dialog.addEventListener("close", () => document.body.append(status));
}

/**
 * @param {"download" | "prepare"} stage
 * @param {number} done From 0 to 1.
 */
export function showProgress(stage, done) {
  const isDownload = stage === "download";
  bar.value = isDownload ? done * DOWNLOAD_SHARE : DOWNLOAD_SHARE + done * (1 - DOWNLOAD_SHARE);
  say(stage);
}

export function showWaiting() {
  isNeeded = true;
  if (failure) return showFailure(failure);
  if (isReady) return;
  setTimeout(() => {
    if (isReady || failure) return;
    if (status.hidden) say("open");
    status.classList.add("card");
  }, CARD_AFTER);
}

export function showReady() {
  isReady = true;
  status.hidden = true;
}

/** @param {FailureCause} cause */
export function showFailure(cause) {
  failure = cause;
  status.classList.add("card", "failed");
  say(`${cause}-failed`);
  status.hidden = !isNeeded;
}

/** @param {string} name Of one of the texts in `templates/site/status.html`. */
function say(name) {
  status.hidden = false;
  for (const text of status.querySelectorAll("p")) text.hidden = text.dataset.name !== name;
}
