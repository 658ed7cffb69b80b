/** The three lists of My words, newest first. */

import { button } from "../../components/controls.js";
import { written } from "../../components/look-up/definitions.js";
import { termButton } from "../../components/look-up/terms.js";
import { han } from "../../lib/chinese-script.js";
import { element, find, redraw, setText } from "../../lib/dom.js";
import { restoreFocus } from "../../lib/focus.js";
import { _, dateLocale } from "../../lib/translate.js";
import { explanationOf, fixOf } from "../../notebook/flashcards.js";
import { emptyNotebook, merge, remove, summaryOf } from "../../notebook/notebook.js";
import { dueOn, fitsInDeal } from "../../notebook/schedule.js";
import { changeNotebook, readNotebook } from "../../notebook/store.js";

/** @import { Entry, ListName, Mistake, Notebook, Sentence, Word } from "../../notebook/notebook.js" */

const PAGE = 50;

const filter = find("#filter", HTMLInputElement);
let limit = PAGE;

export function setUpLists() {
  find("[name=list]", HTMLInputElement).checked = true;
  find("#list-choice").addEventListener("input", () => {
    limit = PAGE;
    find("#undo").replaceChildren();
    drawLists(readNotebook());
  });
}

/** @param {Notebook} notebook */
export function drawLists(notebook) {
  const list = /** @type {ListName} */ (find("[name=list]:checked", HTMLInputElement).value);
  for (const [name, entries] of Object.entries(notebook))
    for (const count of document.querySelectorAll(`[data-count-of=${name}]`))
      setText(count, String(entries.length));
  /** @type {Entry[]} */
  const all = notebook[list];
  const wanted = searchable(filter.value);
  const found = all
    .filter((entry) => searchable(textsIn(entry).join("|")).includes(wanted))
    .reverse()
    .sort((a, b) => b.met - a.met);
  const shown = found.slice(0, limit);
  const more = () => {
    limit += 4 * PAGE;
    drawLists(notebook);
  };
  filter.hidden = all.length === 0;
  redraw(find("#entries"), [list, shown, all.length, new Date().toDateString()], () => [
    element("ul", { class: "terms" }, ...shown.map((entry) => row(list, entry))),
    found.length === 0 &&
      element("p", { class: "aside" }, all.length > 0 ? _("Nothing matches.") : whenEmpty(list)),
    found.length > limit && button({ key: "more", label: _("Show more"), run: more }),
  ]);
}

/**
 * @param {unknown} value
 * @returns {string[]}
 */
function textsIn(value) {
  if (typeof value === "string") return [value];
  return value && typeof value === "object" ? Object.values(value).flatMap(textsIn) : [];
}

/**
 * Pinyin is found with or without its tones and spaces.
 * @param {string} text
 */
function searchable(text) {
  return text
    .normalize("NFKD")
    .replace(/[\p{Mn}\s\d']/gu, "")
    .toLowerCase();
}

/** @param {ListName} list */
function whenEmpty(list) {
  return {
    words: _("Words come here when they are laid at your table, or when you look them up."),
    sentences: _("Each phrase of yours that is accepted comes here."),
    mistakes: _("Each phrase of yours that is rejected comes here, with its fix if there is one."),
  }[list];
}

/**
 * @param {ListName} list
 * @param {any} entry Of that list.
 */
function row(list, entry) {
  const content = { words: wordRow, sentences: sentenceRow, mistakes: mistakeRow }[list](entry);
  const label = _("Remove {name} from the list", { name: written(entry) });
  const click = () => removeEntry(list, entry);
  const removal = { type: "button", class: "close", "aria-label": label, title: label, click };
  return element("li", { class: list }, content, element("button", removal, "×"));
}

/** @param {Word} word */
function wordRow(word) {
  const due = dueOn(word);
  const day = new Date(due).toLocaleDateString(dateLocale, { month: "short", day: "numeric" });
  const node = termButton({ ...word, ...summaryOf(word) }, opening(word));
  const isDue = due <= Date.now();
  if (fitsInDeal(word))
    node.append(element("span", { class: isDue ? "due now" : "due" }, isDue ? _("Due") : day));
  return node;
}

/** @param {Sentence} sentence */
function sentenceRow(sentence) {
  return termButton(sentence, opening(sentence));
}

/** @param {Mistake} mistake */
function mistakeRow(mistake) {
  const fix = fixOf(mistake);
  const explanation = fix.text ? explanationOf(mistake) : _("The dictionary has no fix for it.");
  return element(
    "button",
    { type: "button", class: "term", ...opening(fix.text ? fix : mistake) },
    element("b", { class: "wrong", lang: han }, `✗ ${written(mistake)}`),
    fix.text && element("b", { class: "right", lang: han }, `✓ ${written(fix)}`),
    fix.pinyin && element("span", { class: "pinyin" }, fix.pinyin),
    element("span", { class: "aside" }, explanation),
  );
}

/** @param {{text: string}} entry */
function opening({ text }) {
  return { "data-look-up": text, "data-key": text };
}

/**
 * @param {ListName} list
 * @param {Entry} entry
 */
function removeEntry(list, entry) {
  const region = find("#undo");
  function run() {
    changeNotebook((notebook) => merge(notebook, { ...emptyNotebook(), [list]: [entry] }));
    region.replaceChildren();
    restoreFocus("#entries .term");
  }
  changeNotebook((notebook) => remove(notebook, list, [entry.text]));
  region.replaceChildren(
    element("span", {}, _("Removed {name}.", { name: written(entry) })),
    button({ key: "undo", label: _("Undo"), run }),
  );
  restoreFocus("#undo button");
}
