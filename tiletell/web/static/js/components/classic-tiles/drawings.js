/** The 42 classic faces in SVG. A face is 60 wide and 72 high. */

import { svgElement } from "../../lib/dom.js";

const BLUE = "#1d4b8f";
const GREEN = "#1b7245";
const RED = "#b5312a";
const AMBER = "#c27a12";
const INK = "#23201b";
const IVORY = "#fbf7ea";

/**
 * @param {string} d
 * @param {string} stroke
 */
function line(d, stroke, width = 2) {
  const ends = { "stroke-linecap": "round", "stroke-linejoin": "round" };
  return svgElement("path", { d, stroke, fill: "none", "stroke-width": width, ...ends });
}

/**
 * @param {string} d
 * @param {string} fill
 */
function patch(d, fill) {
  return svgElement("path", { d, fill });
}

/**
 * @param {number} r
 * @param {string} fill
 */
function disc(r, fill, cx = 0, cy = 0) {
  return svgElement("circle", { cx, cy, r, fill });
}

/**
 * @param {string} character
 * @param {string} fill
 * @param {number} size
 * @param {number} y Of its middle.
 */
function writing(character, fill, size, y, x = 30) {
  // Fonts disagree about their middles, but not about their baselines.
  return svgElement("text", { x, y: y + size * 0.36, fill, "font-size": size }, character);
}

/**
 * @param {string} transform
 * @param {...SVGElement} parts
 */
function placed(transform, ...parts) {
  return svgElement("g", { transform }, ...parts);
}

/**
 * Copies of a part, evenly turned about the origin.
 * @param {number} count
 * @param {() => SVGElement} part
 */
function around(count, part) {
  return Array.from({ length: count }, (_item, n) =>
    placed(`rotate(${(n * 360) / count})`, part()),
  );
}

/** @typedef {[x: number, y: number, colour: string, tilt?: number]} Spot */

export const NUMERALS = "一二三四五六七八九";

/**
 * @param {number[]} across
 * @param {number[]} down
 * @param {string} colour
 * @returns {Spot[]}
 */
function grid(across, down, colour) {
  return down.flatMap((y) => across.map((x) => /** @type {Spot} */ ([x, y, colour])));
}

/** From two up: the radius, and where the dots go. @type {[number, Spot[]][]} */
// biome-ignore format: a face a line
const DOTS = [
  [13, [[30, 21, GREEN], [30, 51, BLUE]]],
  [10.5, [[15, 16, BLUE], [30, 36, RED], [45, 56, GREEN]]],
  [11, [[17, 21, BLUE], [43, 21, GREEN], [17, 51, GREEN], [43, 51, BLUE]]],
  [10, [[15, 16, BLUE], [45, 16, GREEN], [30, 36, RED], [15, 56, GREEN], [45, 56, BLUE]]],
  [9, [...grid([19, 41], [14], GREEN), ...grid([19, 41], [39, 58], RED)]],
  [7.6, [[13, 11, GREEN], [30, 18, GREEN], [47, 25, GREEN], ...grid([20, 40], [44, 61], RED)]],
  [7.6, grid([20, 40], [11.5, 27.8, 44.2, 60.5], BLUE)],
  [8.2, [BLUE, RED, GREEN].flatMap((colour, row) => grid([12.5, 30, 47.5], [15 + 21 * row], colour))],
];

/** From two up: half a stick's length, and where the sticks go. @type {[number, Spot[]][]} */
// biome-ignore format: a face a line
const STICKS = [
  [12.5, [[30, 20, GREEN], [30, 52, BLUE]]],
  [12.5, [[30, 20, GREEN], ...grid([17, 43], [52], BLUE)]],
  [12.5, [[18, 20, BLUE], [42, 20, GREEN], [18, 52, GREEN], [42, 52, BLUE]]],
  [12.5, [[13, 20, GREEN], [47, 20, BLUE], [30, 36, RED], [13, 52, BLUE], [47, 52, GREEN]]],
  [12.5, [...grid([14, 30, 46], [20], GREEN), ...grid([14, 30, 46], [52], BLUE)]],
  [8, [[30, 14, RED], ...grid([14, 46], [36, 58], GREEN), ...grid([30], [36, 58], BLUE)]],
  [12.5, [
    ...grid([9, 51], [20], GREEN), [22.5, 20, GREEN, 28], [37.5, 20, GREEN, -28],
    ...grid([9, 51], [52], BLUE), [22.5, 52, BLUE, -28], [37.5, 52, BLUE, 28],
  ]],
  [8, [BLUE, RED, GREEN].flatMap((colour, column) => grid([14 + 16 * column], [14, 36, 58], colour))],
];

/** @param {number} number */
function characters(number) {
  return [writing(NUMERALS[number - 1], INK, 29, 19), writing("萬", RED, 33, 50)];
}

/** @param {number} number */
function dots(number) {
  if (number === 1) return [rosette()];
  const [radius, spots] = DOTS[number - 2];
  return spots.map(([x, y, colour]) =>
    placed(
      `translate(${x} ${y}) scale(${radius / 10})`,
      disc(10, colour),
      disc(7, IVORY),
      disc(5.4, colour),
      disc(1.7, IVORY),
    ),
  );
}

/** @param {number} number */
function bamboo(number) {
  if (number === 1) return bird();
  const [half, spots] = STICKS[number - 2];
  return spots.map(([x, y, colour, tilt = 0]) =>
    placed(
      `translate(${x} ${y}) rotate(${tilt})`,
      line(`M0 ${1 - half}V${half - 1}`, colour, 6),
      line(`M-3 ${-half}h6M-3 0h6M-3 ${half}h6`, colour, 3.4),
      line(`M0 ${2.5 - half}V-2.5M0 2.5V${half - 2.5}`, IVORY, 1.2),
    ),
  );
}

function rosette() {
  return placed(
    "translate(30 36)",
    disc(25, GREEN),
    ...around(14, () => disc(2.7, IVORY, 0, -20)),
    disc(15.5, IVORY),
    disc(13.5, BLUE),
    disc(11.5, IVORY),
    ...around(6, () => disc(3.6, RED, 0, -6.4)),
    disc(2.4, AMBER),
  );
}

function bird() {
  return [
    line("M6 50l30-3", GREEN, 3.4),
    line("M12 46.5v6M30 44.5v6", GREEN, 1.8),
    line("M35 39q3 15-3 27", BLUE, 3.2),
    line("M37 38q8 12 6 26", RED, 3.2),
    line("M38 36q13 7 15 21", BLUE, 3.2),
    ...[disc(3, GREEN, 32, 66), disc(3, GREEN, 43, 64), disc(3, GREEN, 53, 57)],
    line("M21 39l-1 8M27 40v7", AMBER, 1.8),
    patch("M13 17a7.5 7.5 0 0 1 15-1c1 5 12 7 15 23-14 7-36 0-30-22z", GREEN),
    patch("M23 24c9-3 19 4 25 13-12 1-23-2-25-13z", BLUE),
    line("M28 28l10 6", IVORY, 1.2),
    patch("M14 13l-9 4 9 3z", RED),
    line("M21 9l1-5M24 10l4-5M26 12l6-3", RED, 1.8),
    disc(2.5, IVORY, 19, 15.5),
    disc(1.3, INK, 18.6, 15.5),
  ];
}

const PINK = "#d2566e";
const LEAF = "M0 0q7-5 20 0q-13 5-20 0z";

/**
 * @param {number} x
 * @param {number} y
 */
function blossom(x, y) {
  return placed(
    `translate(${x} ${y})`,
    ...around(5, () => disc(3.5, PINK, 0, -4.6)),
    disc(2.2, IVORY),
  );
}

/** About the origin, within 20 of it. @type {Record<string, [string, () => SVGElement[]]>} */
const PICTURES = {
  f1: ["梅", () => [line("M-18 15l12-9 4-11M-6 6l17-2 7-9", INK), blossom(-7, -7), blossom(9, 6)]],
  f2: [
    "蘭",
    () => [
      line("M0 15q-3-20-19-19M0 15q-6-8-17-6M0 15q5-15 19-13M0 15q-2-14 4-22", GREEN, 2.2),
      placed("translate(6 -8)", ...around(3, () => patch("M0 0q-6-5 0-10q6 5 0 10z", PINK))),
    ],
  ],
  f3: [
    "竹",
    () => [
      line("M-9-15v7M-9-3v7M-9 9v7", GREEN, 4.4),
      ...[-30, 5, 42].map((tilt) => placed(`translate(-4 -5) rotate(${tilt})`, patch(LEAF, GREEN))),
    ],
  ],
  f4: [
    "菊",
    () => [
      ...[25, 155].map((tilt) => placed(`translate(0 7) rotate(${tilt})`, patch(LEAF, GREEN))),
      placed("translate(0 -2)", ...around(14, () => line("M0-6v-7", AMBER, 3)), disc(3.8, RED)),
    ],
  ],
  j1: [
    "春",
    () => [
      line("M-12 15h24M0 15V0", GREEN, 2.4),
      ...[-40, -150].map((tilt) => placed(`rotate(${tilt}) scale(1 1.9)`, patch(LEAF, GREEN))),
    ],
  ],
  j2: ["夏", () => [disc(8, RED), ...around(10, () => line("M0-11.5v-4", AMBER, 2.4))]],
  j3: [
    "秋",
    () => [
      ...[-10, -50, -90, -130, -170].map((tilt) =>
        placed(`translate(0 5) rotate(${tilt}) scale(0.95 1.7)`, patch(LEAF, AMBER)),
      ),
      line("M0-5v14l3 6", RED, 1.6),
    ],
  ],
  j4: ["冬", () => around(6, () => line("M0 0v-15M-4-13l4 4 4-4", BLUE, 1.8))],
};

/** @param {string} face A flower or season. Each group has its own frame, since any two match. */
function bonus(face) {
  const [character, picture] = PICTURES[face];
  const isFlower = face[0] === "f";
  const frame = isFlower
    ? line("M17 4h26q13 0 13 13v38q0 13-13 13H17Q4 68 4 55V17Q4 4 17 4z", PINK, 1.8)
    : line("M4 14V4h10M46 4h10v10M56 58v10H46M14 68H4V58", BLUE, 2.8);
  return [
    frame,
    writing(character, isFlower ? RED : BLUE, 23, 18.5),
    placed("translate(30 48.5)", ...picture()),
  ];
}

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
  svgElement("svg", { class: "sr-only", "aria-hidden": true }),
);

/** @param {string} face */
export function faceSvg(face) {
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
