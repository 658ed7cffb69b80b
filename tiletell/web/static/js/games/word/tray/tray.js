import { button } from "../../../components/controls.js";
import { offerHomophones } from "../../../components/homophone-dialog.js";
import { lookUpOf, meaningLine, phraseAttributes, tile } from "../../../components/tiles.js";
import { BLANK, tilesInScript } from "../../../lib/chinese-script.js";
import { element, find, redraw, redrawEach } from "../../../lib/dom.js";
import { _, sentences } from "../../../lib/translate.js";
import { hintedTiles, hintText } from "../practice/hints.js";
import { fillBlank } from "./blank.js";
import { isPicking, movesFor } from "./moves.js";

/** @import { Context } from "../types.js" */
/** @import { Piece } from "./draft.js" */

const AFTER_LARGE_BUTTON = 900;

/** @param {Context} context */
export function drawTray(context) {
  const { draft, view } = context;
  const owner = [view.round, view.seat];
  const picking = isPicking(context);
  const region = find("#tray-tiles");
  const hinted = hintedTiles(context).map(({ id }) => id);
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
      drawPiece(context, piece, picking, isHinted),
    );
  });

  const { hint, buttons, isClaimStatus } = movesFor(context);
  const specs = buttons.flatMap((spec) => (spec ? [{ ...spec, owner }] : []));
  const moves = find("#moves");
  const isLargeGoing = moves.querySelector(".large") && !specs.some(({ look }) => look === "large");
  redrawEach(moves, specs, button);
  // A late or second tap on the large button must not press what takes its place.
  if (isLargeGoing) moves.animate({ pointerEvents: ["none", "none"] }, AFTER_LARGE_BUTTON);

  const hasPun = draft.parts.some((part) => part.tiles !== part.meaning);
  const mayPun =
    view.options.homophones && draft.tray.length > 1 && !hasPun && !picking && !isClaimStatus;
  const usual = mayPun ? sentences(hint, _("Tap a tile for its homophones.")) : hint;
  const advice = isClaimStatus ? usual : hintText(context);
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
 * @param {Context} context
 * @param {Piece} piece
 * @param {boolean} picking
 * @param {boolean} isHinted
 */
function drawPiece(context, piece, picking, isHinted) {
  const { draft, view, edit } = context;
  const isGroup = piece.group !== undefined;

  /** @param {number} offset */
  function press(offset) {
    if (picking && !isGroup) {
      edit(() => {
        draft.picked = piece.id;
      });
    } else if (piece.tiles === BLANK) {
      fillBlank(context, piece.id);
    } else if (view.options.homophones && !piece.fixed && !picking) {
      chooseHomophone(context, piece, offset);
    } else {
      edit(() => draft.takeBack(piece.id));
    }
  }

  const tiles = tilesInScript(piece).map((shownTile, offset) => {
    const classes = [
      shownTile.isPun && "pun",
      draft.picked === piece.id && "picked",
      isHinted && "hinted",
    ];
    return tile(
      shownTile.face,
      {
        ...phraseAttributes(shownTile),
        class: classes.filter(Boolean).join(" "),
        "aria-description": isHinted && _("Marked by the hint"),
        "data-key": `${piece.id}-${offset}`,
        ...(piece.meaning !== BLANK && lookUpOf(piece, "data-look-up-held")),
        click: () => press(offset),
      },
      shownTile.shownFace,
    );
  });
  const identity = { "data-piece": piece.id, "data-motion": piece.id, "data-slides": "" };
  return element("span", { class: isGroup ? "piece block" : "piece", ...identity }, ...tiles);
}

/**
 * @param {Context} context
 * @param {Piece} piece
 * @param {number} offset Which character of the piece.
 */
function chooseHomophone({ view, draft, edit }, piece, offset) {
  const face = [...piece.tiles][offset];
  const meant = [...piece.meaning][offset];
  find("#take-back").onclick = () => {
    find("#homophones", HTMLDialogElement).close();
    edit(() => draft.takeBack(piece.id));
  };
  return offerHomophones({ face, meant, edition: view.edition }, (character) =>
    edit(() => draft.setMeaning(piece.id, offset, character)),
  );
}
