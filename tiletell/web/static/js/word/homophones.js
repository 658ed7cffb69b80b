/** Choosing what a tile in the tray stands for. */

import { call, explain } from "../api.js";
import { openDialog } from "../controls.js";
import { element, find } from "../dom.js";
import { tile } from "../tiles.js";

/**
 * @param {import("./types.js").Scene} scene
 * @param {import("./draft.js").Piece} piece
 * @param {number} offset Which character of the piece.
 */
export async function chooseHomophone({ view, draft, edit }, piece, offset) {
  const face = [...piece.tiles][offset];
  const meant = [...piece.meaning][offset];
  const choices = find("#homophone-choices");
  const dialog = openDialog("homophones");

  /** @param {() => void} change */
  function finish(change) {
    dialog.close();
    edit(change);
  }

  /** @param {{character: string, pinyin: string}} homophone */
  const choice = ({ character, pinyin }) =>
    tile(character, {
      class: character === face ? "" : "pun",
      "data-pinyin": pinyin,
      "aria-pressed": String(character === meant),
      click: () => finish(() => draft.mean(piece.id, offset, character)),
    });

  find("#take-back").onclick = () => finish(() => draft.takeBack(piece.id));
  // A late reply for another tile finds its placeholder gone, and replaces nothing.
  const placeholder = element("p", { class: "aside" }, "…");
  choices.replaceChildren(placeholder);
  try {
    const { readings, homophones } = await call(
      `/homophones/${encodeURIComponent(face)}?edition=${view.edition}`,
    );
    placeholder.replaceWith(
      ...[{ character: face, pinyin: readings[0] }, ...homophones].map(choice),
    );
  } catch (failure) {
    placeholder.textContent = explain(failure);
  }
}
