/** The two sets of tile faces: the classic ones, or everyday characters. */

import { nameOf } from "../../components/classic-tiles/names.js";
import { faceTile } from "../../components/classic-tiles/tiles.js";
import { tile } from "../../components/tiles.js";
import { han, inScript } from "../../lib/chinese-script.js";
import { embedded, find } from "../../lib/dom.js";
import { localStore } from "../../lib/storage.js";

/** Flowers and seasons keep their pictures. @type {Record<string, string | undefined>} */
const WORDS = embedded("words");

export let tileSet = localStore.get("solitaire.tiles", "classic");

/** @param {() => void} onChange */
export function setUpTileSets(onChange) {
  for (const input of find("#menu .choice").querySelectorAll("input")) {
    input.checked = input.value === tileSet;
    input.addEventListener("change", () => {
      tileSet = input.value;
      localStore.set("solitaire.tiles", tileSet);
      onChange();
    });
  }
}

/**
 * @param {string} face
 * @param {import("../../lib/dom.js").Attributes} attributes
 */
export function tileElement(face, attributes) {
  const word = tileSet === "words" && WORDS[face];
  return word
    ? tile(word, { ...attributes, class: "word", lang: han, "data-face": face })
    : faceTile(face, attributes);
}

/** @param {string} face */
export function tileName(face) {
  const word = tileSet === "words" && WORDS[face];
  return word ? inScript(word) : nameOf(face);
}
