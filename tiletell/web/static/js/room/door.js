/** What someone with no seat sees: a name to give, or a rejoin code. */

import { call } from "../api.js";
import { onSubmit } from "../controls.js";
import { find } from "../dom.js";
import { browserMemory } from "../memory.js";
import { announce } from "../news.js";

/** @param {import("./seat.js").Seat} seat */
export function setUpDoor(seat) {
  const nameInput = find("#name", HTMLInputElement);
  const form = find("#take-seat", HTMLFormElement);
  // The home page's Join button was the first tap; a remembered name needs no second.
  let joinAtOnce = location.hash === "#join";
  history.replaceState(null, "", location.pathname);

  onSubmit(form, async () => {
    await call(`${seat.path}/seats`, { name: nameInput.value });
    browserMemory.keep("name", nameInput.value.trim());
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
    const reason = find("#door-reason");
    reason.hidden = refusal.code === "no_token";
    reason.textContent = refusal.message;
    if (!reason.hidden) announce(refusal.message);
    nameInput.value ||= browserMemory.recall("name", "");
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
