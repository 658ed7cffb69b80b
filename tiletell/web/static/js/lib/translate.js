import { inScript } from "./chinese-script.js";
import { embedded } from "./dom.js";

/** These placeholders hold tiles, so they are converted to the reader's script. Names are not. */
const OF_TILES = ["tile", "tiles", "live", "group", "phrase"];

/** @type {Record<string, string>} */
const messages = embedded("messages");

/** @type {Record<string, string>} */
let terms = {};

/**
 * A game may replace texts of the shared pages with its own.
 * @param {Record<string, string>} own By the usual English text.
 */
export function setTerms(own) {
  terms = own;
}

export const language = document.documentElement.lang;
export const dateLocale = navigator.language.startsWith(language) ? navigator.language : language;

/**
 * The text in the page's language, with each `{name}` that is given filled in.
 * @param {string} text
 * @param {Record<string, string | number>} [details]
 */
export function _(text, details = {}) {
  const wording = terms[text] ?? messages[text] ?? text;
  return wording.replace(/( ?)\{(\w+)\}( ?)/g, (match, before, name, after) => {
    if (!(name in details)) return match;
    const value = OF_TILES.includes(name) ? inScript(String(details[name])) : String(details[name]);
    // Chinese text has spaces around a Latin name or a number, but not around a Chinese name.
    const omitsSpaces = language !== "en" && /^\p{Script=Han}+$/u.test(value);
    return omitsSpaces ? value : before + value + after;
  });
}

/** @param {string[]} names */
export function listOf(names) {
  return names.join(language === "en" ? ", " : "、");
}

/** @param {string[]} texts */
export function sentences(...texts) {
  return texts.join(language === "en" ? " " : "");
}
