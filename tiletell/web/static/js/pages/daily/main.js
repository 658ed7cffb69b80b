/** The daily hand, and its numbered extras. */

import { setUpPage } from "../../components/controls.js";
import { setLookUpSetting } from "../../components/look-up/gestures.js";
import { toast } from "../../components/toast.js";
import { MIN_PHRASE } from "../../games/word/tray/draft.js";
import { clearButton, splitButton } from "../../games/word/tray/editing.js";
import { StandaloneTray } from "../../games/word/tray/standalone-tray.js";
import { call, errorMessage } from "../../lib/api.js";
import { element, find, setText } from "../../lib/dom.js";
import { sound } from "../../lib/sounds.js";
import { sessionStore } from "../../lib/storage.js";
import { _, dateLocale } from "../../lib/translate.js";
import { note } from "../../notebook/noting.js";
import { hintsFor } from "./hints.js";
import {
  dayName,
  isExtra,
  isOutOfDate,
  progressOf,
  saveHints,
  saveSplit,
  streak,
} from "./progress.js";
import { BUILT_IN_EDITION, showResult, showVerdicts } from "./result.js";

/** @import { TrayContent } from "../../games/word/tray/standalone-tray.js" */
/** @import { Puzzle } from "./result.js" */
/** @import { Reply, Verdict } from "api-types" */

const DATE_CHECKED_EVERY = 10_000;
const SOURCE = { edition: BUILT_IN_EDITION, deck: null };

// The address may name only a numbered puzzle, so a missed day cannot be played later.
const asked = new URLSearchParams(location.search).get("puzzle") ?? "";
const name = asked && isExtra(asked) ? asked : dayName();
/** How many hints have been shown in this tab. */
let hintsShown = sessionStore.get(`hints.${name}`, 0);

/** @returns {boolean} Whether the page is being replaced by today's hand. */
function moveOnToToday() {
  if (!isOutOfDate(name)) return false;
  sessionStore.set("new-day", true);
  location.reload();
  return true;
}

function drawHeading() {
  const day = new Date(`${name}T12:00`).toLocaleDateString(dateLocale, { dateStyle: "long" });
  const line = isExtra(name)
    ? _("Extra puzzle {number}", { number: name })
    : `${day} · ${_("Streak: {count}", { count: streak() })}`;
  setText(find("#puzzle-line"), line);
}

/**
 * @param {Puzzle} puzzle
 * @param {StandaloneTray} tray
 * @returns {TrayContent}
 */
function trayContent(puzzle, tray) {
  const { parts, tilesLeft } = tray.draft;
  const hints = hintsFor(puzzle.solution);
  const hint = hints[hintsShown - 1];
  const isShort = parts.length === 0 || parts.some(({ tiles }) => [...tiles].length < MIN_PHRASE);
  const off = isShort ? _("A phrase needs at least three tiles.") : undefined;
  const usual = tilesLeft
    ? _("Tap tiles to build a phrase. Split starts the next. Checking is free.")
    : _("Check it, or press Split to move the breaks between phrases.");

  function giveHint() {
    const { arranges } = hints[hintsShown++];
    sessionStore.set(`hints.${name}`, hintsShown);
    saveHints(name, hintsShown);
    tray.edit((draft) => {
      if (!arranges) return;
      draft.arrange(arranges.map((tiles) => ({ tiles, meaning: tiles })));
      if (draft.tilesLeft > 0) draft.splits.push(draft.tray.length);
    });
  }

  const run = () => check(puzzle, tray).catch((failure) => toast(errorMessage(failure)));
  return {
    words: [
      element("p", { class: hint ? "aside advice" : "aside" }, hint?.text ?? usual),
      hint && off && parts.length > 0 && element("p", { class: "aside" }, off),
    ],
    marks: hint?.marks,
    buttons: [
      clearButton(tray),
      splitButton(tray),
      hintsShown < hints.length && { key: "hint", label: _("Hint"), look: "tool", run: giveHint },
      { key: "check", label: _("Check"), look: "primary", off, run },
    ],
  };
}

/**
 * @param {Puzzle} puzzle
 * @param {StandaloneTray} tray
 */
async function check(puzzle, tray) {
  const { draft } = tray;
  if (moveOnToToday()) return;
  if (draft.tilesLeft > 0) {
    const verdicts = await judge(draft.parts);
    noteVerdicts(verdicts, false);
    showVerdicts(verdicts, tray);
    return;
  }
  const phrases = draft.parts.map((part) => part.tiles);
  /** @type {Reply<"puzzles_answer">} */
  const { solved, points, verdicts } = await call(`/puzzles/${name}/answers`, { phrases });
  noteVerdicts(verdicts, solved);
  if (!solved) {
    showVerdicts(verdicts, tray);
    return;
  }
  saveSplit(name, { points, phrases });
  sound("fanfare");
  drawHeading();
  showResult(puzzle, { points, phrases }, verdicts);
}

/**
 * Adds a solution's phrases to My words, or an attempt's known errors.
 * @param {Verdict[]} verdicts
 * @param {boolean} solved
 */
function noteVerdicts(verdicts, solved) {
  const kept = verdicts.filter(({ fix, meaning }) => fix || (solved && new Set(meaning).size > 1));
  /** @type {import("../../notebook/noting.js").Happening[]} */
  const happenings = kept.map(({ meaning }) => ({
    kind: solved ? "said" : "rejected",
    text: meaning,
  }));
  note(`puzzle ${name}`, happenings, SOURCE);
}

/** @param {{tiles: string}[]} questions */
async function judge(questions) {
  return (await call("/judge/batch", { questions, edition: BUILT_IN_EDITION })).verdicts;
}

setUpPage();
setLookUpSetting({ source: SOURCE, isPlaying: true });
document.addEventListener("visibilitychange", moveOnToToday);
setInterval(moveOnToToday, DATE_CHECKED_EVERY);
if (sessionStore.get("new-day", false)) toast(_("A new day has begun, so here is today's hand."));
sessionStore.set("new-day", false);
try {
  /** @type {Puzzle} */
  const puzzle = await call(`/puzzles/${encodeURIComponent(name)}`);
  drawHeading();
  new StandaloneTray(puzzle.tiles, (tray) => trayContent(puzzle, tray), name);
  const best = progressOf(name);
  if (best.points) showResult(puzzle, best, await judge(best.phrases.map((tiles) => ({ tiles }))));
} catch (failure) {
  find("#dock").hidden = true;
  setText(find("#puzzle-line"), errorMessage(failure));
}
