/** Adding what happens in play to My words. A page loads this when it first has something to add. */

import { define } from "../components/look-up/definitions.js";
import { call } from "../lib/api.js";
import { localStore } from "../lib/storage.js";
import { addMistake, addSentence, meetWord, remove, wordsIn } from "./notebook.js";
import { markDealt, markSet, markUsed } from "./schedule.js";
import { changeNotebook } from "./store.js";

/** @import { Definition, Verdict } from "api-types" */
/** @import { Notebook } from "./notebook.js" */

/**
 * `seen` is a phrase that anyone laid, and `said` the player's own accepted one. `target` is a word
 * that the round sets, and `dealt` is one again when the round is over. `rejected` is the player's.
 * `corrected` is the player's line that a teacher marked as wrong, with the teacher's `fix`.
 * @typedef {"seen" | "said" | "target" | "dealt" | "rejected" | "corrected"} Kind
 * @typedef {{kind: Kind, text: string, fix?: string}} Happening
 * @typedef {import("../components/look-up/gestures.js").Setting["source"]} Source
 */

/** More than a round with sixty targets has. */
const HAPPENINGS_REMEMBERED = 400;
const CAN_BE_LOOKED_UP = /^\p{Unified_Ideograph}{1,10}$/u;

/** For a browser with no storage. @type {string[]} */
let noted = [];
let queue = Promise.resolve();

/**
 * Each counts once, however many views, reloads or tabs show it. After a failed request, the next
 * call tries again.
 * @param {string} occasion Names the round.
 * @param {Happening[]} happenings
 * @param {Source} source
 */
export function note(occasion, happenings, source) {
  const idOf = (/** @type {Happening} */ { kind, text, fix }) =>
    kind === "corrected" ? `${kind} ${text} ${fix}` : `${occasion} ${kind} ${text}`;
  const known = () => [...new Set([...localStore.get("noted", noted), ...noted])];
  queue = queue
    .then(async () => {
      const before = new Set(known());
      const fresh = happenings.filter((happening) => !before.has(idOf(happening)));
      if (fresh.length === 0) return;
      await write(fresh, happenings, source);
      noted = [...known(), ...fresh.map(idOf)].slice(-HAPPENINGS_REMEMBERED);
      localStore.set("noted", noted);
    })
    .catch(console.warn);
}

/**
 * @param {Happening[]} fresh
 * @param {Happening[]} all
 * @param {Source} source
 */
async function write(fresh, all, source) {
  const texts = [...new Set(fresh.map(({ text }) => text))];
  const definitions = await define(texts, source);
  const targets = all.filter(({ kind }) => kind === "target").map(({ text }) => text);
  const rejected = fresh.filter(({ kind }) => kind === "rejected" || kind === "corrected");
  const mistakes = await Promise.all(rejected.map((one) => mistakeOf(one, source)));
  const corrected = fresh.filter(({ kind }) => kind === "corrected").map(({ text }) => text);
  changeNotebook((notebook) => {
    for (const { kind, text } of fresh)
      apply(notebook, kind, definitions[texts.indexOf(text)], targets);
    remove(notebook, "sentences", corrected);
    remove(notebook, "mistakes", corrected);
    for (const mistake of mistakes) addMistake(notebook, mistake);
  });
}

/**
 * @param {Notebook} notebook
 * @param {Happening["kind"]} kind
 * @param {Definition} definition
 * @param {string[]} targets
 */
function apply(notebook, kind, definition, targets) {
  const now = Date.now();
  const { term } = definition;
  const held = (/** @type {string[]} */ texts) =>
    notebook.words.filter(({ text }) => texts.includes(text));
  if (kind === "target") {
    meetWord(notebook, term, now);
    for (const word of held([term.text])) markSet(word, now);
  }
  if (kind === "dealt") for (const word of held([term.text])) markDealt(word, now);
  if (kind !== "seen" && kind !== "said") return;
  const terms = wordsIn(definition);
  for (const one of terms) meetWord(notebook, one, now);
  if (kind === "seen") return;
  addSentence(notebook, definition, now);
  const used = [...terms.map(({ text }) => text), ...targetsIn(term.text, targets)];
  for (const word of held(used)) markUsed(word, now);
}

/**
 * As the score counts them: a character belongs to the longest target that it is in.
 * @param {string} phrase
 * @param {string[]} targets
 */
function targetsIn(phrase, targets) {
  const found = targets.filter((target) => phrase.includes(target));
  return found.filter((one) => !found.some((longer) => longer !== one && longer.includes(one)));
}

/**
 * Whoever rejected it, the dictionary may know the mistake and its fix.
 * @param {Happening} rejected
 * @param {Source} source
 * @returns {Promise<import("./notebook.js").Mistake>}
 */
async function mistakeOf({ text, fix: teachersFix }, source) {
  /** @type {Verdict} */
  const { fix: knownFix, reason } = await call("/judge", { tiles: text, edition: source.edition });
  const fix = teachersFix || knownFix;
  const canDefineFix = fix && CAN_BE_LOOKED_UP.test(fix);
  const [wrong, right] = await define(canDefineFix ? [text, fix] : [text], source);
  return {
    text,
    traditional: wrong.term.traditional,
    met: Date.now(),
    fix: fix ?? "",
    fix_traditional: right?.term.traditional ?? "",
    fix_pinyin: right?.term.pinyin ?? "",
    explanation: reason.details.explanation ?? "",
    explanation_zh: reason.details.explanation_zh ?? "",
  };
}
