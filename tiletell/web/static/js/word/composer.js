/** A hand and a tray with no table round them: for the daily hand, and the rules page's toy. */

import { button } from "../controls.js";
import { element, find, redraw } from "../dom.js";
import { rescueFocus } from "../focus.js";
import { tabMemory } from "../memory.js";
import { withMotion } from "../motion.js";
import { han } from "../script.js";
import { sound, wakeSounds } from "../sounds.js";
import { tile } from "../tiles.js";
import { _ } from "../translate.js";
import { allowArranging } from "./arranging.js";
import { Draft } from "./draft.js";
import { emptyPlace } from "./empty-place.js";

/**
 * What a page says round the tiles.
 * @typedef {object} Dressing
 * @property {import("../dom.js").Child[]} words
 * @property {(import("../controls.js").ButtonSpec | false)[]} buttons
 * @property {string} [marks] Characters to mark in the hand.
 */

export class Composer {
  draft = new Draft();
  #dress;
  #key;

  /**
   * @param {string} tiles
   * @param {(composer: Composer) => Dressing} dress
   * @param {string} key Under which this tab keeps the tray through a reload.
   */
  constructor(tiles, dress, key) {
    this.#dress = dress;
    this.#key = `composer.${key}`;
    Object.assign(this.draft, tabMemory.recall(this.#key, {}));
    this.draft.follow(tiles, null);
    find("#hand").style.setProperty("--slots", String(this.draft.hand.length));
    allowArranging(this.edit);
    wakeSounds();
    this.#draw();
  }

  /** @param {(draft: Draft) => unknown} change */
  edit = (change) => {
    change(this.draft);
    tabMemory.keep(this.#key, this.draft);
    withMotion(() => this.#draw());
  };

  #draw() {
    const { draft } = this;
    const { words, buttons, marks = "" } = this.#dress(this);
    const marked = draft.spelling(marks).map(({ id }) => id);
    redraw(find("#tray-tiles"), [draft.runs, marks], () =>
      draft.runs.map((run) =>
        element(
          "span",
          { class: "run" },
          ...run.map(({ id, tiles }) => this.#tile(id, tiles, marked.includes(id))),
        ),
      ),
    );
    redraw(find("#hand"), [draft.hand, draft.tray, marks], () =>
      draft.hand.map((held) =>
        draft.inTray(held.id)
          ? emptyPlace(this, held)
          : this.#tile(held.id, held.tile, marked.includes(held.id)),
      ),
    );
    const said = words.map((word) => (word instanceof Node ? word.textContent : word));
    redraw(find("#tray-hint"), said, () => words);
    const specs = buttons.filter((spec) => spec !== false);
    redraw(find("#moves"), specs, () => specs.map(button));
    rescueFocus("#hand button");
  }

  /**
   * @param {string} id
   * @param {string} face
   * @param {boolean} marked
   */
  #tile(id, face, marked) {
    const click = () => {
      sound("tap");
      this.edit((draft) =>
        draft.inTray(id) ? draft.takeBack(id) : draft.addTile({ id, tile: face }),
      );
    };
    const identity = { "data-key": id, "data-piece": id, "data-motion": id, "data-slides": "" };
    const mark = marked ? { class: "hinted", "aria-description": _("Marked by the hint") } : {};
    return tile(face, { lang: han, ...identity, ...mark, click });
  }
}
