/** My words as the text files that Anki and Pleco import. */

import { written } from "../components/look-up/definitions.js";
import { inScript } from "../lib/chinese-script.js";
import { _, language } from "../lib/translate.js";
import { summaryOf } from "./notebook.js";

/** @import { Mistake, Notebook } from "./notebook.js" */

const ANKI_HEADERS = [
  "#separator:Tab",
  "#html:true",
  "#notetype:Basic",
  "#deck:Tile & Tell",
  "#columns:Front\tBack\tTags",
  "#tags column:3",
];

/** As combining marks, in the order of their tones. */
const TONE_MARKS = ["\u0304", "\u0301", "\u030c", "\u0300"];

/** @param {Mistake} mistake */
export function explanationOf({ explanation, explanation_zh }) {
  return inScript(language === "en" ? explanation : explanation_zh);
}

/** @param {Mistake} mistake */
export function fixOf({ fix, fix_traditional, fix_pinyin }) {
  return { text: fix, traditional: fix_traditional || fix, pinyin: fix_pinyin };
}

/**
 * A mistake with no fix would be a card with no answer.
 * @param {Notebook} notebook
 */
function fixedMistakes({ mistakes }) {
  return mistakes.filter(({ fix }) => fix);
}

/**
 * Anki updates a note whose front it already has, so importing again makes no copies.
 * @param {Notebook} notebook
 */
export function forAnki(notebook) {
  const words = new Set(notebook.words.map(({ text }) => text));
  const notes = [
    ...notebook.words.map((word) => {
      const { pinyin, english } = summaryOf(word);
      return ankiNote(written(word), [pinyin, english], word.hsk ? `word HSK${word.hsk}` : "word");
    }),
    ...notebook.sentences
      .filter(({ text }) => !words.has(text))
      .map((one) => ankiNote(written(one), [one.pinyin, one.english], "sentence")),
    ...fixedMistakes(notebook).map((one) => {
      const back = [`✓ ${written(fixOf(one))}`, one.fix_pinyin, explanationOf(one)];
      return ankiNote(`✗ ${written(one)}`, back, "mistake");
    }),
  ];
  return [...ANKI_HEADERS, ...notes, ""].join("\n");
}

/**
 * @param {string} front
 * @param {string[]} back Its lines.
 * @param {string} tags
 */
function ankiNote(front, back, tags) {
  return [asHtml(front), back.filter(Boolean).map(asHtml).join("<br>"), `tiletell ${tags}`].join(
    "\t",
  );
}

/**
 * No quotation mark is left to open a quoted field, and no bracket to open `[sound:…]`.
 * @param {string} text
 */
function asHtml(text) {
  return oneLine(text).replace(/[&<>"[]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/**
 * Pleco reads private-use characters as formatting.
 * @param {string} text
 */
function oneLine(text) {
  return text.replace(/[\s\p{Cc}\p{Co}]+/gu, " ").trim();
}

/**
 * A Pleco card has one reading, so a word has a card for each. A mistake's card is its fix.
 * @param {Notebook} notebook
 */
export function forPleco(notebook) {
  const words = notebook.words.flatMap((word) =>
    [...new Set(word.senses.map(({ pinyin }) => pinyin))].map((said) => {
      const senses = word.senses.filter(({ pinyin }) => pinyin === said);
      return { ...word, ...summaryOf({ ...word, senses }) };
    }),
  );
  const fixes = fixedMistakes(notebook).map((one) => ({
    ...fixOf(one),
    english: `✗ ${written(one)} · ${explanationOf(one)}`,
  }));
  /** @type {[string, Parameters<typeof plecoCard>[0][]][]} */
  const categories = [
    [_("Words"), words],
    [_("Sentences"), notebook.sentences],
    [_("Mistakes"), fixes],
  ];
  const lines = categories.flatMap(([name, cards]) =>
    cards.length > 0 ? [`//Tile & Tell/${name}`, ...cards.map(plecoCard)] : [],
  );
  return [...lines, ""].join("\n");
}

/**
 * With no definition, Pleco takes one from its own dictionaries.
 * @param {{text: string, traditional: string, pinyin: string, english: string}} card
 */
function plecoCard({ text, traditional, pinyin, english }) {
  const headword = text === traditional ? text : `${text}[${traditional}]`;
  return [headword, withToneNumbers(pinyin), oneLine(english)].join("\t").trimEnd();
}

/**
 * Pleco's manual advises them. The neutral tone is 5, and ü is v.
 * @param {string} pinyin
 */
function withToneNumbers(pinyin) {
  const syllables = pinyin.normalize("NFD").match(/[a-z\p{Mn}]+/giu) ?? [];
  const numbered = syllables.map((syllable) => {
    const tone = TONE_MARKS.findIndex((mark) => syllable.includes(mark)) + 1 || 5;
    return syllable.replace("u\u0308", "v").replace(/\p{Mn}/gu, "") + tone;
  });
  return numbered.join("");
}
