import { embedded } from "../../../lib/dom.js";
import { pinyin } from "../../../lib/pinyin.js";

/** By the deck's id. @type {Record<string, Record<string, number>>} */
const decks = embedded("tile-copies");
/** The readings that differ in a deck's own words. @type {Record<string, Record<string, string>>} */
const deckPinyin = embedded("deck-pinyin");
const usualPinyin = { ...pinyin };
let deckInUse = "";

/** @param {string | null} deck */
export function usePinyinOf(deck) {
  const id = deck ?? "standard";
  if (id !== deckInUse) Object.assign(pinyin, usualPinyin, deckPinyin[id]);
  deckInUse = id;
}

/**
 * The copies of each character in the room's deck.
 * @param {import("../types.js").WordView} view
 */
export function deckOf({ options }) {
  return decks[options.deck ?? ""] ?? decks.standard;
}
