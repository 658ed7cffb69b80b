/** The room's closed rulings, newest first. */

import { meaningLine, quotation, seal, tileRow } from "../../components/tiles.js";
import { hearingLine } from "../../components/verdicts.js";
import { call, errorMessage } from "../../lib/api.js";
import { element, find, redraw } from "../../lib/dom.js";
import { _ } from "../../lib/translate.js";
import { selfApprovedTag, voteList } from "./votes.js";

/** @import { JudgeResult, LedgerRuling, Reply } from "api-types" */

/** @param {import("../../room/seat.js").Seat} seat */
export function setUpLedger(seat) {
  const dialog = find("#ledger", HTMLDialogElement);
  const region = find("#rulings");

  /** @param {string} text */
  const showText = (text) => redraw(region, text, () => [element("p", { class: "aside" }, text)]);

  async function load() {
    if (!dialog.open) return;
    try {
      /** @type {Reply<"rooms_ledger">} */
      const { rulings } = await call(`${seat.path}/ledger`);
      if (rulings.length === 0)
        showText(_("No rulings yet. Every phrase that is judged will be here."));
      else redraw(region, rulings, () => rulings.map(entry).reverse());
    } catch (failure) {
      showText(errorMessage(failure));
    }
  }

  dialog.addEventListener("open", load);
  seat.addEventListener("change", load);
}

/** @param {LedgerRuling} ruling */
function entry({ round, name, kind, parts, note, votes, hearing, accepted, self_approved }) {
  const what = { phrase: _("Phrase"), chi: _("Chi"), win: _("Win") }[kind] ?? kind;
  const heading = [_("Round {number}", { number: round }), name, what].join(" · ");
  return element(
    "article",
    { class: "ledger-entry" },
    element("p", { class: "aside" }, heading),
    element("div", { class: "parts" }, ...parts.map((part) => tileRow(part))),
    parts.some((part) => part.tiles !== part.meaning) && meaningLine(parts),
    quotation(note),
    hearing && hearingLine(hearing),
    hearing?.model && element("p", { class: "aside" }, credit(hearing)),
    votes.length > 0 && voteList(votes),
    self_approved && selfApprovedTag(),
    seal(accepted),
  );
}

/** @param {JudgeResult} hearing */
function credit({ model, seconds }) {
  return [_("AI judge"), model, _("{seconds} s", { seconds: seconds.toFixed(1) })].join(" · ");
}
