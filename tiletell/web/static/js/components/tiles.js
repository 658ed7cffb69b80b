/** Character tiles, meanings, seals and proposals. */

import { BLANK, han, inScript, tilesInScript } from "../lib/chinese-script.js";
import { element } from "../lib/dom.js";
import { pinyin } from "../lib/pinyin.js";
import { _ } from "../lib/translate.js";

/** @import { Attributes } from "../lib/dom.js" */
/** @import { Part } from "api-types" */

/**
 * A tile. With a `click` listener it is a button, and a long press looks it up.
 * @param {string} character
 * @param {Attributes} [attributes]
 * @param {string} [shown] The character's form, where its word decides that.
 */
export function tile(character, attributes = {}, shown = inScript(character)) {
  const pressable = "click" in attributes;
  const syllable = attributes["data-pinyin"] ?? pinyin[character];
  const all = {
    "data-pinyin": syllable,
    "data-blank": character === BLANK && shown,
    ...(pressable
      ? { type: "button", "aria-label": shown === BLANK ? tileName(BLANK) : shown }
      : { title: syllable }),
    "data-look-up-held": pressable && character !== BLANK && character,
    ...attributes,
    class: `tile ${attributes.class || ""}`,
  };
  return element(pressable ? "button" : "span", all, shown);
}

/**
 * A tile that belongs to no phrase. A tap looks it up. Its container needs `data-loose`.
 * @param {string} character
 * @param {Attributes} [attributes]
 */
export function looseTile(character, attributes = {}) {
  const opening = { role: "button", tabindex: -1, "data-look-up": character };
  return tile(character, { ...(character !== BLANK && opening), ...attributes });
}

/**
 * A hand that is shown and not played.
 * @param {string} label
 * @param {Attributes} attributes
 * @param {HTMLElement[]} tiles
 */
export function looseRow(label, attributes, tiles) {
  const whole = { class: "tiles", lang: han, role: "group", "aria-label": label, tabindex: 0 };
  return element("span", { ...whole, "data-loose": "", ...attributes }, ...tiles);
}

/**
 * What a run of tiles looks up. For a peng or a gang it is the one character.
 * @param {Part} part
 * @param {"data-look-up" | "data-look-up-held"} gesture
 * @returns {Attributes}
 */
export function lookUpOf({ tiles, meaning }, gesture) {
  const isMatch = tiles === meaning && new Set(tiles).size === 1;
  return { [gesture]: isMatch ? [...tiles][0] : meaning, "data-faces-laid": !isMatch && tiles };
}

/** For a row inside a button, which has the look-up in its place. */
export const INSIDE_BUTTON = {
  role: "img",
  tabindex: null,
  "aria-haspopup": null,
  "data-look-up": null,
};

/** @param {string} character */
export function tileName(character) {
  return character === BLANK ? _("Blank") : inScript(character);
}

/**
 * A tile in a phrase. One that stands for another character is red, and labelled with it.
 * A blank shows the character itself.
 * @param {ReturnType<typeof tilesInScript>[number]} shownTile
 */
export function phraseAttributes({ face, isPun, shownMeant, syllable }) {
  const label = face !== BLANK && shownMeant;
  return { "data-pinyin": syllable, ...(isPun && { class: "pun", "data-means": label }) };
}

/**
 * A phrase. A tap looks it up.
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
    role: "button",
    tabindex: 0,
    "aria-label": spokenText({ tiles, meaning }),
    "aria-haspopup": "dialog",
    ...lookUpOf({ tiles, meaning }, "data-look-up"),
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

/** How long after the one before it each tile is turned over. In milliseconds. */
const REVEAL_STEP = 160;

/**
 * Turn a proposal's tiles over one by one, and then show the rest of it.
 * @param {HTMLElement} proposal
 * @param {number} [delay] In milliseconds.
 * @returns {number} When the last is turned.
 */
export function reveal(proposal, delay = 0) {
  const tiles = [...proposal.querySelectorAll(".tile")];
  const end = delay + tiles.length * REVEAL_STEP;
  tiles.forEach((node, index) => {
    if (node instanceof HTMLElement) node.style.animationDelay = `${delay + index * REVEAL_STEP}ms`;
  });
  proposal.style.setProperty("--revealed", `${end}ms`);
  proposal.classList.add("revealing");
  return end;
}
