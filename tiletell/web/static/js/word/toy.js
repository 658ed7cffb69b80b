/** The rules page's tiles: to arrange at will, with nobody judging. */

import { setUpPage } from "../controls.js";
import { element, find } from "../dom.js";
import { meaningLine } from "../tiles.js";
import { _ } from "../translate.js";
import { Composer } from "./composer.js";
import { clearButton, splitButton } from "./tray-tools.js";

const sentence = find("#toy").dataset.tiles ?? "";

setUpPage();
new Composer(
  [...sentence].sort().join(""),
  (composer) => {
    const { parts } = composer.draft;
    const isSentence = parts[0]?.tiles === sentence;
    const run = () =>
      composer.edit((draft) => draft.arrange([{ tiles: sentence, meaning: sentence }]));
    const line = isSentence
      ? _("“My kitten doesn't want to go to work any more either.” What else can they say?")
      : _("Tap and drag these tiles into any order. Nobody judges here.");
    return {
      words: [parts.length > 0 && meaningLine(parts), element("p", { class: "aside" }, line)],
      buttons: [
        clearButton(composer),
        splitButton(composer),
        !isSentence && { key: "show", label: _("Show me one"), look: "tool", run },
      ],
    };
  },
  "rules",
);
