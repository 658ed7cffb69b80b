/** The curators' pages are plain forms. This only makes them quicker to use. */

import { setUpPage, submit } from "../components/controls.js";
import { sleep } from "../lib/api.js";
import { find, findAll } from "../lib/dom.js";
import { _, language } from "../lib/translate.js";

const TRIAL_POLL = 1000;

function showLocalTimes() {
  for (const time of document.querySelectorAll("time")) {
    const at = new Date(time.dateTime);
    time.textContent = at.toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
  }
}

/** Behind a tunnel only the browser knows the site's address. */
function completeLinks() {
  const onLoopback = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  const { publicOrigin } = document.documentElement.dataset;
  for (const link of findAll("input.link")) {
    if (!(link instanceof HTMLInputElement)) continue;
    const origin = publicOrigin || (onLoopback && link.dataset.origin) || location.origin;
    link.value = origin + link.defaultValue;
    link.addEventListener("focus", () => link.select());
  }
}

/**
 * A form is sent once at a time. On a live page many buttons share a form, so each waits by itself.
 * @param {SubmitEvent} event
 */
function confirmAndShowBusy(event) {
  const { target: form, submitter } = event;
  if (!(form instanceof HTMLFormElement)) return;
  const question = submitter?.dataset.confirm ?? form.dataset.confirm;
  const sender = ("liveForm" in form.dataset && submitter) || form;
  if (sender.hasAttribute("aria-busy") || (question && !confirm(question))) event.preventDefault();
  else if (form.method === "post") sender.setAttribute("aria-busy", "true");
}

function setUpTicking() {
  const all = document.querySelector("#tick-page");
  all?.addEventListener("change", () => {
    for (const box of findAll("#many [name=text]")) {
      if (box instanceof HTMLInputElement) box.checked = all.matches(":checked");
    }
  });
}

function setUpClassPickers() {
  for (const row of findAll(".classes")) {
    const picker = find("select", HTMLSelectElement, row);
    picker.addEventListener("change", () => {
      if (picker.value) find("input", HTMLInputElement, row).value = picker.value;
    });
  }
}

function setUpTileCount() {
  const form = document.querySelector("#tile-editor");
  const count = () => {
    const rows = [...(form?.querySelectorAll("textarea") ?? [])];
    const sizes = rows.map((row) => row.value.match(/\p{Script=Han}/gu)?.length ?? 0);
    const tiles = sizes.reduce((sum, size, n) => sum + size * Number(rows[n].dataset.copies), 0);
    const characters = sizes.reduce((sum, size) => sum + size, 0);
    find("#tile-count").textContent = _("{tiles} tiles of {characters} characters", {
      tiles,
      characters,
    });
  };
  form?.addEventListener("input", count);
  if (form) count();
}

/** Only the trial's own section is replaced, so that typing in the editor is not disturbed. */
async function followTrial() {
  while (document.querySelector("#trial[data-running]")) {
    await sleep(TRIAL_POLL);
    const page = await fetch(find("#trial").dataset.source ?? "").then(
      (reply) => reply.text(),
      () => "",
    );
    const fresh = new DOMParser().parseFromString(page, "text/html").querySelector("#trial");
    if (fresh) find("#trial").replaceWith(fresh);
  }
}

/** @param {KeyboardEvent} event */
function reviewByKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  if (document.querySelector("dialog[open], :is(input, select, textarea):focus")) return;
  const item =
    document.querySelector("#queue li:focus-within") ?? document.querySelector("#queue li");
  const withKey = `[aria-keyshortcuts="${CSS.escape(event.key.toLowerCase())}"]`;
  const button = item?.querySelector(withKey) ?? document.querySelector(`#undo ${withKey}`);
  if (button instanceof HTMLElement) button.click();
}

setUpPage();
showLocalTimes();
completeLinks();
setUpTicking();
setUpClassPickers();
setUpTileCount();
followTrial();
document
  .querySelector("aside nav:last-of-type [aria-current]")
  ?.scrollIntoView({ block: "nearest", inline: "center" });
addEventListener("submit", confirmAndShowBusy);
addEventListener("keydown", reviewByKey);
for (const form of document.forms) if ("sendsItself" in form.dataset) submit(form);
addEventListener("pageshow", () => {
  for (const form of findAll("[aria-busy]")) form.removeAttribute("aria-busy");
});
