/** Reports what the tiles do not show: a timeout, a robbed gang, or a player who has gone. */

import { toast } from "../../components/toast.js";
import { announce } from "../../lib/screen-reader.js";
import { localStore } from "../../lib/storage.js";
import { _ } from "../../lib/translate.js";

/** @import { View } from "api-types" */

/** The round in which this player's last turn timed out, until they have another. */
let timedOutIn = 0;

/** @param {View} view */
export function incidentLine({ incident, dealt, table, device }) {
  if (!incident) return "";
  const details = { name: dealt[incident.seat].name, tile: incident.tile ?? "" };
  if (incident.kind === "left") return _("{name} left the table.", details);
  if (incident.kind === "removed") return _("The host removed {name}.", details);
  if (incident.kind === "robbed")
    return _("{name}'s gang was robbed: the fourth {tile} completed a win.", details);
  return incident.seat === table.seat && !device
    ? _("Your turn timed out, so a tile was discarded for you.")
    : _("{name}'s turn timed out.", details);
}

/**
 * The headline of a round that was ended early.
 * @param {View} view
 * @param {string} otherwise
 */
export function earlyDrawLine({ incident, dealt }, otherwise) {
  if (incident?.kind === "left") return _("A draw: {name} left", dealt[incident.seat]);
  if (incident?.kind === "removed")
    return _("A draw: the host removed {name}", dealt[incident.seat]);
  return otherwise;
}

/**
 * They were probably not looking, so a notice stays for them.
 * @param {View} view
 */
export function missedOwnTurn(view) {
  return timedOutIn === view.round;
}

/** @param {import("../seat.js").Seat} seat */
export function reportIncidents(seat) {
  // The last incident seen is saved, since a phone may close the tab and miss a turn.
  const [path, seen] = localStore.get("incident", ["", ""]);
  let last = path === seat.path ? seen : null;
  seat.addEventListener("change", () => {
    const { view } = seat;
    if (!view) return;
    const { incident, round } = view;
    const latest = `${round} ${incident?.number}`;
    const isNew = last !== null && last !== latest;
    if (last !== latest) localStore.set("incident", [seat.path, latest]);
    last = latest;
    if (view.prompt?.types.includes("discard")) timedOutIn = 0;
    if (!(incident && isNew)) return;
    const isTimeout = incident.kind === "timeout";
    // A seat that was given up times out at every turn.
    if (isTimeout && view.players[incident.seat]?.left) return;
    announce(incidentLine(view));
    if (isTimeout && incident.seat === view.table.seat && !view.device) timedOutIn = round;
    else toast(incidentLine(view));
  });
}
