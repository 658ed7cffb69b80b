/** The lobby's list of jurors, and the host's switch that lets them take turns at the table. */

import { find, redraw } from "../../lib/dom.js";
import { viewer } from "../seat.js";
import { personRow } from "./lobby.js";

/** @import { Seat } from "../seat.js" */

const rotate = find("#rotate", HTMLInputElement);

/** @param {Seat} seat */
export function setUpJury(seat) {
  rotate.addEventListener("change", async () => {
    const isStored = await seat.command({ type: "rotate", on: rotate.checked });
    if (!isStored) rotate.checked = Boolean(seat.view?.rotates);
  });
}

/**
 * @param {Seat} seat
 * @param {import("api-types").View} view
 */
export function drawJury(seat, view) {
  const { jurors, rotates, juror } = view;
  const { host } = viewer(view);
  find("#jury").hidden = jurors.length === 0;
  rotate.checked = rotates;
  rotate.disabled = !host;
  redraw(find("#jurors"), [jurors, juror, host], () =>
    jurors.map((one) => personRow(seat, view, one, one.score || null)),
  );
}
