/** Saving the site for use with no network. The browser looks for a newer version by itself. */

import { ROOT } from "./root.js";

/** Where a game server offers the site. There it also stands in for the server's lost pages. */
const ON_A_SERVER = "/offline/";

const workers = navigator.serviceWorker;
const note = document.querySelector("#offline-note");

/** The engine's packs are saved by now, so the service worker fetches only the small files. */
export async function saveForOffline() {
  if (!workers) return showNote("unsupported");
  const script = new URL("service-worker.js", ROOT);
  const register = () => workers.register(script);
  try {
    const registration = await (ROOT.pathname === ON_A_SERVER
      ? workers.register(script, { scope: "/" }).catch(register)
      : register());
    const first = registration.active ? null : registration.installing;
    first?.addEventListener("statechange", () => first.state === "redundant" && showNote("failed"));
    await workers.ready;
    showNote("saved");
  } catch {
    showNotSaved();
  }
}

/** An earlier visit's copy still counts. */
export function showNotSaved() {
  showNote(workers?.controller ? "saved" : "failed");
}

/** @param {string} name Of one of the home page's texts. */
function showNote(name) {
  for (const text of note?.querySelectorAll("span") ?? []) text.hidden = text.dataset.name !== name;
}

if (workers?.controller) showNote("saved");
