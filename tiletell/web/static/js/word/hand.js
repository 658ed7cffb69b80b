/** The player's own tiles. */

import { find, redrawEach } from "../dom.js";
import { han, written } from "../script.js";
import { sound } from "../sounds.js";
import { tile } from "../tiles.js";
import { _ } from "../translate.js";
import { emptyPlace } from "./empty-place.js";
import { hintedTiles } from "./hints.js";
import { isPicking } from "./moves.js";

/** @import { HeldTile } from "./draft.js" */
/** @import { Scene } from "./types.js" */

/** @param {import("./types.js").WordView} view */
function holdsExtraTile({ table, seat }) {
  return table.turn?.seat === seat || (table.ballot?.proposal.seat === seat && !table.offer);
}

/** @param {Scene} scene */
export function drawHand(scene) {
  const { draft, view } = scene;
  const picking = isPicking(scene);
  const drawn = draft.hand.find(
    ({ id, tile: face }) => id === `tile-${draft.dealt - 1}` && face === view.table.turn?.drawn,
  );
  const marked = hintedTiles(scene);
  const places = draft.available.map((held) => ({
    owner: [view.round, view.seat],
    held,
    inTray: draft.inTray(held.id),
    picking,
    looks: [
      held === draft.offered && "offered",
      held === drawn && "drawn",
      held.id === draft.picked && "picked",
      marked.includes(held) && "hinted",
    ].filter((look) => look !== false),
  }));
  const slots = draft.hand.length + (holdsExtraTile(view) ? 0 : 1);
  find("#hand").style.setProperty("--slots", String(slots));
  redrawEach(find("#hand"), places, ({ held, inTray, looks }) =>
    inTray ? emptyPlace(scene, held) : heldTile(scene, held, looks, picking),
  );
}

/**
 * @param {Scene} scene
 * @param {HeldTile} held
 * @param {string[]} looks
 * @param {boolean} picking
 */
function heldTile(scene, held, looks, picking) {
  const { seat, draft, edit } = scene;
  const offered = held === draft.offered;

  function click() {
    sound("tap");
    edit(() => {
      if (picking) draft.picked = held.id;
      else draft.addTile(held);
    });
    // Picking up the discard shows that a claim is being composed, and that takes time.
    const prompt = seat.view?.prompt;
    if (offered && prompt?.types.includes("wait") && prompt.seconds) seat.act({ type: "wait" });
  }

  return tile(held.tile, {
    class: looks.join(" "),
    lang: han,
    "aria-label": offered
      ? _("{tile}, the tile on offer", { tile: held.tile })
      : written(held.tile),
    "aria-description":
      [
        looks.includes("drawn") && _("Just drawn"),
        looks.includes("hinted") && _("Marked by the hint"),
      ]
        .filter(Boolean)
        .join(" ") || null,
    "aria-pressed": picking && String(draft.picked === held.id),
    "data-key": held.id,
    "data-piece": !offered && held.id,
    "data-motion": held.id,
    "data-slides": "",
    "data-from": offered ? `seat-${scene.view.table.offer?.seat}` : "wall",
    click,
  });
}
