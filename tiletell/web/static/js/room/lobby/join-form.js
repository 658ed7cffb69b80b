/** The forms for someone with no seat: join by name, or enter a rejoin code. */

import { onSubmit } from "../../components/controls.js";
import { call } from "../../lib/api.js";
import { find } from "../../lib/dom.js";
import { announce } from "../../lib/screen-reader.js";
import { localStore } from "../../lib/storage.js";

/** @param {import("../seat.js").Seat} seat */
export function setUpJoinForm(seat) {
  const nameInput = find("#name", HTMLInputElement);
  const form = find("#take-seat", HTMLFormElement);
  // After the home page's Join button, a saved name is submitted without another tap.
  let joinAtOnce = location.hash === "#join";
  history.replaceState(null, "", location.pathname);

  onSubmit(form, async () => {
    await call(`${seat.path}/seats`, { name: nameInput.value });
    localStore.set("name", nameInput.value.trim());
    seat.connection.open();
    await nextChange(seat);
  });

  onSubmit(find("#rejoin", HTMLFormElement), async () => {
    const code = find("#rejoin-input", HTMLInputElement).value;
    await call(`${seat.path}/rejoin`, { rejoin_code: code });
    seat.connection.open();
    await nextChange(seat);
  });

  seat.addEventListener("change", () => {
    joinAtOnce = false;
  });

  seat.addEventListener("lost", (event) => {
    const refusal = /** @type {CustomEvent} */ (event).detail;
    const reason = find("#join-error");
    reason.hidden = refusal.code === "no_token";
    reason.textContent = refusal.message;
    if (!reason.hidden) announce(refusal.message);
    nameInput.value ||= localStore.get("name", "");
    if (joinAtOnce && nameInput.value) form.requestSubmit();
    joinAtOnce = false;
  });
}

/**
 * The form stays busy until the room replaces it, so that a second click takes no second seat.
 * @param {EventTarget} seat
 */
function nextChange(seat) {
  return new Promise((resolve) => {
    for (const name of ["change", "lost"]) seat.addEventListener(name, resolve, { once: true });
  });
}
