/** Tiles, meanings and seals: the pieces that the table, the ledger and the result all draw. */

import { element, embedded } from "./dom.js";
import { han, written, writtenTiles } from "./script.js";
import { _ } from "./translate.js";

/** @typedef {import("./room/types.js").Part} Part */

/** The readings of the tile set, which the page carries. @type {Record<string, string>} */
export const pinyin = embedded("pinyin");

/**
 * A tile. With a `click` listener it is a button.
 * @param {string} character
 * @param {Record<string, import("./dom.js").Value>} [attributes]
 * @param {string} [shown] The character's form, where its word decides that.
 */
export function tile(character, attributes = {}, shown = written(character)) {
  const pressable = "click" in attributes;
  const all = {
    "data-pinyin": pinyin[character],
    ...(pressable ? { type: "button", "aria-label": shown } : { title: pinyin[character] }),
    ...attributes,
    class: `tile ${attributes.class || ""}`,
  };
  return element(pressable ? "button" : "span", all, shown);
}

/**
 * A tile that stands for another character is in cinnabar, and wears that character.
 * @param {{isPun: boolean, shownMeant: string}} standing One of `writtenTiles`.
 */
export function standingFor({ isPun, shownMeant }) {
  return isPun ? { class: "pun", "data-means": shownMeant } : {};
}

/**
 * @param {Part} part
 * @param {Record<string, import("./dom.js").Value>} [attributes]
 */
export function tileRow({ tiles, meaning }, attributes = {}) {
  const row = writtenTiles({ tiles, meaning }).map((one) =>
    tile(one.face, standingFor(one), one.shownFace),
  );
  const whole = {
    class: "tiles",
    lang: han,
    role: "img",
    "aria-label": spoken({ tiles, meaning }),
  };
  return element("span", { ...whole, ...attributes }, ...row);
}

/**
 * A run of tiles as a screen reader should say it.
 * @param {Part} part
 */
export function spoken({ tiles, meaning }) {
  if (tiles === meaning) return written(tiles);
  return _("{tiles}, meaning {phrase}", { tiles, phrase: meaning });
}

/**
 * What the tiles mean, with changed characters marked.
 * @param {Part[]} parts
 */
export function meaningLine(parts) {
  const runs = parts.flatMap((part, partIndex) => {
    const characters = writtenTiles(part).map(({ isPun, shownMeant }) =>
      isPun ? element("mark", {}, shownMeant) : shownMeant,
    );
    return [partIndex > 0 && "，", ...characters];
  });
  return element("p", { class: "meaning", lang: han }, ...runs);
}

/** @param {boolean} accepted */
export function seal(accepted) {
  const label = accepted ? _("Approved") : _("Rejected");
  const look = accepted ? "seal" : "seal refused";
  return element(
    "span",
    { class: look, role: "img", "aria-label": label },
    accepted ? "准" : written("驳"),
  );
}

/** @param {string} note */
export function quotation(note) {
  return note && element("p", { class: "note" }, `“${note}”`);
}
