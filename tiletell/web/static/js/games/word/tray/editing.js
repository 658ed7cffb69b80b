/** Editing any tray: Clear, Split, a fix, reordering, and taking a tile back. */

import { button } from "../../../components/controls.js";
import { element, find } from "../../../lib/dom.js";
import { moveFocusOnKey, restoreFocus } from "../../../lib/focus.js";
import { allowReordering } from "../../../lib/reorder.js";
import { _ } from "../../../lib/translate.js";
import { moveWithin } from "./draft.js";

/** @typedef {Pick<import("../types.js").Context, "draft" | "edit">} Tray */
/** @typedef {import("../../../components/controls.js").ButtonSpec | false} Tool */

/**
 * @param {Tray} tray
 * @returns {Tool}
 */
export function clearButton({ draft, edit }) {
  const run = () => edit(() => draft.clear());
  return draft.tray.length > 0 && { key: "clear", label: _("Clear"), look: "tool", run };
}

/**
 * @param {Tray} tray
 * @returns {Tool}
 */
export function splitButton({ draft, edit }) {
  const run = () =>
    edit(() => {
      draft.splits = draft.nextSplits() ?? draft.splits;
    });
  return draft.nextSplits() !== null && { key: "split", label: _("Split"), look: "tool", run };
}

/**
 * Puts a known error's fix in the tray, if the tiles allow it.
 * @param {Tray} tray
 * @param {import("api-types").Verdict} verdict
 * @param {() => void} then
 */
export function fixButton({ draft, edit }, { meaning, fix }, then) {
  if (!fix || !draft.corrected(meaning, fix)) return null;
  const run = () => {
    // The hand may have changed since the button was made.
    edit(() => draft.setRuns(draft.corrected(meaning, fix) ?? draft.runs));
    then();
  };
  const label = _("Change it to {phrase}", { phrase: fix });
  return button({ key: "fix", label, look: "primary", run });
}

/**
 * @param {Tray["edit"]} edit
 * @param {(id: string, y: number) => boolean} [takeOut] For a tile that is dragged out of the hand.
 */
export function allowArranging(edit, takeOut) {
  allowReordering(find("#hand"), (id, to) => edit(({ hand }) => moveWithin(hand, id, to)), takeOut);
  allowReordering(find("#tray-tiles"), (id, to) => edit(({ tray }) => moveWithin(tray, id, to)));
  // Tab would take long to get from the hand to the buttons and back.
  moveFocusOnKey("#hand", "ArrowUp", "#ruling-votes button", "#moves button:last-child");
  moveFocusOnKey("#hand", "ArrowDown", "#hand button");
  moveFocusOnKey("#tray", "ArrowDown", "#hand button");
}

export function restoreTableFocus() {
  restoreFocus("#ruling-title", "#cover button", "#hand button");
}

/**
 * What a tile that is in the tray leaves in the hand. A tap brings the tile back.
 * @param {Tray} tray
 * @param {import("./draft.js").HeldTile} held
 */
export function emptyPlace({ draft, edit }, held) {
  return element("button", {
    type: "button",
    class: "tile empty",
    "aria-label": _("Take {tile} back", { tile: held.tile }),
    "data-key": held.id,
    "data-piece": held !== draft.offered && held.id,
    click: () => edit(() => draft.takeBack(held.id)),
  });
}
