/** The paper tray where a phrase is composed. */

import { button } from "../controls.js";
import { element, find, redraw, redrawEach } from "../dom.js";
import { writtenTiles } from "../script.js";
import { meaningLine, standingFor, tile } from "../tiles.js";
import { _, sentences } from "../translate.js";
import { hintedTiles, hintText } from "./hints.js";
import { chooseHomophone } from "./homophones.js";
import { isPicking, movesFor } from "./moves.js";

/** @import { Piece } from "./draft.js" */
/** @import { Scene } from "./types.js" */

/** @param {Scene} scene */
export function drawTray(scene) {
  const { draft, view } = scene;
  const owner = [view.round, view.seat];
  const picking = isPicking(scene);
  const region = find("#tray-tiles");
  const hinted = hintedTiles(scene).map(({ id }) => id);
  redrawEach(region, [...draft.runs.keys()], () => element("span", { class: "run" }));
  draft.runs.forEach((run, index) => {
    const pieces = run.map((piece) => ({
      owner,
      piece,
      picking,
      picked: draft.picked === piece.id,
      isHinted: hinted.includes(piece.id),
    }));
    redrawEach(region.children[index], pieces, ({ piece, isHinted }) =>
      drawPiece(scene, piece, picking, isHinted),
    );
  });

  const { hint, buttons, isNews } = movesFor(scene);
  const specs = buttons.flatMap((spec) => (spec ? [{ ...spec, owner }] : []));
  redrawEach(find("#moves"), specs, button);

  const hasPun = draft.parts.some((part) => part.tiles !== part.meaning);
  const mayPun = view.options.homophones && draft.tray.length > 1 && !hasPun && !picking && !isNews;
  const usual = mayPun ? sentences(hint, _("Tap a tile for its homophones.")) : hint;
  const advice = isNews ? usual : hintText(scene);
  const saysWhyOff = draft.tray.length > 0 && specs.some(({ off }) => off === hint);
  redraw(find("#tray-hint"), [usual, advice, saysWhyOff, hasPun && draft.parts], () => [
    hasPun && meaningLine(draft.parts),
    advice && element("p", { class: "aside advice" }, advice),
    (!advice || saysWhyOff) && element("p", { class: "aside" }, usual),
  ]);

  const note = find("#note", HTMLInputElement);
  note.hidden = !draft.explaining;
  if (note.value !== draft.note) note.value = draft.note;
}

/**
 * @param {Scene} scene
 * @param {Piece} piece
 * @param {boolean} picking
 * @param {boolean} isHinted
 */
function drawPiece(scene, piece, picking, isHinted) {
  const { draft, view, edit } = scene;
  const isGroup = piece.group !== undefined;

  /** @param {number} offset */
  function press(offset) {
    if (picking && !isGroup) {
      edit(() => {
        draft.picked = piece.id;
      });
    } else if (view.options.homophones && !piece.fixed && !picking) {
      chooseHomophone(scene, piece, offset);
    } else {
      edit(() => draft.takeBack(piece.id));
    }
  }

  const tiles = writtenTiles(piece).map((standing, offset) => {
    const looks = [
      standing.isPun && "pun",
      draft.picked === piece.id && "picked",
      isHinted && "hinted",
    ];
    return tile(
      standing.face,
      {
        ...standingFor(standing),
        class: looks.filter(Boolean).join(" "),
        "aria-description": isHinted && _("Marked by the hint"),
        "data-key": `${piece.id}-${offset}`,
        click: () => press(offset),
      },
      standing.shownFace,
    );
  });
  const identity = { "data-piece": piece.id, "data-motion": piece.id, "data-slides": "" };
  return element("span", { class: isGroup ? "piece block" : "piece", ...identity }, ...tiles);
}
