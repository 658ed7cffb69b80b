/** The look-up: a tile, a word or a phrase, from which one can go on to others and back. */

import { errorMessage } from "../../lib/api.js";
import { BLANK, han, inScript } from "../../lib/chinese-script.js";
import { element, find, present, setText } from "../../lib/dom.js";
import { focusFirst, restoreFocus } from "../../lib/focus.js";
import { pronounce, stopSpeaking, watchForVoice } from "../../lib/speech.js";
import { _ } from "../../lib/translate.js";
import { addWord, meetWord, remove, wordsIn } from "../../notebook/notebook.js";
import { startAgain } from "../../notebook/schedule.js";
import { changeNotebook, readNotebook } from "../../notebook/store.js";
import { button, openDialog } from "../controls.js";
import { tile } from "../tiles.js";
import { define, written } from "./definitions.js";
import { setting } from "./gestures.js";
import { levelTag, termButton } from "./terms.js";

/** @import { Definition, Term } from "api-types" */

/**
 * @typedef {object} Question
 * @property {string} text
 * @property {string} [faces] The tiles that it was laid with, if some stand for other characters.
 * @property {number} [place] Which of its characters was pressed.
 */

const dialog = find("#look-up", HTMLDialogElement);
const region = find("#definition");
const alert = find("#look-up-alert");

/** The questions since it was opened. The last is shown. @type {Question[]} */
let trail = [];
let hasVoice = false;

const styles = new Promise((resolve) => {
  const href = new URL("../../../css/components/look-up.css", import.meta.url).href;
  document.head.append(element("link", { rel: "stylesheet", href, load: resolve, error: resolve }));
});

watchForVoice((found) => {
  hasVoice = found;
  region.querySelector("[data-key=listen]")?.toggleAttribute("hidden", !found);
});
addEventListener("look-up-setting", drawAlert);
alert.addEventListener("click", () => dialog.close());
dialog.addEventListener("close", () => {
  if (dialog.open) return;
  trail = [];
  region.replaceChildren();
  stopSpeaking();
  // The tile that was pressed may have left the table.
  restoreFocus("dialog[open] .close", "#cover button", "#hand button");
});

/** @param {Question} question */
export function showLookUp(question) {
  trail = [];
  region.replaceChildren(element("p", { class: "aside" }, `${inScript(question.text)} …`));
  drawAlert();
  openDialog("look-up");
  goTo(question, true);
}

/** The dialog hides the table, so it says when the table is waiting. */
function drawAlert() {
  alert.hidden = !setting.alert;
  setText(alert, setting.alert ? `${setting.alert} · ${_("Back to the table")}` : "");
}

/**
 * @param {Question} question
 * @param {boolean} isFirst Only what was pressed is kept unasked, and not all that is browsed.
 */
async function goTo(question, isFirst = false) {
  trail.push(question);
  const meant = [...question.text];
  const puns = [...(question.faces ?? "")].filter((face, at) => ![meant[at], BLANK].includes(face));
  const isShown = () => trail.at(-1) === question;
  try {
    const [[definition, ...faces]] = await Promise.all([
      define([question.text, ...puns], setting.source),
      styles,
    ]);
    if (!isShown()) return;
    if (isFirst && !setting.keepsOnlyIfAsked) keepUnasked(definition);
    region.replaceChildren(...present(sections(definition, faces, question.place ?? -1)));
  } catch (failure) {
    if (!isShown()) return;
    const retry = { key: "retry", label: _("Try again"), run: () => goTo(trail.pop() ?? question) };
    region.replaceChildren(
      element("p", { class: "fault", role: "alert" }, errorMessage(failure)),
      button(retry),
    );
  }
  region.parentElement?.scrollTo(0, 0);
  focusFirst("#definition .headword", "#definition button");
}

function goBack() {
  const [previous] = trail.splice(-2);
  goTo(previous);
}

/** @param {Definition} definition */
function keepUnasked(definition) {
  const now = Date.now();
  changeNotebook((notebook) => {
    for (const term of wordsIn(definition)) {
      if (definition.is_phrase) meetWord(notebook, term, now);
      else if (setting.isPlaying) startAgain(addWord(notebook, term, now), now);
      else addWord(notebook, term, now);
    }
  });
}

/**
 * @param {Definition} definition
 * @param {Definition[]} faces
 * @param {number} place
 */
function sections(definition, faces, place) {
  const { term, parts, deck_words, other_words } = definition;
  const isOneTile = [...term.text].length === 1;
  const pressed = parts.flatMap((part) => [...part.text].map(() => part))[place];
  const hasDeck = "deck" in setting.source;
  const none = isOneTile && hasDeck && _("It makes no longer word with this deck's tiles.");
  return [
    headword(definition),
    actions(definition),
    list(definition.is_phrase ? _("Word by word") : _("Written with"), parts, pressed),
    list(
      _("Tiles that stand for others here"),
      faces.map((face) => face.term),
    ),
    hasDeck &&
      (list(_("Words with this deck's tiles"), deck_words) ||
        (none && element("p", { class: "aside" }, none))),
    hasDeck
      ? list(_("Words that need other tiles"), other_words)
      : list(_("Common words"), [...deck_words, ...other_words]),
    list(_("Measure word"), definition.measure_word ? [definition.measure_word] : []),
    document.querySelector("#hand") &&
      element(
        "p",
        { class: "aside" },
        _("For a tile of your own: press and hold it, right-click it, or press L."),
      ),
  ];
}

/** @param {Definition} definition */
function headword({ term, is_phrase, other_senses, deck_words, other_words }) {
  const shown = [...written(term)];
  const tiles = shown.map((form) => tile(form, { title: null }, form));
  const otherScript = han === "zh-Hant" ? term.text : term.traditional;
  const [example] = [...deck_words, ...other_words];
  const withoutGloss = example
    ? _("As in {word}: {meaning}", { word: written(example), meaning: example.english })
    : _("The dictionary has no gloss for it.");
  return element(
    "div",
    { class: "headword", tabindex: -1, "--across": shown.length },
    element(
      "p",
      { class: "tiles", lang: han, role: "img", "aria-label": shown.join("") },
      ...tiles,
    ),
    element(
      "div",
      {},
      element(
        "p",
        { class: "reading" },
        element("span", { class: "pinyin" }, term.pinyin),
        otherScript !== written(term) &&
          !is_phrase &&
          element("span", { class: "aside", lang: "zh" }, `[${otherScript}]`),
        levelTag(term),
      ),
      term.english && element("p", { class: "gloss", lang: "en" }, term.english),
      !term.english && !is_phrase && element("p", { class: "gloss" }, withoutGloss),
      ...other_senses.map(({ pinyin, english }) =>
        element(
          "p",
          { class: "gloss", lang: "en" },
          pinyin !== term.pinyin && element("span", { class: "pinyin" }, `${pinyin} `),
          english,
        ),
      ),
    ),
  );
}

/** @param {Definition} definition */
function actions(definition) {
  const run = () => pronounce(definition.term.text);
  const listen = button({ key: "listen", label: _("Listen"), look: "primary", run });
  listen.hidden = !hasVoice;
  return element(
    "div",
    { class: "button-row" },
    trail.length > 1 && button({ key: "back", label: `‹ ${_("Back")}`, run: goBack }),
    listen,
    wordsIn(definition).length > 0 && keepButton(definition),
  );
}

/** @param {Definition} definition */
function keepButton(definition) {
  const texts = wordsIn(definition).map(({ text }) => text);
  const isKept = () => {
    const { words } = readNotebook();
    return texts.every((text) => words.some((word) => word.text === text));
  };
  const draw = () => setText(node, isKept() ? `✓ ${_("In My words")}` : _("Add to My words"));

  function run() {
    // One press must not remove all the words of a phrase.
    const removes = isKept() && !definition.is_phrase;
    changeNotebook((notebook) => {
      if (removes) remove(notebook, "words", texts);
      else for (const term of wordsIn(definition)) addWord(notebook, term, Date.now());
    });
    draw();
  }

  const node = button({ key: "keep", label: "", run });
  draw();
  return node;
}

/**
 * @param {string} title
 * @param {Term[]} terms
 * @param {Term} [pressed]
 */
function list(title, terms, pressed) {
  if (terms.length === 0) return null;
  const rows = terms.map((term) => {
    const click = () => goTo({ text: term.text });
    return element("li", { class: term === pressed && "pressed" }, termButton(term, { click }));
  });
  return element(
    "section",
    {},
    element("h3", {}, title),
    element("ul", { class: "terms" }, ...rows),
  );
}
