/** My words as data: the words met, the player's own sentences, and their mistakes. */

/** @import { Definition, Term } from "api-types" */

/**
 * Times are in milliseconds since 1970, and 0 is never.
 * @typedef {{pinyin: string, english: string}} Sense
 * @typedef {{text: string, traditional: string, met: number}} Entry
 * @typedef {Entry & {senses: Sense[], hsk: number | null, step: number, reviewed: number, dealt: number}} Word
 * @typedef {Entry & Sense} Sentence Its `english` is word by word.
 * @typedef {Entry & {fix: string, fix_traditional: string, fix_pinyin: string, explanation: string, explanation_zh: string}} Mistake
 * @typedef {{words: Word[], sentences: Sentence[], mistakes: Mistake[], removed: string[]}} Notebook
 * @typedef {"words" | "sentences" | "mistakes"} ListName
 */

/** @returns {Notebook} */
export function emptyNotebook() {
  return { words: [], sentences: [], mistakes: [], removed: [] };
}

/**
 * What is worth keeping of a look-up. A lone character with no gloss is not a word.
 * @param {Definition} definition
 */
export function wordsIn({ term, is_phrase, parts }) {
  const terms = is_phrase ? parts : [term];
  return terms.filter(({ text, english }) => english || [...text].length > 1);
}

/**
 * It comes back even if it was removed.
 * @param {Notebook} notebook
 * @param {Term} term
 * @param {number} now
 */
export function addWord(notebook, { text, traditional, pinyin, english, hsk }, now) {
  notebook.removed = notebook.removed.filter((removed) => removed !== text);
  const unreviewed = { met: now, step: 0, reviewed: 0, dealt: 0 };
  const word = { text, traditional, senses: [{ pinyin, english }], hsk, ...unreviewed };
  return put(notebook.words, word, mergeWords);
}

/**
 * A word that was only seen at the table stays out once it has been removed.
 * @param {Notebook} notebook
 * @param {Term} term
 * @param {number} now
 */
export function meetWord(notebook, term, now) {
  if (!notebook.removed.includes(term.text)) addWord(notebook, term, now);
}

/**
 * @param {Notebook} notebook
 * @param {Definition} definition
 * @param {number} now
 */
export function addSentence(notebook, { term, parts }, now) {
  const { text, traditional, pinyin } = term;
  const english = term.english || parts.map((part) => part.english || part.text).join(" · ");
  put(notebook.sentences, { text, traditional, pinyin, english, met: now }, fillGaps);
}

/**
 * @param {Notebook} notebook
 * @param {Mistake} mistake
 */
export function addMistake(notebook, mistake) {
  put(notebook.mistakes, mistake, fillGaps);
}

/**
 * @param {Notebook} notebook
 * @param {ListName} list
 * @param {string[]} texts
 */
export function remove(notebook, list, texts) {
  Object.assign(notebook, { [list]: notebook[list].filter(({ text }) => !texts.includes(text)) });
  if (list === "words") notebook.removed = [...new Set([...notebook.removed, ...texts])];
}

/**
 * Adds all that the other has. A word that either of them holds is no longer removed.
 * @param {Notebook} notebook
 * @param {Notebook} other
 */
export function merge(notebook, other) {
  notebook.words = mergeLists(notebook.words, other.words, mergeWords);
  notebook.sentences = mergeLists(notebook.sentences, other.sentences, fillGaps);
  notebook.mistakes = mergeLists(notebook.mistakes, other.mistakes, fillGaps);
  const held = new Set(notebook.words.map(({ text }) => text));
  const removed = new Set([...notebook.removed, ...other.removed]);
  notebook.removed = [...removed].filter((text) => !held.has(text));
}

/**
 * @template {Entry} T
 * @param {T[]} own
 * @param {T[]} others
 * @param {(own: T, other: T) => T} combine
 */
function mergeLists(own, others, combine) {
  const byText = new Map(own.map((entry) => [entry.text, entry]));
  for (const entry of others) {
    const old = byText.get(entry.text);
    byText.set(entry.text, old ? combine(old, entry) : entry);
  }
  return [...byText.values()];
}

/**
 * @template {Entry} T
 * @param {T[]} list
 * @param {T} entry
 * @param {(own: T, other: T) => T} combine
 * @returns {T} The entry as the list now holds it.
 */
function put(list, entry, combine) {
  const old = list.find(({ text }) => text === entry.text);
  if (old) return Object.assign(old, combine(old, entry));
  list.push(entry);
  return entry;
}

/**
 * The first, with what it lacks from the second, and the earlier time of meeting.
 * @template {Entry} T
 * @param {T} own
 * @param {T} other
 * @returns {T}
 */
function fillGaps(own, other) {
  const filled = Object.entries(own).filter(([_field, value]) => value);
  return { ...other, ...Object.fromEntries(filled), met: Math.min(own.met, other.met) };
}

/**
 * It has every sense of both, and the schedule of the one that was reviewed last.
 * @param {Word} own
 * @param {Word} other
 * @returns {Word}
 */
function mergeWords(own, other) {
  const { step, reviewed } = other.reviewed > own.reviewed ? other : own;
  const all = [...own.senses, ...other.senses];
  const glossed = all.some(({ english }) => english) ? all.filter(({ english }) => english) : all;
  const senses = [...new Map(glossed.map((one) => [`${one.pinyin}|${one.english}`, one])).values()];
  const dealt = Math.max(own.dealt, other.dealt);
  return { ...fillGaps(own, other), senses, step, reviewed, dealt };
}

/**
 * A word's senses on one line each for pinyin and gloss.
 * @param {Word} word
 * @returns {Sense}
 */
export function summaryOf({ senses }) {
  /** @param {keyof Sense} field @param {string} between */
  const all = (field, between) => [...new Set(senses.map((one) => one[field]))].join(between);
  return { pinyin: all("pinyin", " / "), english: all("english", "; ") };
}
