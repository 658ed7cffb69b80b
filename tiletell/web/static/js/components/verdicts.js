/** A judge's verdict: the words with their pinyin and glosses, and its reason. */

import { han, inScript } from "../lib/chinese-script.js";
import { element } from "../lib/dom.js";
import { _, language, sentences } from "../lib/translate.js";

/** @import { JudgeResult, Verdict } from "api-types" */

/** @param {Verdict} verdict */
export function glossary({ glosses }) {
  // 只 alone is 只, so each word takes its form from the whole phrase.
  const characters = [...inScript(glosses.map(({ word }) => word).join(""))];
  const words = glosses.map(({ word, pinyin, english }) =>
    element(
      "li",
      {},
      element("span", { class: "aside" }, pinyin),
      element("b", { lang: han }, characters.splice(0, [...word].length).join("")),
      element("span", { class: "aside", lang: "en" }, english),
    ),
  );
  return element("ul", { class: "glossary" }, ...words);
}

/** @param {Verdict} verdict */
export function reasonLine({ accepted, grade, reason }) {
  if (grade === "unsure") return element("p", { class: "reason" }, reason.message);
  return ruledLine(accepted, reason.message);
}

/** @param {JudgeResult} hearing */
export function hearingLine({ accepted, reason, verdicts }) {
  if (accepted === false && verdicts.length > 1) {
    const details = { phrase: decidingVerdict(verdicts).meaning, reason: reason.message };
    return ruledLine(false, _("{phrase}: {reason}", details));
  }
  if (accepted !== null) return ruledLine(accepted, reason.message);
  return element(
    "p",
    { class: "reason" },
    sentences(reason.message, _("So it is up to the table.")),
  );
}

/**
 * @param {boolean} accepted
 * @param {string} message
 */
function ruledLine(accepted, message) {
  const text = `${accepted ? "✓" : "✗"} ${message}`;
  return element("p", { class: accepted ? "reason good" : "reason fault" }, text);
}

/** @param {Verdict} verdict */
export function patternLine({ patterns }) {
  const names = patterns.map((name) => (language === "en" ? name.en : inScript(name.zh)));
  return element("p", { class: "aside" }, names.join(" · "));
}

/**
 * Of a win's several verdicts, the one that decided it.
 * @param {Verdict[]} verdicts
 */
export function decidingVerdict(verdicts) {
  const worst = (/** @type {string} */ grade) => verdicts.find((one) => one.grade === grade);
  return worst("rejected") ?? worst("plausible") ?? verdicts[0];
}
