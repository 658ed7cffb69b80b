/** What classic mah-jong shows at each seat, and in the middle of the table. */

import { namesOf } from "../../components/classic-tiles/names.js";
import { faceRow } from "../../components/classic-tiles/tiles.js";
import { element, find, redraw, svgElement } from "../../lib/dom.js";
import { _, listOf } from "../../lib/translate.js";
import { tag } from "../../room/players.js";
import { WINDS } from "./terms.js";

/** @import { ClassicView, TileSet } from "./types.js" */

/** For each face of a die, the squares of a three-by-three grid that have a pip. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

/** @type {import("../../room/table/felt.js").Places} */
export const PLACES = {
  activeSeat: ({ table }) => table.turn?.seat ?? null,
  score: ({ table }, seat) => table.places[seat].total,
  badge: ({ table }, seat) =>
    tag(WINDS[table.places[seat].wind], seat === table.dealer ? "wind east" : "wind"),
  laid,
};

/**
 * @param {ClassicView} view
 * @param {number} seat
 */
function laid({ table }, seat) {
  const { sets, bonuses } = table.places[seat];
  const arriving = (/** @type {number} */ number) => ({
    "data-motion": `laid-${seat}-${number}`,
    "data-from": "offer",
  });
  return [
    ...sets.map((set, number) => setRow(set, arriving(number))),
    bonuses.length > 0 && faceRow(bonuses, { class: "tiles bonuses" }),
  ];
}

/**
 * A concealed kong lies with its ends face down.
 * @param {TileSet} set
 * @param {Record<string, string>} [attributes]
 */
export function setRow({ kind, tiles, exposed }, attributes = {}) {
  if (exposed || kind !== "kong") return faceRow(tiles, attributes);
  const label = `${_("Concealed kong")}: ${namesOf(tiles)}`;
  return faceRow(tiles, { ...attributes, class: "tiles face-down-ends", "aria-label": label });
}

/** @param {ClassicView} view */
export function drawPoolTitle({ table }) {
  const { prevailing, deal, dice } = table;
  const round = _("{wind} round", { wind: WINDS[prevailing] });
  const title = `${round} · ${_("Deal {number}", { number: deal })}`;
  const label = _("The dice that broke the wall: {dice}", { dice: listOf(dice.map(String)) });
  redraw(find("#pool-title"), [title, dice], () => [
    title,
    element(
      "span",
      { class: "dice", role: "img", "aria-label": label, title: label },
      ...dice.map(die),
    ),
  ]);
}

/** @param {number} number */
function die(number) {
  const pips = [...PIPS[number - 1]].map(Number).map((square) =>
    svgElement("circle", {
      cx: 4 + 4 * (square % 3),
      cy: 4 + 4 * Math.floor(square / 3),
      r: 1.6,
    }),
  );
  return svgElement("svg", { viewBox: "0 0 16 16" }, ...pips);
}

/** Tile widths in pixels, and a tile's height with its thickness, in widths. */
const [NARROWEST, WIDEST] = [18, 40];
const TILE_HEIGHT = 1.28;

/** Gives the styles `--fitted`: the widest tile at which every discard shows. */
export function fitDiscards() {
  const region = find("#discards");
  let space = { width: 0, height: 0, gap: 0 };

  function fit() {
    const { width, height, gap } = space;
    let tile = WIDEST;
    for (; tile > NARROWEST; tile -= 1) {
      const rows = Math.ceil(region.childElementCount / Math.floor((width + gap) / (tile + gap)));
      if (rows * (tile * TILE_HEIGHT + gap) - gap <= height) break;
    }
    region.style.setProperty("--fitted", `${tile}px`);
  }

  new MutationObserver(fit).observe(region, { childList: true });
  new ResizeObserver(([{ contentRect }]) => {
    const { width, height } = contentRect;
    space = { width, height, gap: Number.parseFloat(getComputedStyle(region).rowGap) };
    fit();
  }).observe(region);
}
