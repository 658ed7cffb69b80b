import { nameOf, namesOf } from "../../components/classic-tiles/names.js";
import { faceRow } from "../../components/classic-tiles/tiles.js";
import { button } from "../../components/controls.js";
import { find, redraw } from "../../lib/dom.js";
import { _ } from "../../lib/translate.js";
import { CALLS } from "./terms.js";

/** @import { Message } from "../../room/types.js" */
/** @import { Context } from "./types.js" */

/** @typedef {{label: string, action: Message, faces?: string[], off?: string}} Move */

/** @param {Context} context */
export function drawMoves(context) {
  const types = (context.hand.length > 0 && context.view.prompt?.types) || [];
  const moves = [
    ...(types.includes("discard") ? turnMoves(context) : []),
    ...(types.includes("pass") ? claimMoves(context, types) : []),
    ...(types.includes("win") ? [{ label: _("Mah-jong!"), action: { type: "win" } }] : []),
  ];
  const likeliest = advisedClaim(context, moves) ?? moves.length - 1;
  redraw(find("#moves"), [moves, likeliest], () =>
    moves.map(({ label, action, faces = [], off }, place) => {
      const look = place === likeliest ? "primary" : undefined;
      const node = button({
        key: action.type,
        label,
        look,
        off,
        run: () => context.answer(action),
      });
      if (faces.length > 0) {
        node.append(faceRow(faces));
        node.setAttribute("aria-label", `${label}: ${namesOf(faces)}`);
      }
      return node;
    }),
  );
}

/**
 * With hints on, the red button is a claim that helps, or else Pass, which comes first.
 * @param {Context} context
 * @param {Move[]} moves
 */
function advisedClaim({ view: { table, prompt }, hinting }, moves) {
  const { offer, helpful_claims: helpful } = table;
  if (!(hinting && offer) || prompt?.types.includes("win")) return null;
  const helps = moves.map(({ action }) => {
    const tiles = action.tiles ?? Array(3).fill(offer.tile);
    return action.type === "pass" || helpful.some((set) => String(set) === String(tiles));
  });
  return helps.lastIndexOf(true);
}

/**
 * @param {Context} context
 * @returns {Move[]}
 */
function turnMoves({ view, hand, picked }) {
  const kongs = (view.table.turn?.kongs ?? []).map((tile) => ({
    label: CALLS.kong,
    action: { type: "kong", tile },
    faces: [tile],
  }));
  const tile = picked === null ? null : hand[picked];
  const label = tile ? _("Discard {tile}", { tile: nameOf(tile) }) : _("Discard");
  const off = tile ? undefined : _("Tap the tile to discard, then confirm.");
  return [...kongs, { label, action: { type: "discard", tile }, off }];
}

/**
 * @param {Context} context
 * @param {string[]} types
 * @returns {Move[]}
 */
function claimMoves({ view }, types) {
  const alike = ["pung", "kong"].filter((type) => types.includes(type));
  const { offer, chows } = view.table;
  // Beside chows there is no room for more tiles.
  const faces = offer && chows.length === 0 && alike.length === 1 ? Array(3).fill(offer.tile) : [];
  return [
    { label: _("Pass"), action: { type: "pass" } },
    ...chows.map((tiles) => ({
      label: CALLS.chow,
      action: { type: "chow", tiles },
      faces: tiles,
    })),
    ...alike.map((type) => ({ label: CALLS[type], action: { type }, faces })),
  ];
}
