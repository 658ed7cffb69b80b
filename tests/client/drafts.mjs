/** Drafts and views for the word game's tests. */

import { Draft } from "../../tiletell/web/static/js/games/word/tray/draft.js";

export const HAND = "我家小猫也不想上班了";

/** A draft of this hand, with these phrases in its tray. */
export function draftOf(hand, { tray = [], offered } = {}) {
  const draft = new Draft();
  draft.sync(hand, offered ? { id: "offer", tile: offered } : null);
  draft.arrange(tray.map((tiles) => ({ tiles })));
  return draft;
}

/** Seat 0's view. */
export function viewOf({ mode = "phrase", groups = [], types = [], phase, ...table } = {}) {
  return {
    seat: 0,
    phase: phase ?? (table.offer ? "claims" : "turn"),
    options: { mode },
    prompt: { types, seconds: null },
    table: { places: [{ groups }], may_chi: true, ...table },
  };
}
