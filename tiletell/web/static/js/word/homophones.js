/** Choosing what a tile in the tray stands for. */

import { find } from "../dom.js";
import { offerHomophones } from "../homophones.js";

/**
 * @param {import("./types.js").Scene} scene
 * @param {import("./draft.js").Piece} piece
 * @param {number} offset Which character of the piece.
 */
export function chooseHomophone({ view, draft, edit }, piece, offset) {
  const face = [...piece.tiles][offset];
  const meant = [...piece.meaning][offset];
  find("#take-back").onclick = () => {
    find("#homophones", HTMLDialogElement).close();
    edit(() => draft.takeBack(piece.id));
  };
  return offerHomophones({ face, meant, edition: view.edition }, (character) =>
    edit(() => draft.mean(piece.id, offset, character)),
  );
}
