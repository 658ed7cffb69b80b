/** The player's concealed tiles: sorted, with the one just drawn at the end. */

import { nameOf } from "../../../components/faces/names.js";
import { faceTile } from "../../../components/faces/tiles.js";
import { find, redrawEach } from "../../../lib/dom.js";
import { _, listOf } from "../../../lib/translate.js";

/** @import { ClassicView, Context } from "../types.js" */

/** @param {ClassicView} view */
export function handOf({ hand, table }) {
  const faces = hand ? hand.split(" ") : [];
  const drawn = faces.indexOf(table.turn?.drawn ?? "");
  return drawn < 0 ? faces : faces.concat(faces.splice(drawn, 1));
}

/**
 * An id that a tile keeps while it is held, so that it slides as the hand is sorted.
 * @param {string[]} hand
 * @param {number} place
 */
export function idOf(hand, place) {
  return `${hand[place]}-${hand.slice(0, place).filter((face) => face === hand[place]).length}`;
}

/** @param {Context} context */
export function drawHand({ view, hand, picked, pick, hinting }) {
  const { turn } = view.table;
  const spare = hinting && !view.prompt?.types.includes("win") ? spareTiles(view) : [];
  const held = hand.map((face, place) => ({
    face,
    id: idOf(hand, place),
    place,
    drawn: Boolean(turn?.drawn) && place === hand.length - 1,
    spare: spare.includes(face),
    picked: place === picked,
  }));
  redrawEach(find("#hand"), held, ({ face, id, place, ...marks }) =>
    faceTile(face, {
      class: Object.entries(marks)
        .flatMap(([mark, isOn]) => (isOn ? [mark] : []))
        .join(" "),
      "aria-pressed": String(marks.picked),
      "aria-label": listOf(
        [nameOf(face), marks.drawn && _("just drawn"), marks.spare && _("can be spared")].filter(
          (words) => words !== false,
        ),
      ),
      "data-key": id,
      "data-motion": id,
      "data-slides": "",
      "data-from": marks.drawn && "wall",
      click: () => pick(marks.picked ? null : place),
    }),
  );
}

/**
 * The discards that leave the hand nearest to a win.
 * @param {ClassicView} view
 */
export function spareTiles({ table }) {
  const prospects = Object.entries(table.turn?.prospects ?? {});
  const nearest = Math.min(...prospects.map(([_face, { distance }]) => distance));
  return prospects.filter(([_face, { distance }]) => distance === nearest).map(([face]) => face);
}

/** @param {KeyboardEvent} event */
export function stepAlongHand({ key, target }) {
  const tiles = [...find("#hand").querySelectorAll("button")];
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
  const from = target instanceof HTMLButtonElement ? tiles.indexOf(target) : -1;
  if (step) tiles.at(from < 0 ? Math.min(step, 0) : (from + step) % tiles.length)?.focus();
}
