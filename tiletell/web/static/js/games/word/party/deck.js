import { embedded } from "../../../lib/dom.js";

/** By the deck's id. @type {Record<string, Record<string, number>>} */
const decks = embedded("tile-copies");

/**
 * The copies of each character in the room's deck.
 * @param {import("../types.js").WordView} view
 */
export function deckOf({ options }) {
  return decks[options.deck ?? ""] ?? decks.standard;
}
