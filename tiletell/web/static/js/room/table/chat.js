import { onSubmit } from "../../components/controls.js";
import { element, find, redraw } from "../../lib/dom.js";

const input = find("#chat-input", HTMLInputElement);

/** @param {import("../seat.js").Seat} seat */
export function setUpChat(seat) {
  onSubmit(find("#chat-form", HTMLFormElement), async () => {
    const text = input.value;
    if (!text.trim()) return;
    // Whatever was typed while it was on its way stays.
    if (await seat.command({ type: "chat", text })) input.value = input.value.replace(text, "");
  });
}

/**
 * @param {import("api-types").View["chat"]} messages
 * @param {string} placeholder
 */
export function drawChat(messages, placeholder) {
  input.placeholder = placeholder;
  const list = find("#chat-messages");
  const build = () =>
    messages.map(({ name, text }) => element("li", {}, element("b", {}, name), text));
  if (redraw(list, messages, build)) list.scrollTop = list.scrollHeight;
}
