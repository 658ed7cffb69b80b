import { tile, tileName } from "../../components/tiles.js";
import { han } from "../../lib/chinese-script.js";
import { find, redrawEach } from "../../lib/dom.js";
import { sound } from "../../lib/sounds.js";
import { _ } from "../../lib/translate.js";
import { hintedTiles } from "./practice/hints.js";
import { emptyPlace } from "./tray/editing.js";
import { isPicking } from "./tray/moves.js";

/** @import { HeldTile } from "./tray/draft.js" */
/** @import { Context, WordView } from "./types.js" */

/** @param {WordView} view */
function holdsExtraTile({ table, seat }) {
  return table.turn?.seat === seat || (table.ballot?.proposal.seat === seat && !table.offer);
}

/** @param {Context} context */
export function drawHand(context) {
  const { draft, view } = context;
  const picking = isPicking(context);
  const drawn = draft.hand.find(
    ({ id, tile: face }) => id === `tile-${draft.dealt - 1}` && face === view.table.turn?.drawn,
  );
  const marked = hintedTiles(context);
  const places = draft.available.map((held) => ({
    owner: [view.round, view.seat],
    held,
    inTray: draft.inTray(held.id),
    picking,
    classes: [
      held === draft.offered && "offered",
      held === drawn && "drawn",
      held.id === draft.picked && "picked",
      marked.includes(held) && "hinted",
    ].filter((look) => look !== false),
  }));
  const slots = draft.hand.length + (holdsExtraTile(view) ? 0 : 1);
  find("#hand").style.setProperty("--slots", String(slots));
  redrawEach(find("#hand"), places, ({ held, inTray, classes }) =>
    inTray ? emptyPlace(context, held) : heldTile(context, held, classes, picking),
  );
}

/**
 * @param {Context} context
 * @param {HeldTile} held
 * @param {string[]} classes
 * @param {boolean} picking
 */
function heldTile(context, held, classes, picking) {
  const { seat, draft, edit } = context;
  const offered = held === draft.offered;

  function click() {
    sound("tap");
    const prompt = seat.view?.prompt;
    // Someone who has asked for time to claim a tile means that one, and not their own copy.
    const twin =
      draft.offered?.tile === held.tile && !draft.inTray(draft.offered.id) && draft.offered;
    const hasAskedForTime = prompt && !prompt.types.includes("wait");
    edit(() => {
      if (picking) draft.picked = held.id;
      else draft.addTile((hasAskedForTime && twin) || held);
    });
    // Picking up the discard shows that a claim is being composed, and that takes time.
    if (offered && prompt?.types.includes("wait") && prompt.seconds) seat.act({ type: "wait" });
  }

  return tile(held.tile, {
    class: classes.join(" "),
    lang: han,
    "aria-label": offered
      ? _("{tile}, the tile on offer", { tile: held.tile })
      : tileName(held.tile),
    "aria-description":
      [
        classes.includes("drawn") && _("Just drawn"),
        classes.includes("hinted") && _("Marked by the hint"),
      ]
        .filter(Boolean)
        .join(" ") || null,
    "aria-pressed": picking && String(draft.picked === held.id),
    "data-key": held.id,
    "data-piece": !offered && held.id,
    "data-motion": held.id,
    "data-slides": "",
    "data-from": offered ? `seat-${context.view.table.offer?.seat}` : "wall",
    click,
  });
}
