/** Choosing the character that a blank in the tray stands for. */

import { openDialog } from "../../../components/controls.js";
import { tile } from "../../../components/tiles.js";
import { toast } from "../../../components/toast.js";
import { BLANK } from "../../../lib/chinese-script.js";
import { find } from "../../../lib/dom.js";
import { _ } from "../../../lib/translate.js";
import { deckOf } from "../party/deck.js";

/** @import { Context } from "../types.js" */
/** @import { Draft } from "./draft.js" */

/** @param {Draft} draft */
export function unfilledBlank(draft) {
  return draft.tray.find(({ meaning }) => meaning === BLANK);
}

/**
 * Any character can be typed. The deck's are offered for those with no Chinese keyboard.
 * @param {Context} context
 * @param {string} id The blank's.
 */
export function fillBlank({ view, draft, edit }, id) {
  const dialog = find("#blank", HTMLDialogElement);
  const input = find("#blank-input", HTMLInputElement);
  /** @param {() => void} change */
  const finish = (change) => {
    input.value = "";
    dialog.close();
    edit(change);
  };
  /** @param {string} character */
  const choose = (character) => finish(() => draft.setMeaning(id, 0, character));

  find("#take-blank-back").onclick = () => finish(() => draft.takeBack(id));
  find("#blank-form").onsubmit = (event) => {
    event.preventDefault();
    const typed = input.value.match(/\p{Script=Han}/gu) ?? [];
    if (typed.length === 1) choose(typed[0]);
    else toast(_("Give exactly one Chinese character."));
  };
  const commonestFirst = Object.entries(deckOf(view)).sort((a, b) => b[1] - a[1]);
  const choices = commonestFirst.map(([character]) =>
    tile(character, { "data-key": character, click: () => choose(character) }),
  );
  find("#blank-choices").replaceChildren(...choices);
  openDialog("blank");
}
