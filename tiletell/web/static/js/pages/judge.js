/** “Does it count?”: asking a judge about a phrase, with no game. */

import { button, setUpPage } from "../components/controls.js";
import { offerHomophones } from "../components/homophone-dialog.js";
import { setLookUpSetting } from "../components/look-up/gestures.js";
import { phraseAttributes, seal, tile } from "../components/tiles.js";
import { appealButton, glossary, patternLine, reasonLine } from "../components/verdicts.js";
import { call, errorMessage } from "../lib/api.js";
import { han, inScript, tilesInScript } from "../lib/chinese-script.js";
import { element, find, findAll } from "../lib/dom.js";
import { _ } from "../lib/translate.js";

/** @import { Verdict } from "api-types" */

/** Longer than any timeout that the server allows a judge. */
const TIMEOUT = 610_000;

const form = find("#question", HTMLFormElement);
const tilesInput = find("#tiles", HTMLInputElement);
const answer = find("#answer");

let latestQuestion = 0;
/** What the tiles stand for, until they are typed anew. @type {string | null} */
let meaning = null;

const chosenJudge = () => new FormData(form).get("judge");

async function ask() {
  const number = ++latestQuestion;
  const judge = chosenJudge();
  const question = {
    tiles: tilesInput.value,
    meaning,
    judge,
    note: judge === "chat" ? find("#note", HTMLInputElement).value : null,
    dictionary: find("#dictionary", HTMLSelectElement).value,
  };
  if (judge !== "dictionary") {
    answer.replaceChildren(element("p", { class: "thinking" }, _("The judge is thinking")));
  }
  const shown = await call("/judge", question, TIMEOUT).then(
    (verdict) => verdictSections(verdict, question.dictionary),
    (failure) => [element("p", { class: "fault" }, errorMessage(failure))],
  );
  if (number !== latestQuestion) return;
  answer.replaceChildren(...shown);
  const { tiles, dictionary } = question;
  setLookUpSetting({ source: { dictionary } });
  const query = new URLSearchParams({ q: tiles, ...(meaning && { meaning }), dictionary });
  history.replaceState(null, "", `?${query}`);
}

/** @param {string} text */
function askAbout(text) {
  tilesInput.value = text;
  meaning = null;
  return ask();
}

/**
 * @param {Verdict} verdict
 * @param {string} dictionary
 */
function verdictSections(verdict, dictionary) {
  if (verdict.glosses.length === 0) return [reasonLine(verdict)];
  const stamp = verdict.grade !== "unsure" && seal(verdict.accepted);
  return [
    element("div", { class: "stamped" }, stamp, reasonLine(verdict)),
    ...(verdict.accepted ? [] : [rejectionButtons(verdict, dictionary)]),
    tilesToTap(verdict),
    element("p", { class: "aside" }, _("Tap a tile to let it stand for a homophone.")),
    glossary(verdict),
    patternLine(verdict),
  ];
}

/**
 * Curators cannot change a model's mind, so only the dictionary's verdict has an appeal.
 * @param {Verdict} verdict
 * @param {string} dictionary
 */
function rejectionButtons(verdict, dictionary) {
  const { fix } = verdict;
  async function run() {
    await askAbout(inScript(fix ?? ""));
    answer.focus({ preventScroll: true });
  }
  const label = _("Judge {phrase}", { phrase: fix ?? "" });
  return element(
    "div",
    { class: "verdict-buttons" },
    fix && button({ key: "fix", label, look: "primary", run }),
    verdict.judge === "dictionary" && appealButton("/appeals", verdict, { dictionary }),
  );
}

/** @param {Verdict} verdict */
function tilesToTap(verdict) {
  const { tiles } = verdict;
  const meant = [...verdict.meaning];
  const row = tilesInScript(verdict).map((shownTile, index) => {
    const { face, shownFace } = shownTile;
    /** @param {string} character */
    function choose(character) {
      tilesInput.value = tiles;
      meaning = meant.map((old, place) => (place === index ? character : old)).join("");
      ask();
    }
    const click = () => offerHomophones({ face, meant: meant[index] }, choose);
    return tile(face, { ...phraseAttributes(shownTile), click }, shownFace);
  });
  return element("div", { class: "tiles", lang: han }, ...row);
}

setUpPage();
find("[name=judge]", HTMLInputElement).checked = true;

form.addEventListener("submit", (event) => {
  event.preventDefault();
  ask();
});
tilesInput.addEventListener("input", () => {
  meaning = null;
});
form.addEventListener("change", () => {
  find("#note-field").hidden = chosenJudge() !== "chat";
});
for (const example of findAll("#examples button")) {
  example.addEventListener("click", () => askAbout(example.textContent ?? ""));
}

// A shared link uses the dictionary judge, which costs nothing.
const linked = new URLSearchParams(location.search);
tilesInput.value ||= linked.get("q") ?? "";
meaning = linked.get("meaning");
if (linked.get("q")) ask();
