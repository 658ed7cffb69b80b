/** A room's results so far: standings, a chart, the table's favourite phrase and the replays. */

import { pictureButton } from "../../components/share-picture.js";
import { proposalDisplay } from "../../components/tiles.js";
import { call, errorMessage } from "../../lib/api.js";
import { element, find, redraw, svgElement } from "../../lib/dom.js";
import { addressOf } from "../../lib/host.js";
import { _, listOf } from "../../lib/translate.js";

/** @import { Standing, Standings } from "api-types" */

/**
 * @param {string} gallery
 * @param {import("api-types").View} view
 */
export async function drawStandings(gallery, { match, round }) {
  const before = match ? round - match.round : 0;
  const region = find("#standings");
  /** @param {string} text */
  const showText = (text) => redraw(region, text, () => [element("p", {}, text)]);
  try {
    /** @type {Standings} */
    const summary = await call(`/galleries/${gallery}/evening`);
    if (summary.rounds === 0) showText(_("No round has finished yet."));
    else redraw(region, [summary, before], () => sections(summary, gallery, before));
  } catch (failure) {
    showText(errorMessage(failure));
  }
}

/**
 * @param {Standings} summary
 * @param {string} gallery
 * @param {number} before How many rounds were played before this match.
 */
function sections(summary, gallery, before) {
  const { rounds, standings, cheers } = summary;
  const isLaterMatch = before > 0 && rounds > before;
  const favourite =
    !(isLaterMatch && (summary.favourite?.round ?? 0) <= before) && summary.favourite;
  const totals = isLaterMatch ? since(standings, before) : standings;
  const scope = isLaterMatch ? _("Totals of this match") : _("Totals of every round in this room");
  const numbers = Array.from({ length: rounds }, (_item, index) => index + 1);
  const title = _("The table's favourite");
  const credit = [summary.favourite?.name, cheers && _("Cheers: {count}", { count: cheers })];
  return [
    element("p", { class: "aside" }, scope),
    element("ol", { class: "players" }, ...totals.map(row)),
    chart(totals),
    favourite && element("h3", {}, title),
    favourite && proposalDisplay(favourite, true),
    favourite &&
      element(
        "div",
        { class: "credit" },
        element("p", {}, credit.filter(Boolean).join(" · ")),
        pictureButton({ ...favourite, title: `${title} · ${favourite.name}` }),
      ),
    element("h3", {}, _("Replays")),
    element("ul", { class: "replays" }, ...numbers.map((n) => replayRow(standings, gallery, n))),
  ];
}

/**
 * The standings of the rounds after the first few.
 * @param {Standing[]} standings
 * @param {number} skipped
 */
function since(standings, skipped) {
  return standings
    .map(({ name, points }) => ({ name, points: points.slice(skipped) }))
    .filter(({ points }) => points.some((scored) => scored !== null))
    .map((one) => ({ ...one, score: runningTotals(one.points).pop() ?? 0 }))
    .sort((a, b) => b.score - a.score);
}

/**
 * @param {Standing} standing
 * @param {number} place
 * @param {Standing[]} all
 */
function row({ name, score }, place, all) {
  const rank = 1 + all.filter((other) => other.score > score).length;
  return element(
    "li",
    {},
    element("span", { class: "avatar" }, String(rank)),
    element("span", { class: "name" }, name),
    swatch(place),
    element("span", { class: "score" }, String(score)),
  );
}

/**
 * The row also states the points that the chart shows.
 * @param {Standing[]} standings
 * @param {string} gallery
 * @param {number} number
 */
function replayRow(standings, gallery, number) {
  const scored = standings.flatMap(({ name, points }) => {
    const gained = points[number - 1];
    return gained ? [`${name} ${gained > 0 ? "+" : ""}${gained}`] : [];
  });
  const link = { class: "button", href: addressOf(`/w/${gallery}/${number}`) };
  return element(
    "li",
    {},
    element("a", link, _("Round {number}", { number })),
    element("span", { class: "aside" }, listOf(scored) || _("A draw")),
  );
}

const [WIDTH, HEIGHT] = [320, 150];
const [LEFT, RIGHT, TOP, BOTTOM] = [30, 308, 10, 128];
const ROUNDS_LABELLED = 10;
const COLOURS = ["#b5312a", "#1f6649", "#8a5a00", "#27508f", "#23201b"];
const DASHES = ["none", "7 3", "2 3", "9 3 2 3"];
const MARKERS = ["●", "■", "▲", "◆", "▼", "★"];

/** @param {Standing[]} standings */
function chart(standings) {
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
function swatch(place) {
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
