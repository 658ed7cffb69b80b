/** In practice: asking the dictionary about the tray at no cost, and appealing when it says no. */

import { button, openDialog } from "../../../components/controls.js";
import { toast } from "../../../components/toast.js";
import { glossary, patternLine, reasonLine } from "../../../components/verdicts.js";
import { call, errorMessage } from "../../../lib/api.js";
import { element, find } from "../../../lib/dom.js";
import { _ } from "../../../lib/translate.js";

/** @import { Seat } from "../../../room/seat.js" */
/** @import { Part, Verdict } from "api-types" */

/**
 * Show the dictionary's verdict on each part.
 * @param {Seat} seat
 * @param {Part[]} parts
 */
export async function check(seat, parts) {
  const verdicts = await judge(seat, parts);
  if (verdicts) show(seat, verdicts, null);
}

/**
 * Ask before playing what the dictionary would reject, so that a missing word costs no turn.
 * @param {Seat} seat
 * @param {Part[]} parts
 * @param {() => unknown} play
 */
export async function checkThen(seat, parts, play) {
  const verdicts = await judge(seat, parts);
  if (verdicts?.every((verdict) => verdict.accepted)) await play();
  else if (verdicts) show(seat, verdicts, play);
}

/**
 * @param {Seat} seat
 * @param {Part[]} parts
 * @returns {Promise<Verdict[] | null>}
 */
async function judge(seat, parts) {
  try {
    return await Promise.all(
      parts.map((part) => call("/judge", { ...part, edition: seat.view?.edition })),
    );
  } catch (failure) {
    toast(errorMessage(failure));
    return null;
  }
}

/**
 * @param {Seat} seat
 * @param {Verdict[]} verdicts
 * @param {(() => unknown) | null} playAnyway
 */
function show(seat, verdicts, playAnyway) {
  const dialog = openDialog("check");
  const sections = verdicts.map((verdict) =>
    element(
      "section",
      { class: "stack" },
      glossary(verdict),
      reasonLine(verdict),
      verdict.accepted ? patternLine(verdict) : appealButton(seat, verdict),
    ),
  );
  const anyway = () => {
    dialog.close();
    playAnyway?.();
  };
  const back = { key: "back", label: _("Go back"), run: () => dialog.close() };
  const buttons = element(
    "div",
    { class: "button-row" },
    playAnyway && button({ key: "anyway", label: _("Play anyway"), run: anyway }),
    button({ ...back, look: "primary" }),
  );
  find("#check-results").replaceChildren(...sections, buttons);
}

/**
 * @param {Seat} seat
 * @param {Verdict} verdict
 */
export function appealButton(seat, { tiles, meaning }) {
  async function run() {
    try {
      await call(`${seat.path}/appeals`, { tiles, meaning });
      node.replaceWith(element("p", { role: "status" }, _("Thank you. The curators will see it.")));
    } catch (failure) {
      toast(errorMessage(failure));
    }
  }
  const node = button({ key: "appeal", label: _("This should count"), run });
  return node;
}
