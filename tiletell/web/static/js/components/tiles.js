/** Character tiles, meanings, seals and proposals. */

import { han, inScript, tilesInScript } from "../lib/chinese-script.js";
import { element } from "../lib/dom.js";
import { pinyin } from "../lib/pinyin.js";
import { _ } from "../lib/translate.js";

/** @import { Attributes } from "../lib/dom.js" */
/** @import { Part } from "api-types" */

/**
 * A tile. With a `click` listener it is a button.
 * @param {string} character
 * @param {Attributes} [attributes]
 * @param {string} [shown] The character's form, where its word decides that.
 */
export function tile(character, attributes = {}, shown = inScript(character)) {
  const pressable = "click" in attributes;
  const syllable = attributes["data-pinyin"] ?? pinyin[character];
  const all = {
    "data-pinyin": syllable,
    ...(pressable ? { type: "button", "aria-label": shown } : { title: syllable }),
    ...attributes,
    class: `tile ${attributes.class || ""}`,
  };
  return element(pressable ? "button" : "span", all, shown);
}

/**
 * A tile in a phrase. One that stands for another character is red, and labelled with it.
 * @param {ReturnType<typeof tilesInScript>[number]} shownTile
 */
export function phraseAttributes({ isPun, shownMeant, syllable }) {
  return { "data-pinyin": syllable, ...(isPun && { class: "pun", "data-means": shownMeant }) };
}

/**
 * @param {Part} part
 * @param {Attributes} [attributes]
 */
export function tileRow({ tiles, meaning }, attributes = {}) {
  const row = tilesInScript({ tiles, meaning }).map((one) =>
    tile(one.face, phraseAttributes(one), one.shownFace),
  );
  const whole = {
    class: "tiles",
    lang: han,
    role: "img",
    "aria-label": spokenText({ tiles, meaning }),
  };
  return element("span", { ...whole, ...attributes }, ...row);
}

/**
 * A run of tiles as a screen reader should say it.
 * @param {Part} part
 */
export function spokenText({ tiles, meaning }) {
  if (tiles === meaning) return inScript(tiles);
  return _("{tiles}, meaning {phrase}", { tiles, phrase: meaning });
}

/**
 * What the tiles mean, with changed characters marked.
 * @param {Part[]} parts
 */
export function meaningLine(parts) {
  const runs = parts.flatMap((part, partIndex) => {
    const characters = tilesInScript(part).map(({ isPun, shownMeant }) =>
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
    accepted ? "准" : inScript("驳"),
  );
}

/** @param {string} note */
export function quotation(note) {
  return note && element("p", { class: "note" }, `“${note}”`);
}

/**
 * @param {{parts: Part[], note: string}} proposal
 * @param {boolean} [accepted] Left out while the ruling is open.
 */
export function proposalDisplay({ parts, note }, accepted) {
  const longest = Math.max(...parts.map((part) => [...part.tiles].length));
  const across = parts.length > 1 ? Math.max(longest, 7.5) : longest;
  return element(
    "div",
    { class: "proposal", "--across": across },
    element("div", { class: "parts" }, ...parts.map((part) => tileRow(part))),
    element(
      "div",
      { class: "stamped" },
      meaningLine(parts),
      accepted !== undefined && seal(accepted),
    ),
    quotation(note),
  );
}
