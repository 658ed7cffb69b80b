/** The three suits: characters, dots and bamboo. */

import {
  AMBER,
  around,
  BLUE,
  disc,
  GREEN,
  INK,
  IVORY,
  line,
  patch,
  placed,
  RED,
  writing,
} from "./shapes.js";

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
export function characters(number) {
  return [writing(NUMERALS[number - 1], INK, 29, 19), writing("萬", RED, 33, 50)];
}

/** @param {number} number */
export function dots(number) {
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
export function bamboo(number) {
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
