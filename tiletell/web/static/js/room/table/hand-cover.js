/** On a shared device, the card that hides the hand until the right player has the device. */

import { button } from "../../components/controls.js";
import { element, find, findAll, redraw } from "../../lib/dom.js";
import { clearSecrets } from "../../lib/screen-reader.js";
import { _ } from "../../lib/translate.js";

/** @import { Seat } from "../seat.js" */
/** @import { View } from "api-types" */

/**
 * When a hand is covered, the announcements and dialogs that reveal it are removed too.
 * @param {Seat} seat
 */
export function clearSecretsOnHandOver(seat) {
  /** @type {number | null} */
  let holder = null;
  seat.addEventListener("change", () => {
    const { view } = seat;
    const before = holder;
    holder = view?.device && !view.device.covered ? view.seat : null;
    if (before === null || before === holder) return;
    clearSecrets();
    for (const region of findAll("dialog [data-secret]")) region.closest("dialog")?.close();
  });
}

/**
 * @param {Seat} seat
 * @param {View} view
 * @param {(face: string) => HTMLElement} tile
 */
export function drawCover(seat, view, tile) {
  const waiting = view.device?.waiting ?? [];
  const { offer } = view.table;
  redraw(find("#cover"), [view.round, view.phase, view.seat, waiting, offer], () =>
    view.phase === "claims" && offer
      ? anyoneClaiming(seat, view, tile(offer.tile), waiting)
      : handOver(seat, view),
  );
}

/**
 * @param {Seat} seat
 * @param {View} view
 */
export function handOver(seat, view) {
  const { name } = view.players[view.seat];
  const run = () => seat.uncover(view.seat);
  return [
    element("h2", {}, _("Pass the device to {name}", { name })),
    button({ key: "uncover", label: _("I'm {name}", { name }), look: "primary", run }),
  ];
}

/**
 * @param {Seat} seat
 * @param {View} view
 * @param {HTMLElement} offered
 * @param {number[]} waiting
 */
function anyoneClaiming(seat, view, offered, waiting) {
  const everyone = waiting.length === view.dealt.length - 1;
  const names = waiting.map((other) =>
    button({
      key: `claim-${other}`,
      label: view.players[other].name,
      run: () => seat.uncover(other),
    }),
  );
  // One tap by the next player passes for everyone and shows their hand.
  const { offer, wall } = view.table;
  const next = offer.upgrade || wall === 0 ? null : (offer.seat + 1) % view.dealt.length;
  const label =
    next === null ? _("Nobody") : _("Nobody. I'm {name}", { name: view.players[next].name });
  async function passForAll() {
    while (seat.view?.phase === "claims" && (await seat.act({ type: "pass" })));
    if (seat.view?.phase === "turn" && seat.view.seat === next) await seat.uncover(next);
  }
  return [
    element("h2", {}, offered, everyone ? _("Anyone claiming?") : _("Anyone else?")),
    element("p", { class: "aside" }, _("Tap your name to see your hand and claim.")),
    element("div", { class: "button-row" }, ...names),
    button({ key: "nobody", label, look: "primary", run: passForAll }),
  ];
}
