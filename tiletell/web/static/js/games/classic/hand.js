/** The player's concealed tiles, and the text that says how near they are to a win. */

import { nameOf } from "../../components/classic-tiles/names.js";
import { faceTile } from "../../components/classic-tiles/tiles.js";
import { element, find, redraw, redrawEach } from "../../lib/dom.js";
import { _, listOf } from "../../lib/translate.js";

/** @import { ClassicView, Context, Prospect } from "./types.js" */

/** @param {ClassicView} view */
export function handOf({ hand, table }) {
  const faces = hand ? hand.split(" ") : [];
  const drawn = faces.indexOf(table.turn?.drawn ?? "");
  return drawn < 0 ? faces : faces.concat(faces.splice(drawn, 1));
}

/**
 * An id that a tile keeps while it is held, so that it slides as the hand is sorted.
 * @param {string[]} hand
 * @param {number} place
 */
export function idOf(hand, place) {
  return `${hand[place]}-${hand.slice(0, place).filter((face) => face === hand[place]).length}`;
}

/** @param {Context} context */
export function drawHand({ view, hand, picked, pick, hinting }) {
  const { turn } = view.table;
  const spare = hinting && !view.prompt?.types.includes("win") ? spareTiles(view) : [];
  const held = hand.map((face, place) => ({
    face,
    id: idOf(hand, place),
    place,
    drawn: Boolean(turn?.drawn) && place === hand.length - 1,
    spare: spare.includes(face),
    picked: place === picked,
  }));
  redrawEach(find("#hand"), held, ({ face, id, place, ...marks }) =>
    faceTile(face, {
      class: Object.entries(marks)
        .flatMap(([mark, isOn]) => (isOn ? [mark] : []))
        .join(" "),
      "aria-pressed": String(marks.picked),
      "aria-label": listOf(
        [nameOf(face), marks.drawn && _("just drawn"), marks.spare && _("can be spared")].filter(
          (words) => words !== false,
        ),
      ),
      "data-key": id,
      "data-motion": id,
      "data-slides": "",
      "data-from": marks.drawn && "wall",
      click: () => pick(marks.picked ? null : place),
    }),
  );
}

/**
 * The discards that leave the hand nearest to a win.
 * @param {ClassicView} view
 */
function spareTiles({ table }) {
  const prospects = Object.entries(table.turn?.prospects ?? {});
  const nearest = Math.min(...prospects.map(([_face, { distance }]) => distance));
  return prospects.filter(([_face, { distance }]) => distance === nearest).map(([face]) => face);
}

/** @param {KeyboardEvent} event */
export function stepAlongHand({ key, target }) {
  const tiles = [...find("#hand").querySelectorAll("button")];
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
  const from = target instanceof HTMLButtonElement ? tiles.indexOf(target) : -1;
  if (step) tiles.at(from < 0 ? Math.min(step, 0) : (from + step) % tiles.length)?.focus();
}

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
