/** The learner's level in practice, which is a deck. It is remembered for each dictionary. */

import { findAll } from "../lib/dom.js";
import { localStore } from "../lib/storage.js";
import { language } from "../lib/translate.js";
import { DeckChoice } from "./deck-choice.js";

const STANDARD = "standard";

/** @param {string} dictionary */
function keyFor(dictionary) {
  return dictionary === STANDARD ? "deck" : `deck.${dictionary}`;
}

/**
 * A newcomer who reads English begins at HSK 1, unless a teacher has chosen the tiles.
 * @param {string} dictionary
 */
export function rememberedDeck(dictionary) {
  const isNewcomer = localStore.get("practice", null) === null;
  const isBeginner = isNewcomer && language === "en" && dictionary === STANDARD;
  return localStore.get(keyFor(dictionary), isBeginner ? "hsk1" : STANDARD);
}

/** The levels and the list of all decks show one choice. A deck that is no level is for the fluent. */
export class LevelChoice {
  #decks = new DeckChoice();
  #levels = findAll("[name=learner]").filter((node) => node instanceof HTMLInputElement);
  #dictionary = STANDARD;
  #deck = STANDARD;
  /** @type {Promise<unknown>} */
  #loading = Promise.resolve();

  constructor() {
    for (const control of [...this.#levels, this.#decks.select])
      control.addEventListener("change", () => this.#choose(control.value));
  }

  /** @param {string} dictionary */
  show(dictionary) {
    this.#dictionary = dictionary;
    this.#choose(rememberedDeck(dictionary));
  }

  /** Remembers the choice, and gives it as the option `deck` takes it. */
  async save() {
    await this.#loading;
    const { value, ids } = this.#decks;
    // If the list of decks did not come, the server checks the choice.
    const deck = ids.length > 0 || this.#deck === STANDARD ? value : this.#deck;
    localStore.set(keyFor(this.#dictionary), deck ?? STANDARD);
    return deck;
  }

  /** @param {string} deck */
  #choose(deck) {
    this.#deck = deck;
    this.#draw();
    const shown = this.#decks.show(this.#dictionary, deck).then(() => this.#draw());
    this.#loading = Promise.all([this.#loading, shown]);
  }

  /** A teacher's dictionary may have removed a level's deck. */
  #draw() {
    const { ids } = this.#decks;
    for (const level of this.#levels) level.disabled = ids.length > 0 && !ids.includes(level.value);
    const isLevel = this.#levels.some(({ value, disabled }) => value === this.#deck && !disabled);
    for (const level of this.#levels)
      level.checked = level.value === (isLevel ? this.#deck : STANDARD);
  }
}
