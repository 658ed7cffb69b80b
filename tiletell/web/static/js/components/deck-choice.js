/** The list of a dictionary's decks, with sample lines of the chosen one. */

import { call } from "../lib/api.js";
import { element, find, redraw } from "../lib/dom.js";
import { language } from "../lib/translate.js";
import { tileRow } from "./tiles.js";

/** @import { Reply } from "api-types" */

const STANDARD = "standard";

export class DeckChoice {
  select = find("#deck", HTMLSelectElement);
  /** @type {Reply<"decks_decks">["decks"]} */
  #decks = [];
  #dictionary = "";
  #wanted = STANDARD;

  constructor() {
    this.select.addEventListener("change", () => {
      this.#wanted = this.select.value;
      this.#draw();
    });
  }

  get #chosen() {
    return this.#decks.find(({ id }) => id === this.#wanted && id !== STANDARD);
  }

  /** As the option `deck` takes it. */
  get value() {
    return this.#chosen?.id ?? null;
  }

  /** Empty until the decks have come. */
  get ids() {
    return this.#decks.map(({ id }) => id);
  }

  get name() {
    return this.#chosen?.name ?? "";
  }

  /**
   * @param {string} dictionary
   * @param {string | null} deck
   * @returns {Promise<boolean>} Whether it had to fetch the decks.
   */
  async show(dictionary, deck) {
    this.#wanted = deck ?? STANDARD;
    this.#draw();
    if (dictionary === this.#dictionary) return false;
    this.#dictionary = dictionary;
    const reply = await call(`/decks?${new URLSearchParams({ dictionary })}`).catch(() => null);
    if (dictionary !== this.#dictionary) return false;
    // After a failure, the next call asks again.
    if (reply) this.#decks = reply.decks;
    else this.#dictionary = "";
    this.#draw();
    return Boolean(reply);
  }

  #draw() {
    redraw(this.select, this.#decks, () =>
      this.#decks.map(({ id, name }) => element("option", { value: id }, name)),
    );
    this.select.value = this.value ?? STANDARD;
    const samples = this.#chosen?.samples.slice(0, 3) ?? [];
    redraw(find("#deck-samples"), samples, () =>
      samples.map(({ text, english }) =>
        element(
          "li",
          {},
          tileRow({ tiles: text, meaning: text }),
          language === "en" && element("span", { class: "aside" }, english),
        ),
      ),
    );
  }
}
