/** The small chat under an open ballot. */

import { onSubmit } from "../controls.js";
import { element, find, redraw } from "../dom.js";

const input = find("#chat-input", HTMLInputElement);

/** @param {import("./seat.js").Seat} seat */
export function setUpChat(seat) {
  onSubmit(find("#chat-form", HTMLFormElement), async () => {
    const text = input.value;
    if (!text.trim()) return;
    // Whatever was typed while it was on its way stays.
    if (await seat.order({ type: "chat", text })) input.value = input.value.replace(text, "");
  });
}

/**
 * @param {import("./types.js").Remark[]} remarks
 * @param {string} placeholder
 */
export function drawChat(remarks, placeholder) {
  input.placeholder = placeholder;
  const list = find("#remarks");
  const build = () =>
    remarks.map(({ name, text }) => element("li", {}, element("b", {}, name), text));
  if (redraw(list, remarks, build)) list.scrollTop = list.scrollHeight;
}
