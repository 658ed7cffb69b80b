/** A hand and a tray without a table, for the daily hand and the rules page. */

import { button } from "../../../components/controls.js";
import { tile } from "../../../components/tiles.js";
import { han } from "../../../lib/chinese-script.js";
import { element, find, redraw } from "../../../lib/dom.js";
import { restoreFocus } from "../../../lib/focus.js";
import { withMotion } from "../../../lib/motion.js";
import { setUpSounds, sound } from "../../../lib/sounds.js";
import { sessionStore } from "../../../lib/storage.js";
import { _ } from "../../../lib/translate.js";
import { Draft } from "./draft.js";
import { allowArranging, emptyPlace } from "./editing.js";

/**
 * The text and buttons that a page puts in the tray.
 * @typedef {object} TrayContent
 * @property {import("../../../lib/dom.js").Child[]} words
 * @property {(import("../../../components/controls.js").ButtonSpec | false)[]} buttons
 * @property {string} [marks] Characters to mark in the hand.
 */

export class StandaloneTray {
  draft = new Draft();
  #trayContent;
  #key;

  /**
   * @param {string} tiles
   * @param {(tray: StandaloneTray) => TrayContent} trayContent
   * @param {string} key Under which this tab keeps the tray through a reload.
   */
  constructor(tiles, trayContent, key) {
    this.#trayContent = trayContent;
    this.#key = `composer.${key}`;
    Object.assign(this.draft, sessionStore.get(this.#key, {}));
    this.draft.sync(tiles, null);
    find("#hand").style.setProperty("--slots", String(this.draft.hand.length));
    allowArranging(this.edit);
    setUpSounds();
    this.#draw();
  }

  /** @param {(draft: Draft) => unknown} change */
  edit = (change) => {
    change(this.draft);
    sessionStore.set(this.#key, this.draft);
    withMotion(() => this.#draw());
  };

  #draw() {
    const { draft } = this;
    const { words, buttons, marks = "" } = this.#trayContent(this);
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
    restoreFocus("#hand button");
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
