/** A dialog of the characters that a tile could stand for. */

import { call, errorMessage } from "../lib/api.js";
import { element, find } from "../lib/dom.js";
import { openDialog } from "./controls.js";
import { tile } from "./tiles.js";

/** @import { Reply } from "api-types" */

/**
 * @param {{face: string, meant: string, edition?: number | null}} shownTile What the tile says now.
 * @param {(character: string) => void} choose
 */
export async function offerHomophones({ face, meant, edition }, choose) {
  const dialog = openDialog("homophones");

  /** @param {Reply<"words_homophones">["homophones"][number]} homophone */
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

  // A late reply for another tile has no effect, since its placeholder has been removed.
  const placeholder = element("p", { class: "aside" }, "…");
  find("#homophone-choices").replaceChildren(placeholder);
  try {
    /** @type {Reply<"words_homophones">} */
    const { readings, homophones } = await call(
      `/homophones/${encodeURIComponent(face)}?edition=${edition ?? ""}`,
    );
    placeholder.replaceWith(
      ...[{ character: face, pinyin: readings[0] }, ...homophones].map(choice),
    );
  } catch (failure) {
    placeholder.textContent = errorMessage(failure);
  }
}
