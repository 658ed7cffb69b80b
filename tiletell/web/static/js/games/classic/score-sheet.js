/** One player's score sheet: each set, bonus and double, and what they come to. */

import { faceRow, faceTile } from "../../components/classic-tiles/tiles.js";
import { element } from "../../lib/dom.js";
import { _ } from "../../lib/translate.js";
import { setRow } from "./places.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Line, Sheet } from "./types.js" */

/** Why a set is worth what it is. @type {Record<string, string>} */
const RANKS = {
  minor: _("a 2 to 8"),
  major: _("a 1, 9, wind or dragon"),
  suit: _("suit tiles"),
  honour: _("winds or dragons"),
  dragons: _("dragons"),
  own_wind: _("own wind"),
  prevailing_wind: _("the round's wind"),
  both_winds: _("own wind and the round's"),
};

/** Scores for the hand as a whole. @type {Record<string, string>} */
const HAND_SCORES = {
  win: _("Winning"),
  drawn: _("Drew the winning tile"),
  only_tile: _("No other tile could win"),
  replacement: _("Won with a replacement tile"),
  worthless: _("No points in the sets or the pair"),
  bonuses: _("Flowers and seasons, 4 each"),
  least: _("A win is worth at least 2"),
  last_tile: _("Won with the last tile"),
  no_chows: _("No chows"),
  all_major: _("Only 1s, 9s, winds and dragons"),
  one_suit_with_honours: _("One suit with winds or dragons"),
  one_suit: _("One suit alone"),
  little_dragons: _("Two dragon sets and a pair of the third"),
};

/**
 * @param {Sheet} sheet
 * @param {string[]} bonuses
 * @param {boolean} isScored
 */
export function sheetLines({ points, doubles, spare, score }, bonuses, isScored) {
  const sum = points.reduce((total, { worth }) => total + worth, 0);
  const unscored = points.some(({ code }) => code === "bonuses") ? spare : [...spare, ...bonuses];
  const factors = [sum, ...doubles.map(({ worth }) => 2 ** worth)].join(" × ");
  const rows = [
    ...points.map((line) =>
      row(
        line.set ? setRow(line.set) : line.code === "bonuses" && faceRow(bonuses),
        reasonFor(line),
        String(line.worth),
      ),
    ),
    unscored.length > 0 &&
      row(faceRow(unscored), isScored ? _("Other tiles") : "", isScored ? "0" : "", "unscored"),
    ...doubles.map((line) =>
      row(
        line.set && faceTile(line.set.tiles[0]),
        line.set ? _("Doubled for {rank}", { rank: RANKS[line.code] }) : HAND_SCORES[line.code],
        `×${2 ** line.worth}`,
        "double",
      ),
    ),
    isScored &&
      row(
        null,
        doubles.length > 0 ? _("Score: {sum}", { sum: factors }) : _("Score"),
        String(score),
        "total",
      ),
  ];
  return element("ul", { class: "lines" }, ...rows);
}

/**
 * @param {Child} tiles
 * @param {string} reason
 * @param {string} worth
 */
function row(tiles, reason, worth, look = "") {
  return element(
    "li",
    { class: look },
    tiles,
    element("span", { class: "why" }, reason),
    element("b", {}, worth),
  );
}

/** @param {Line} line */
function reasonFor({ code, set }) {
  if (!set) return HAND_SCORES[code];
  const kind = {
    pair: _("A pair"),
    chow: _("A chow"),
    pung: set.exposed ? _("Exposed pung") : _("Concealed pung"),
    kong: set.exposed ? _("Exposed kong") : _("Concealed kong"),
  }[set.kind];
  return code in RANKS ? _("{kind}: {rank}", { kind, rank: RANKS[code] }) : kind;
}
