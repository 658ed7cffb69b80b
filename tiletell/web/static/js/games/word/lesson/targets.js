/** The row of target words above the table. Those that the hand can spell come first. */

import { han, inScript } from "../../../lib/chinese-script.js";
import { element, find, redraw } from "../../../lib/dom.js";
import { _ } from "../../../lib/translate.js";

/** @import { WordView } from "../types.js" */

/** @param {import("../../../room/seat.js").Seat} seat */
export function showTargets(seat) {
  const row = element("div", { id: "targets", role: "group", "aria-label": _("Target words") });
  find("#table").before(row);

  function draw() {
    /** @type {WordView | null} */
    const view = seat.view;
    if (!view?.table) return;
    const laid = view.table.places[view.seat]?.groups.map(({ meaning }) => meaning) ?? [];
    const words = (view.options.targets ?? [])
      .map((word) => ({
        word,
        isHeld: canSpell(word, view.hand),
        isLaid: laid.some((line) => line.includes(word)),
      }))
      .sort((a, b) => Number(b.isHeld) - Number(a.isHeld) || Number(b.isLaid) - Number(a.isLaid));
    const label = element("span", { title: _("Laying one earns 2 points") }, "+2");
    if (redraw(row, words, () => [label, ...words.map(chip)])) row.scrollLeft = 0;
  }

  seat.addEventListener("change", draw);
  draw();
}

/** @param {{word: string, isHeld: boolean, isLaid: boolean}} target */
function chip({ word, isHeld, isLaid }) {
  return element(
    "button",
    {
      type: "button",
      class: isHeld && !isLaid ? "chip held" : "chip",
      lang: han,
      "data-key": word,
      "data-look-up": word,
      "aria-description": isHeld && _("Your tiles spell it"),
    },
    isLaid && "✓ ",
    inScript(word),
  );
}

/**
 * @param {string} word
 * @param {string} hand
 */
function canSpell(word, hand) {
  const left = [...word].reduce((tiles, character) => tiles.replace(character, ""), hand);
  return left.length + word.length === hand.length;
}
