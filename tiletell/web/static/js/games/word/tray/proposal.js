/**
 * The action that the tiles in the tray make, or why they make none.
 * The server checks again. This only lets a disabled button give its reason.
 */

import { BLANK } from "../../../lib/chinese-script.js";
import { _ } from "../../../lib/translate.js";
import { MIN_PHRASE } from "./draft.js";

/** @import { WordView } from "../types.js" */
/** @import { Draft } from "./draft.js" */

/** @typedef {{label: string, action?: import("../../../room/types.js").Message, off?: string}} TrayAction */

/**
 * @param {WordView} view
 * @param {Draft} draft
 * @returns {TrayAction}
 */
export function trayAction(view, draft) {
  if (view.phase === "last_call") return lastCall(draft);
  const usesAll = draft.tilesLeft === 0;
  if (draft.hasGroups || (usesAll && view.options.mode === "sentence"))
    return sentence(view, draft);
  if (usesAll || draft.parts.length > 1) return phrases(draft);
  return phrase(view, draft);
}

/**
 * @param {Draft} draft
 * @returns {TrayAction}
 */
function lastCall({ tray, parts, hasGroups }) {
  const label = _("Lay");
  if (hasGroups || parts.length > 1)
    return { label, off: _("Last call is one phrase, from the tiles in your hand.") };
  if (tray.length < MIN_PHRASE) return { label, off: _("A phrase needs at least three tiles.") };
  return { label, action: { type: "lay", ...parts[0] } };
}

/**
 * In a win, three of the tile on offer are a peng, which needs no meaning.
 * @param {Draft} draft
 */
export function partsToJudge({ parts, offered, tilesLeft }) {
  const peng = tilesLeft === 0 && offered?.tile !== BLANK && offered?.tile.repeat(3);
  return parts.filter(({ tiles }) => tiles !== peng);
}

/**
 * @param {WordView} view
 * @param {Draft} draft
 * @returns {TrayAction}
 */
function sentence(view, draft) {
  const label = _("Win");
  const pieces = draft.tray.map((piece) => piece.group ?? piece.tiles);
  const laid = view.table.places[view.seat].groups.length;
  if (draft.tilesLeft > 0) return { label, off: _("A sentence uses every tile in your hand.") };
  if (pieces.filter((piece) => typeof piece === "number").length < laid) {
    return { label, off: _("Tap your laid groups to put them in the sentence.") };
  }
  const { meaning } = draft.parts[0];
  return { label, action: { type: "win", sentence: pieces, meaning } };
}

/**
 * @param {Draft} draft
 * @returns {TrayAction}
 */
function phrases(draft) {
  const label = _("Win");
  if (draft.tilesLeft > 0) return { label, off: _("Several phrases make a win: use every tile.") };
  if (draft.runs.some((run) => run.length > 0 && run.length < MIN_PHRASE)) {
    return { label, off: _("A phrase needs at least three tiles.") };
  }
  return { label, action: { type: "win", phrases: draft.parts } };
}

/**
 * @param {WordView} view
 * @param {Draft} draft
 * @returns {TrayAction}
 */
function phrase(view, draft) {
  const { offered, tilesLeft: left } = draft;
  const label = offered ? _("Chi") : _("Lay");
  if (offered && view.table.offer?.upgrade) {
    return { label: _("Win"), off: _("Only a win can take a tile from a gang.") };
  }
  if (offered && !view.table.may_chi) {
    return { label, off: _("At this table only the next seat may chi, unless the chi wins.") };
  }
  if (offered && !draft.inTray(offered.id)) {
    return {
      label,
      off: _("To claim {tile}, tap it and make a phrase with it.", { tile: offered.tile }),
    };
  }
  if (draft.tray.length < MIN_PHRASE)
    return { label, off: _("A phrase needs at least three tiles.") };
  if (left < MIN_PHRASE) {
    const off = _("That would leave {left} in your hand. Leave no tiles, or at least three.", {
      left,
    });
    return { label, off };
  }
  return { label, action: { type: offered ? "chi" : "lay", ...draft.parts[0] } };
}
