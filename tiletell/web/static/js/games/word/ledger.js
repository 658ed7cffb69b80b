/** The room's closed rulings and picks, newest first. */

import { meaningLine, quotation, seal, tileRow } from "../../components/tiles.js";
import { hearingLine } from "../../components/verdicts.js";
import { call, errorMessage } from "../../lib/api.js";
import { element, find, redraw } from "../../lib/dom.js";
import { _, listOf } from "../../lib/translate.js";
import { selfApprovedTag, voteList } from "./votes.js";

/** @import { JudgeResult, LedgerRuling, Reply } from "api-types" */

/** @typedef {Reply<"rooms_ledger">["picks"][number]} LedgerPick */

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
      const { rulings, picks } = await call(`${seat.path}/ledger`);
      if (rulings.length === 0)
        showText(_("No rulings yet. Every phrase that is judged will be here."));
      else redraw(region, [rulings, picks], () => entries(rulings, picks).reverse());
    } catch (failure) {
      showText(errorMessage(failure));
    }
  }

  dialog.addEventListener("open", load);
  seat.addEventListener("change", load);
}

/**
 * @param {LedgerRuling[]} rulings
 * @param {LedgerPick[]} picks
 */
function entries(rulings, picks) {
  const rounds = [...new Set(rulings.map(({ round }) => round))];
  return rounds.flatMap((round) => [
    ...rulings.filter((ruling) => ruling.round === round).map(entry),
    ...pickEntries(picks.filter((pick) => pick.round === round)),
  ]);
}

/** @param {LedgerPick[]} picks Of one round. */
function pickEntries(picks) {
  const key = (/** @type {LedgerPick} */ { owner, meaning }) => `${meaning} ${owner}`;
  const lines = new Map(picks.map((pick) => [key(pick), pick]));
  return [...lines.values()].map((line) => {
    const names = listOf(picks.filter((pick) => key(pick) === key(line)).map(({ name }) => name));
    const heading = [_("Round {number}", { number: line.round }), line.owner, _("Best line")];
    return element(
      "article",
      { class: "ledger-entry" },
      element("p", { class: "aside" }, heading.join(" · ")),
      tileRow(line),
      element("p", { class: "aside" }, `★ ${_("Picked by {names}", { names })}`),
    );
  });
}

/** @param {LedgerRuling} ruling */
function entry(ruling) {
  const { round, name, kind, parts, note, votes, hearing, accepted, self_approved } = ruling;
  const what = ruling.last_call
    ? _("Last call")
    : ({ phrase: _("Phrase"), chi: _("Chi"), win: _("Win") }[kind] ?? kind);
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
