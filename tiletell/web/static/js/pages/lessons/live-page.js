/** Keeps a page that the server draws current: each `data-live` region follows a fresh copy. */

import { toast } from "../../components/toast.js";
import { sleep } from "../../lib/api.js";
import { findAll, redrawEach } from "../../lib/dom.js";
import { _ } from "../../lib/translate.js";

const REFRESH_EVERY = 1000;
const TIMEOUT = 120_000;
/** A list that the teacher has scrolled goes back to its newest line once the mouse has rested. */
const READING_TIME = 10_000;

let pointedAt = 0;

/** Counts the forms that were answered. A copy that was asked for before one is out of date. */
let answered = 0;

/** The addresses of the forms that wait for a reply. @type {Set<string>} */
const waiting = new Set();

/** @param {string} address Of the page, which may have been shown as the reply to a form. */
export async function keepPageLive(address) {
  addEventListener("submit", sendLiveForm);
  for (const name of ["pointermove", "wheel"])
    addEventListener(name, ({ timeStamp }) => {
      pointedAt = timeStamp;
    });
  for (;;) {
    await sleep(REFRESH_EVERY);
    if (document.hidden) continue;
    const before = answered;
    const fresh = await load(address);
    if (!fresh) toast(_("Offline. Reconnecting…"));
    else if (before === answered) update(fresh);
  }
}

/** @param {SubmitEvent} event */
async function sendLiveForm(event) {
  const { target: form, submitter } = event;
  if (!(form instanceof HTMLFormElement && "liveForm" in form.dataset)) return;
  if (event.defaultPrevented) return;
  event.preventDefault();
  const url = submitter?.getAttribute("formaction") ?? form.action;
  waiting.add(url);
  const fresh = await load(url, new FormData(form));
  answered += 1;
  waiting.delete(url);
  (submitter ?? form).removeAttribute("aria-busy");
  markWaitingButtons();
  if (!fresh) return toast(_("The server cannot be reached. Try again."));
  // A dialog stays open with what was typed, so that it can be corrected.
  if (!fresh.querySelector("main > .notice.fault[role]")) form.closest("dialog")?.close();
  update(fresh);
}

/**
 * @param {string} url
 * @param {FormData} [body]
 * @returns {Promise<Document | null>} Null if the server did not answer, or failed.
 */
async function load(url, body) {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), TIMEOUT);
  try {
    const reply = await fetch(url, {
      method: body ? "POST" : "GET",
      body,
      signal: controller.signal,
    });
    return reply.status < 500
      ? new DOMParser().parseFromString(await reply.text(), "text/html")
      : null;
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/** @param {Document} fresh */
function update(fresh) {
  // The teacher was signed out, or the lesson was deleted.
  if (!fresh.querySelector("[data-live]")) return location.reload();
  const notice = fresh.querySelector("main > .notice[role]")?.textContent;
  if (notice) toast(notice);
  for (const region of findAll("[data-live]")) {
    if (region.closest("dialog[open]")) continue;
    const parts = [...(fresh.getElementById(region.id)?.children ?? [])];
    const first = region.firstElementChild;
    const known = new Set([...region.children].map((part) => part.getAttribute("data-id")));
    redrawEach(
      region,
      parts.map((part) => part.outerHTML),
      (_html, index) => {
        parts[index].classList.toggle("arriving", !known.has(parts[index].getAttribute("data-id")));
        return parts[index];
      },
    );
    const isInUse = region.matches(":hover") && performance.now() - pointedAt < READING_TIME;
    if (region.firstElementChild !== first && !isInUse) region.scrollTop = 0;
  }
  markWaitingButtons();
}

/** A button may be drawn anew while it waits. It must stay busy, or a second press would act too. */
function markWaitingButtons() {
  for (const button of findAll("[data-live] [formaction]")) {
    if (waiting.has(button.getAttribute("formaction") ?? ""))
      button.setAttribute("aria-busy", "true");
    else button.removeAttribute("aria-busy");
  }
}
