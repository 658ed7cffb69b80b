/** A word with its pinyin and gloss, as a look-up and My words show it. */

import { han } from "../../lib/chinese-script.js";
import { element } from "../../lib/dom.js";
import { _ } from "../../lib/translate.js";
import { written } from "./definitions.js";

/** @import { Attributes } from "../../lib/dom.js" */
/** @import { Term } from "api-types" */

/** @param {Partial<Pick<Term, "hsk" | "new_hsk">>} term */
export function levelTag({ hsk, new_hsk }) {
  const level = hsk ? `HSK ${hsk}` : new_hsk && _("New HSK {number}", { number: new_hsk });
  return level ? element("span", { class: "level" }, level) : null;
}

/**
 * @param {Omit<Term, "hsk" | "new_hsk"> & Partial<Term>} term
 * @param {Attributes} attributes Those that make it open a look-up.
 */
export function termButton(term, attributes) {
  return element(
    "button",
    { type: "button", class: "term", ...attributes },
    element("b", { lang: han }, written(term)),
    element(
      "span",
      { class: "said" },
      element("span", { class: "pinyin" }, term.pinyin),
      term.english && element("span", { lang: "en" }, term.english),
    ),
    levelTag(term),
  );
}
