/** A dialog of the characters that a tile could stand for. */

import { call, explain } from "./api.js";
import { openDialog } from "./controls.js";
import { element, find } from "./dom.js";
import { tile } from "./tiles.js";

/**
 * @param {{face: string, meant: string, edition?: number | null}} standing What the tile says now.
 * @param {(character: string) => void} choose
 */
export async function offerHomophones({ face, meant, edition }, choose) {
  const dialog = openDialog("homophones");

  /** @param {{character: string, pinyin: string}} homophone */
  const choice = ({ character, pinyin }) =>
    tile(character, {
      class: character === face ? "" : "pun",
      "data-key": character,
      "data-pinyin": pinyin,
      "aria-pressed": String(character === meant),
      click: () => {
        dialog.close();
        choose(character);
      },
    });

  dialog.onclose = () => dialog.open || find("#homophone-choices").replaceChildren();

  // A late reply for another tile finds its placeholder gone, and replaces nothing.
  const placeholder = element("p", { class: "aside" }, "…");
  find("#homophone-choices").replaceChildren(placeholder);
  try {
    const { readings, homophones } = await call(
      `/homophones/${encodeURIComponent(face)}?edition=${edition ?? ""}`,
    );
    placeholder.replaceWith(
      ...[{ character: face, pinyin: readings[0] }, ...homophones].map(choice),
    );
  } catch (failure) {
    placeholder.textContent = explain(failure);
  }
}
