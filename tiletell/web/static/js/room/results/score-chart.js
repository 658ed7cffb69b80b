/** Running scores by round. Each line has its own dashes and marker, as well as its colour. */

import { svgElement } from "../../lib/dom.js";
import { _ } from "../../lib/translate.js";

/** @import { Standing } from "../../lib/api-types.js" */

const [WIDTH, HEIGHT] = [320, 150];
const [LEFT, RIGHT, TOP, BOTTOM] = [30, 308, 10, 128];
const ROUNDS_LABELLED = 10;
const COLOURS = ["#b5312a", "#1f6649", "#8a5a00", "#27508f", "#23201b"];
const DASHES = ["none", "7 3", "2 3", "9 3 2 3"];
const MARKERS = ["●", "■", "▲", "◆", "▼", "★"];

/** @param {Standing[]} standings */
export function chart(standings) {
  const lines = standings.map(({ points }) => runningTotals(points));
  const rounds = standings[0].points.length;
  const [low, high] = [Math.min(...lines.flat()), Math.max(1, ...lines.flat())];
  /** @param {number} round */
  const x = (round) => LEFT + (round / rounds) * (RIGHT - LEFT);
  /** @param {number} score */
  const y = (score) => BOTTOM - ((score - low) / (high - low)) * (BOTTOM - TOP);

  const levels = [...new Set([low, Math.round((low + high) / 2), high])].flatMap((score) => [
    svgElement("path", { class: "rule", d: `M${LEFT} ${y(score)}H${RIGHT}` }),
    svgElement("text", { x: LEFT - 16, y: y(score) }, String(score)),
  ]);
  const every = Math.ceil(rounds / ROUNDS_LABELLED);
  const labels = lines[0].map(
    (_score, round) =>
      round > 0 &&
      round % every === 0 &&
      svgElement("text", { x: x(round), y: HEIGHT - 6 }, `${round}`),
  );
  const drawn = lines.map((totals, place) =>
    line(
      place,
      totals.map((score, round) => [x(round), y(score)]),
    ),
  );
  const attributes = { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", class: "chart" };
  const label = _("Scores after each round");
  return svgElement(
    "svg",
    { ...attributes, "aria-label": label },
    ...levels,
    ...labels,
    ...drawn.reverse(),
  );
}

/**
 * A short length of a player's line, to stand beside their name.
 * @param {number} place
 */
export function swatch(place) {
  const attributes = { viewBox: "0 0 34 14", class: "chart swatch", "aria-hidden": true };
  return svgElement(
    "svg",
    attributes,
    line(place, [
      [0, 7],
      [27, 7],
    ]),
  );
}

/**
 * @param {number} place
 * @param {number[][]} points
 */
function line(place, points) {
  const marker = MARKERS[place % MARKERS.length];
  return svgElement(
    "g",
    { "--line-ink": COLOURS[place % COLOURS.length] },
    svgElement("polyline", {
      points: points.join(" "),
      "stroke-dasharray": DASHES[place % DASHES.length],
    }),
    ...points.slice(1).map(([x, y]) => svgElement("text", { x, y }, marker)),
  );
}

/** @param {(number | null)[]} points */
function runningTotals(points) {
  const totals = [0];
  for (const scored of points) totals.push(totals[totals.length - 1] + (scored ?? 0));
  return totals;
}
