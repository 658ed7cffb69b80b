/** Picking the round's best line, and showing the picks once they are revealed. */

import { button, showBusy } from "../../../components/controls.js";
import {
  INSIDE_BUTTON,
  lookUpOf,
  meaningLine,
  spokenText,
  tileRow,
} from "../../../components/tiles.js";
import { BLANK, tilesInScript } from "../../../lib/chinese-script.js";
import { element } from "../../../lib/dom.js";
import { _, listOf } from "../../../lib/translate.js";
import { handOver } from "../../../room/table/hand-cover.js";
import { JURORS_NAMED } from "../votes.js";

/** @import { Seat } from "../../../room/seat.js" */
/** @import { Line, PickedLine, WordView } from "../types.js" */

/**
 * @param {Seat} seat
 * @param {WordView} view
 * @param {Line[]} lines
 */
export function pickingControls(seat, view, lines) {
  if (view.device?.covered) return handOver(seat, view);
  const rows = lines.map((line, number) => {
    const owner = view.dealt[line.seat].name;
    const hasPun = tilesInScript(line).some(({ face, isPun }) => isPun && face !== BLANK);
    const shown = [
      element("span", { class: "name aside" }, owner),
      tileRow(line, view.prompt ? INSIDE_BUTTON : {}),
      hasPun && meaningLine([line]),
    ];
    if (!view.prompt) return element("div", { class: "line" }, ...shown);
    const attributes = {
      type: "button",
      class: "line button",
      "data-key": `line-${number}`,
      "aria-label": `${spokenText(line)}, ${owner}`,
      ...lookUpOf(line, "data-look-up-held"),
      click: () => showBusy(choice, seat.act({ type: "pick", line: number })),
    };
    const choice = element("button", attributes, ...shown);
    return line.seat !== view.table.seat && choice;
  });
  const none = { key: "no-line", label: _("None of them"), run: () => seat.act({ type: "pass" }) };
  return [...rows, view.prompt && button({ ...none, look: "tool" })];
}

/**
 * @param {WordView} view
 * @param {number[]} waiting
 */
export function pickingStatus(view, waiting) {
  if (view.prompt) return _("It is secret until everyone has picked. A pick gives 3 points.");
  const names = listOf(waiting.map((seat) => view.dealt[seat].name));
  return names ? _("Waiting for {names}", { names }) : _("Waiting for the jury");
}

/**
 * @param {WordView} view
 * @param {PickedLine} picked
 */
export function pickedBy(view, { seats, jurors }) {
  const jury =
    jurors.length > JURORS_NAMED ? [_("{count} jurors", { count: jurors.length })] : jurors;
  const names = listOf([...seats.map((seat) => view.dealt[seat].name), ...jury]);
  return _("Picked by {names}", { names });
}

/**
 * The lines that share the most picks.
 * @param {PickedLine[]} picks
 */
export function mostPicked(picks) {
  const count = (/** @type {PickedLine} */ { seats, jurors }) => seats.length + jurors.length;
  return picks.filter((picked) => count(picked) === count(picks[0]));
}
