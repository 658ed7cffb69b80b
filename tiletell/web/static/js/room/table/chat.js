/** A list of messages with a field under it. The room's panel has one, and so has a ballot. */

import { onSubmit } from "../../components/controls.js";
import { element, find, redraw } from "../../lib/dom.js";

/**
 * @param {import("../seat.js").Seat} seat
 * @param {string} id
 */
export function setUpChat(seat, id) {
  const input = find(`#${id}-input`, HTMLInputElement);
  onSubmit(find(`#${id}-form`, HTMLFormElement), async () => {
    const text = input.value;
    if (!text.trim()) return;
    // Whatever was typed while it was on its way stays.
    if (await seat.command({ type: "chat", text })) input.value = input.value.replace(text, "");
  });
}

/**
 * @param {string} id
 * @param {import("api-types").View["chat"]} messages
 * @param {string} placeholder
 */
export function drawChat(id, messages, placeholder) {
  find(`#${id}-input`, HTMLInputElement).placeholder = placeholder;
  const list = find(`#${id}-messages`);
  const build = () =>
    messages.map(({ name, text }) => element("li", {}, element("b", {}, name), text));
  if (redraw(list, messages, build)) list.scrollTop = list.scrollHeight;
}
