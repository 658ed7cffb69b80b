/** The flowers and seasons. Each group has a frame of its own, since any two of a group match. */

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

/** @param {string} face */
export function bonus(face) {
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
