/** The text in the tray: how near the hand is to a win, and what it waits for. */

import { nameOf } from "../../../components/faces/names.js";
import { faceTile } from "../../../components/faces/tiles.js";
import { element, find, redraw } from "../../../lib/dom.js";
import { _ } from "../../../lib/translate.js";
import { spareTiles } from "./hand.js";

/** @import { Prospect, Context } from "../types.js" */

const COPIES = 4;

/** @typedef {{text: string, offered?: string, waits?: [face: string, unseen: number][]}} HandStatus */

/** @param {Context} context */
export function drawHandStatus(context) {
  const status = context.hand.length > 0 ? handStatusOf(context) : { text: "" };
  const { text, offered, waits = [] } = status;
  redraw(find("#tray-words"), status, () => [
    offered && faceTile(offered, { class: "claimable" }),
    element("p", {}, text),
    ...waits.map(([face, count]) => {
      const label = _("{tile}: {count} unseen", { tile: nameOf(face), count });
      const all = { class: "wait", role: "img", "aria-label": label, title: label };
      return element("span", all, faceTile(face, { title: null }), `×${count}`);
    }),
  ]);
}

/**
 * @param {Context} context
 * @returns {HandStatus}
 */
function handStatusOf(context) {
  const { view, hand, picked, hinting } = context;
  const { turn, offer, prospect } = view.table;
  const mayWin = view.prompt?.types.includes("win");
  if (offer && view.prompt)
    return { offered: offer.tile, text: onOffer(context, view.prompt.types) };
  if (offer && context.hasClaimed)
    return { offered: offer.tile, text: _("Your claim is sent. Waiting for the others.") };
  if (prospect)
    return withWaits(
      context,
      prospect,
      _("Waiting for"),
      _("{count} tiles from a win", { count: prospect.distance }),
    );
  if (!turn) return { text: "" };
  if (picked !== null) {
    const after = turn.prospects[hand[picked]];
    return withWaits(
      context,
      after,
      _("You would wait for"),
      _("That leaves you {count} tiles from a win.", { count: after.distance }),
    );
  }
  if (mayWin) return { text: _("You have four sets and a pair!") };
  const canWait = turn.prospects[spareTiles(view)[0]].distance === 1;
  if (hinting && canWait) return { text: _("Discard a marked tile, and you are one from a win.") };
  return {
    text: hinting
      ? _("Get a pair and four sets: three alike or in a row. Discard a marked tile.")
      : _("Tap the tile to discard, then confirm."),
  };
}

/**
 * @param {Context} context
 * @param {string[]} types
 */
function onOffer({ view, hinting }, types) {
  if (types.includes("win")) return _("It completes your hand!");
  if (types.length === 1) return _("You cannot use this tile.");
  if (!hinting) return _("You can take it for a set, which you then show.");
  return view.table.claim_helps
    ? _("Taking it makes a set, and brings you nearer to a win.")
    : _("Taking it makes a set, but brings you no nearer to a win.");
}

/**
 * @param {Context} context
 * @param {Prospect} prospect
 * @param {string} ifWaiting
 * @param {string} otherwise
 * @returns {HandStatus}
 */
function withWaits({ view: { table }, hand }, { waits }, ifWaiting, otherwise) {
  const laid = table.places.flatMap(({ sets }) => sets.flatMap(({ tiles }) => tiles));
  const seen = [...hand, ...laid, ...table.discards, table.offer?.tile];
  return {
    text: waits.length > 0 ? ifWaiting : otherwise,
    waits: waits.map((face) => [face, COPIES - seen.filter((one) => one === face).length]),
  };
}
