/** The rules page's tiles: to arrange at will, with nobody judging. */

import { setUpPage } from "../../components/controls.js";
import { meaningLine } from "../../components/tiles.js";
import { element, find } from "../../lib/dom.js";
import { _ } from "../../lib/translate.js";
import { clearButton, splitButton } from "./tray/editing.js";
import { StandaloneTray } from "./tray/standalone-tray.js";

const sentence = find("#sample-tray").dataset.tiles ?? "";

setUpPage();
new StandaloneTray(
  [...sentence].sort().join(""),
  (tray) => {
    const { parts } = tray.draft;
    const isSentence = parts[0]?.tiles === sentence;
    const run = () => tray.edit((draft) => draft.arrange([{ tiles: sentence, meaning: sentence }]));
    const line = isSentence
      ? _("“My kitten doesn't want to go to work any more either.” What else can they say?")
      : _("Tap and drag these tiles into any order. Nobody judges here.");
    return {
      words: [parts.length > 0 && meaningLine(parts), element("p", { class: "aside" }, line)],
      buttons: [
        clearButton(tray),
        splitButton(tray),
        !isSentence && { key: "show", label: _("Show me one"), look: "tool", run },
      ],
    };
  },
  "rules",
);
