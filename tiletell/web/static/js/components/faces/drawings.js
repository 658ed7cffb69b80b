/** The 42 classic faces. Each is drawn once, and every tile that has it refers to that drawing. */

import { svgElement } from "../../lib/dom.js";
import { bonus } from "./bonuses.js";
import { BLUE, GREEN, INK, line, RED, writing } from "./shapes.js";
import { bamboo, characters, dots } from "./suits.js";

/** @type {Record<string, (number: number) => SVGElement[]>} */
const SUITS = { m: characters, p: dots, s: bamboo };

/** @type {Record<string, [character: string, colour: string]>} */
const WRITTEN = {
  E: ["東", INK],
  S: ["南", INK],
  W: ["西", INK],
  N: ["北", INK],
  C: ["中", RED],
  F: ["發", GREEN],
};

const drawings = document.body.appendChild(
  svgElement("svg", { class: "visually-hidden", "aria-hidden": true }),
);

/** @param {string} face */
export function picture(face) {
  const id = `face-${face}`;
  if (!document.getElementById(id))
    drawings.append(svgElement("g", { id, class: "face-drawing" }, ...draw(face)));
  return svgElement(
    "svg",
    { viewBox: "0 0 60 72", "aria-hidden": true },
    svgElement("use", { href: `#${id}` }),
  );
}

/** @param {string} face */
function draw(face) {
  if (face[1] in SUITS) return SUITS[face[1]](Number(face[0]));
  if (face in WRITTEN) return [writing(...WRITTEN[face], 48, 36)];
  return face === "P" ? whiteDragon() : bonus(face);
}

function whiteDragon() {
  return [
    line("M11 10h38v52H11z", BLUE, 3.4),
    line("M22 16h16l5 5v30l-5 5H22l-5-5V21z", BLUE, 1.6),
  ];
}
