/** Tiles, meanings and seals: the pieces that the table, the ledger and the result all draw. */

import { element } from "./dom.js";
import { _ } from "./translate.js";

/** @typedef {import("./room/types.js").Part} Part */

/** The readings of the tile set, which a room's page carries. @type {Record<string, string>} */
export const pinyin = JSON.parse(document.getElementById("pinyin")?.textContent ?? "{}");

/**
 * A tile. With a `click` listener it is a button.
 * @param {string} character
 * @param {Record<string, import("./dom.js").Value>} [attributes]
 */
export function tile(character, attributes = {}) {
  const pressable = "click" in attributes;
  const all = {
    "data-pinyin": pinyin[character],
    ...(pressable ? { type: "button", "aria-label": character } : { title: pinyin[character] }),
    ...attributes,
    class: `tile ${attributes.class || ""}`,
  };
  return element(pressable ? "button" : "span", all, character);
}

/**
 * A row of tiles. Those that stand for another character are in cinnabar.
 * @param {Part} part
 * @param {Record<string, import("./dom.js").Value>} [attributes]
 */
export function tileRow({ tiles, meaning }, attributes = {}) {
  const meant = [...meaning];
  const row = [...tiles].map((face, index) =>
    tile(face, { class: face !== meant[index] && "pun" }),
  );
  return element("span", { class: "tiles", lang: "zh-Hans", ...attributes }, ...row);
}

/**
 * What the tiles mean, with changed characters marked.
 * @param {Part[]} parts
 */
export function meaningLine(parts) {
  const runs = parts.flatMap(({ tiles, meaning }, partIndex) => {
    const faces = [...tiles];
    const characters = [...meaning].map((meant, index) =>
      meant === faces[index] ? meant : element("mark", {}, meant),
    );
    return [partIndex > 0 && "，", ...characters];
  });
  return element("p", { class: "meaning", lang: "zh-Hans" }, ...runs);
}

/** @param {boolean} accepted */
export function seal(accepted) {
  const label = accepted ? _("Approved") : _("Rejected");
  const look = accepted ? "seal" : "seal refused";
  return element("span", { class: look, role: "img", "aria-label": label }, accepted ? "准" : "驳");
}

/** @param {string} note */
export function quotation(note) {
  return note && element("p", { class: "note" }, `“${note}”`);
}
