/** The colours and SVG shapes that the faces are drawn with. A face is 60 wide and 72 high. */

import { svgElement } from "../../lib/dom.js";

export const BLUE = "#1d4b8f";
export const GREEN = "#1b7245";
export const RED = "#b5312a";
export const AMBER = "#c27a12";
export const INK = "#23201b";
export const IVORY = "#fbf7ea";

/**
 * @param {string} d
 * @param {string} stroke
 */
export function line(d, stroke, width = 2) {
  const ends = { "stroke-linecap": "round", "stroke-linejoin": "round" };
  return svgElement("path", { d, stroke, fill: "none", "stroke-width": width, ...ends });
}

/**
 * @param {string} d
 * @param {string} fill
 */
export function patch(d, fill) {
  return svgElement("path", { d, fill });
}

/**
 * @param {number} r
 * @param {string} fill
 */
export function disc(r, fill, cx = 0, cy = 0) {
  return svgElement("circle", { cx, cy, r, fill });
}

/**
 * @param {string} character
 * @param {string} fill
 * @param {number} size
 * @param {number} y Of its middle.
 */
export function writing(character, fill, size, y, x = 30) {
  // Fonts disagree about their middles, but not about their baselines.
  return svgElement("text", { x, y: y + size * 0.36, fill, "font-size": size }, character);
}

/**
 * @param {string} transform
 * @param {...SVGElement} parts
 */
export function placed(transform, ...parts) {
  return svgElement("g", { transform }, ...parts);
}

/**
 * Copies of a part, evenly turned about the origin.
 * @param {number} count
 * @param {() => SVGElement} part
 */
export function around(count, part) {
  return Array.from({ length: count }, (_item, n) =>
    placed(`rotate(${(n * 360) / count})`, part()),
  );
}
