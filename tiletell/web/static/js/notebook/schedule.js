/** When each word is due for review. Days are those of the device's calendar. */

/** @import { Word } from "./notebook.js" */

/** The days until a word is due, by its step. */
export const INTERVALS = [0, 1, 3, 7, 14, 30, 60];
export const WORDS_A_DEAL = 8;

/** The limits of the option `targets`. */
const TARGET = { characters: 7, copies: 4 };

/**
 * The start of a day.
 * @param {number} time
 * @param {number} [later] In days.
 */
function dayOf(time, later = 0) {
  const date = new Date(time);
  return new Date(date.getFullYear(), date.getMonth(), date.getDate() + later).getTime();
}

/** @param {Word} word */
function endOfInterval({ met, reviewed, step }) {
  return dayOf(reviewed || met, INTERVALS[step]);
}

/**
 * The start of the day on which it is due. One that was dealt and not used waits a day.
 * @param {Word} word
 */
export function dueOn(word) {
  return Math.max(endOfInterval(word), word.dealt && dayOf(word.dealt, 1));
}

/**
 * Using a word before it is due changes nothing, so ten uses in an evening count once.
 * @param {Word} word
 * @param {number} now
 */
export function markUsed(word, now) {
  if (endOfInterval(word) > now) return;
  word.step = Math.min(word.step + 1, INTERVALS.length - 1);
  word.reviewed = now;
}

/**
 * A new word that a teacher has set comes before those that were only seen at the table.
 * @param {Word} word
 * @param {number} now
 */
export function markSet(word, now) {
  word.reviewed ||= now;
}

/**
 * @param {Word} word
 * @param {number} now
 */
export function markDealt(word, now) {
  word.dealt = now;
}

/**
 * @param {Word} word
 * @param {number} now
 */
export function startAgain(word, now) {
  word.step = 0;
  word.reviewed = now;
}

/** @param {Word} word */
export function fitsInDeal({ text }) {
  const characters = [...text];
  const copies = characters.map((one) => characters.filter((other) => other === one).length);
  return characters.length <= TARGET.characters && Math.max(...copies) <= TARGET.copies;
}

/**
 * Words that were only ever seen come last. Otherwise the longest overdue come first.
 * @param {Word[]} words
 * @param {number} now
 */
export function dueWords(words, now) {
  return words
    .filter((word) => fitsInDeal(word) && dueOn(word) <= now)
    .sort(
      (a, b) =>
        Number(!a.reviewed) - Number(!b.reviewed) ||
        dueOn(a) - dueOn(b) ||
        b.reviewed - a.reviewed ||
        a.met - b.met,
    );
}
