/** The pinyin of single tiles, and of whole phrases as the server has parsed them. */

import { embedded } from "./dom.js";

/** Each tile's usual reading, which the page carries. @type {Record<string, string>} */
export const pinyin = embedded("pinyin");

/** By the phrase's meaning. @type {Map<string, string[]>} */
const phrases = new Map();

/** @param {{phrase_pinyin?: Record<string, string>, pinyin?: Record<string, string>}} reply */
export function learnPhrasePinyin(reply) {
  if (reply.phrase_pinyin) Object.assign(pinyin, reply.pinyin);
  for (const [meaning, reading] of Object.entries(reply.phrase_pinyin ?? {})) {
    phrases.set(meaning, reading.split(" "));
  }
}

/**
 * A syllable for each tile: as the phrase is read if that is known, else the tile's usual one.
 * @param {import("api-types").Part} part
 */
export function syllablesOf({ tiles, meaning }) {
  return phrases.get(meaning) ?? [...tiles].map((tile) => pinyin[tile] ?? "");
}
