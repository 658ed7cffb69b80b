import { call } from "../../lib/api.js";
import { han } from "../../lib/chinese-script.js";

/** @import { Definition } from "api-types" */

const TEXTS_A_REQUEST = 60;

/**
 * @param {string[]} texts
 * @param {import("./gestures.js").Setting["source"]} source
 * @returns {Promise<Definition[]>} One for each text, in order.
 */
export async function define(texts, source) {
  const definitions = [];
  for (let start = 0; start < texts.length; start += TEXTS_A_REQUEST) {
    const some = texts.slice(start, start + TEXTS_A_REQUEST);
    definitions.push(...(await call("/look-up", { ...source, texts: some })).definitions);
  }
  return definitions;
}

/**
 * In the reader's script.
 * @param {{text: string, traditional: string}} term
 */
export function written({ text, traditional }) {
  return han === "zh-Hant" ? traditional : text;
}
