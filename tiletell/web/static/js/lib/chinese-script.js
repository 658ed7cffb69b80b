/** Tiles are named in simplified characters, and shown in the script that the reader chose. */

import { embedded } from "./dom.js";
import { syllablesOf } from "./pinyin.js";

/** The tile that stands for any one character. */
export const BLANK = "□";

/** The `lang` of an element that holds tiles. */
export const han = document.documentElement.dataset.han ?? "zh-Hans";

/** Each character's usual form. @type {Record<string, string>} */
const forms = embedded("forms");

/** Phrases in which a word needs another form: 头发 is 頭髮. @type {Map<string, string>} */
const wordForms = new Map();

/** @param {{word_forms?: Record<string, string>}} reply From the server, which knows the words. */
export function learnWordForms(reply) {
  for (const pair of Object.entries(reply.word_forms ?? {})) wordForms.set(...pair);
}

/** @param {string} text */
export function inScript(text) {
  return text.replace(
    /\p{Script=Han}+/gu,
    (phrase) => wordForms.get(phrase) ?? [...phrase].map((one) => forms[one] ?? one).join(""),
  );
}

/**
 * Each tile of a phrase, with its syllable and the forms that its face and meaning take there.
 * @param {import("api-types").Part} part
 */
export function tilesInScript({ tiles, meaning }) {
  const [meant, shown] = [[...meaning], [...inScript(meaning)]];
  const syllables = syllablesOf({ tiles, meaning });
  return [...tiles].map((face, index) => {
    const isPun = face !== meant[index];
    return {
      face,
      isPun,
      shownFace: isPun && face !== BLANK ? inScript(face) : shown[index],
      shownMeant: shown[index],
      syllable: syllables[index],
    };
  });
}
