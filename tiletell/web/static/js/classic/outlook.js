/** The tray's words: how near the hand is to a win, and what it waits for. */

import { element, find, redraw } from "../dom.js";
import { nameOf } from "../faces/names.js";
import { faceTile } from "../faces/tiles.js";
import { _ } from "../translate.js";
import { spareTiles } from "./hand.js";

/** @import { Prospect, Scene } from "./types.js" */

const COPIES = 4;

/** @typedef {{text: string, offered?: string, waits?: [face: string, unseen: number][]}} Outlook */

/** @param {Scene} scene */
export function drawOutlook(scene) {
  const outlook = scene.hand.length > 0 ? outlookOf(scene) : { text: "" };
  const { text, offered, waits = [] } = outlook;
  redraw(find("#tray-words"), outlook, () => [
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
 * @param {Scene} scene
 * @returns {Outlook}
 */
function outlookOf(scene) {
  const { view, hand, picked, hinting } = scene;
  const { turn, offer, prospect } = view.table;
  const mayWin = view.prompt?.types.includes("win");
  if (offer && view.prompt) return { offered: offer.tile, text: onOffer(scene, view.prompt.types) };
  if (offer && scene.hasClaimed)
    return { offered: offer.tile, text: _("Your claim is sent. Waiting for the others.") };
  if (prospect)
    return described(
      scene,
      prospect,
      _("Waiting for"),
      _("{count} tiles from a win", { count: prospect.distance }),
    );
  if (!turn) return { text: "" };
  if (picked !== null) {
    const after = turn.prospects[hand[picked]];
    return described(
      scene,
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
 * @param {Scene} scene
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
 * @param {Scene} scene
 * @param {Prospect} prospect
 * @param {string} ifWaiting
 * @param {string} otherwise
 * @returns {Outlook}
 */
function described({ view: { table }, hand }, { waits }, ifWaiting, otherwise) {
  const laid = table.places.flatMap(({ sets }) => sets.flatMap(({ tiles }) => tiles));
  const seen = [...hand, ...laid, ...table.discards, table.offer?.tile];
  return {
    text: waits.length > 0 ? ifWaiting : otherwise,
    waits: waits.map((face) => [face, COPIES - seen.filter((one) => one === face).length]),
  };
}
