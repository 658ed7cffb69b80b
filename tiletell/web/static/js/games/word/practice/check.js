/** In practice: asking the dictionary about the tray at no cost, and what to do if it says no. */

import { button, openDialog } from "../../../components/controls.js";
import { toast } from "../../../components/toast.js";
import { appealButton, glossary, patternLine, reasonLine } from "../../../components/verdicts.js";
import { call, errorMessage } from "../../../lib/api.js";
import { element, find } from "../../../lib/dom.js";
import { _ } from "../../../lib/translate.js";
import { fixButton } from "../tray/editing.js";
import { partsToJudge } from "../tray/proposal.js";

/** @import { Context } from "../types.js" */
/** @import { Verdict } from "api-types" */

/** @typedef {() => Promise<boolean> | false} CountAnyway Resolves to whether the move was stored. */

/**
 * Show the dictionary's verdict on each part of the tray.
 * @param {Context} context
 * @param {CountAnyway} countAnyway
 */
export async function check(context, countAnyway) {
  const verdicts = await judge(context);
  if (!verdicts) return;
  // Checking is for trying things out, so only a known error counts as a mistake.
  noteMistakes(
    context,
    verdicts.filter(({ fix }) => fix),
  );
  show(context, verdicts, countAnyway);
}

/**
 * A rejection in the room would cost the turn or the claim, so the dictionary is asked first.
 * @param {Context} context
 * @param {() => unknown} play
 * @param {CountAnyway} countAnyway
 */
export async function checkThen(context, play, countAnyway) {
  const verdicts = await judge(context);
  if (!verdicts) return;
  noteMistakes(
    context,
    verdicts.filter(({ accepted, glosses }) => !accepted && glosses.length > 0),
  );
  if (verdicts.every((verdict) => verdict.accepted)) await play();
  else show(context, verdicts, countAnyway);
}

/**
 * They never reach the room, so no view would bring them to My words.
 * @param {Context} context
 * @param {Verdict[]} verdicts
 */
function noteMistakes({ seat }, verdicts) {
  const detail = verdicts.map(({ meaning }) => meaning);
  seat.dispatchEvent(new CustomEvent("mistakes", { detail }));
}

/**
 * @param {Context} context
 * @returns {Promise<Verdict[] | null>}
 */
async function judge({ seat, draft }) {
  try {
    return await Promise.all(
      partsToJudge(draft).map((part) => call("/judge", { ...part, edition: seat.view?.edition })),
    );
  } catch (failure) {
    toast(errorMessage(failure));
    return null;
  }
}

/**
 * @param {Context} context
 * @param {Verdict[]} verdicts
 * @param {CountAnyway} countAnyway
 */
function show(context, verdicts, countAnyway) {
  const dialog = openDialog("check");
  const close = () => dialog.close();
  const rejected = verdicts.filter((verdict) => !verdict.accepted);
  // A text that is no phrase at all has no glosses, and can never count.
  const mayCount = rejected.length > 0 && rejected.every(({ glosses }) => glosses.length > 0);
  const anyway = async () => (await countAnyway()) && close();
  const sections = [...rejected, ...verdicts.filter((verdict) => verdict.accepted)].map((verdict) =>
    section(context, verdict, close),
  );
  const hasFix = sections.some((one) => one.querySelector("[data-key=fix]"));
  const buttons = element(
    "div",
    { class: "button-row" },
    mayCount && button({ key: "anyway", label: _("Count it anyway"), run: anyway }),
    button({ key: "back", label: _("Go back"), look: hasFix ? undefined : "primary", run: close }),
  );
  const effect = _(
    "If you count it anyway, it is marked as self-approved and sent to the curators.",
  );
  const footer = element(
    "section",
    { class: "stack" },
    buttons,
    mayCount && element("p", { class: "aside" }, effect),
  );
  find("#check-results").replaceChildren(...sections, footer);
}

/**
 * @param {Context} context
 * @param {Verdict} verdict
 * @param {() => void} close
 */
function section(context, verdict, close) {
  const next = verdict.accepted
    ? patternLine(verdict)
    : verdict.glosses.length > 0 &&
      element(
        "div",
        { class: "verdict-buttons" },
        fixButton(context, verdict, close),
        appealButton(`${context.seat.path}/appeals`, verdict),
      );
  return element("section", { class: "stack" }, glossary(verdict), reasonLine(verdict), next);
}
