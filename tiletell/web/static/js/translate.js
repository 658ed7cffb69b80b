import { find } from "./dom.js";

/** @type {Record<string, string>} */
const messages = JSON.parse(find("#messages").textContent ?? "{}");

export const language = document.documentElement.lang;

/**
 * The text in the page's language, with each `{name}` filled in.
 * @param {string} text
 * @param {Record<string, string | number>} [details]
 */
export function _(text, details = {}) {
  return (messages[text] ?? text).replace(/\{(\w+)\}/g, (_match, name) => String(details[name]));
}

/** @param {string[]} names */
export function listOf(names) {
  return names.join(language === "en" ? ", " : "、");
}

/** @param {string[]} texts */
export function sentences(...texts) {
  return texts.join(language === "en" ? " " : "");
}
