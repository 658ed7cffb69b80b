/** A room's results so far: standings, a chart, the table's favourite phrase and the replays. */

import { pictureButton } from "../../components/picture-dialog.js";
import { proposalDisplay } from "../../components/tiles.js";
import { call, errorMessage } from "../../lib/api.js";
import { element, find, redraw } from "../../lib/dom.js";
import { _, listOf } from "../../lib/translate.js";
import { chart, swatch } from "./score-chart.js";

/** @import { Standing, Standings } from "../../lib/api-types.js" */

/** @param {import("../seat.js").Seat} seat */
export function setUpStandingsDialog(seat) {
  find("#standings-dialog").addEventListener("open", () => drawStandings(seat.gallery));
}

/** @param {string} gallery */
export async function drawStandings(gallery) {
  const region = find("#standings");
  /** @param {string} text */
  const showText = (text) => redraw(region, text, () => [element("p", {}, text)]);
  try {
    /** @type {Standings} */
    const summary = await call(`/galleries/${gallery}/evening`);
    if (summary.rounds === 0) showText(_("No round has finished yet."));
    else redraw(region, summary, () => sections(summary, gallery));
  } catch (failure) {
    showText(errorMessage(failure));
  }
}

/**
 * @param {Standings} summary
 * @param {string} gallery
 */
function sections({ rounds, standings, favourite, cheers }, gallery) {
  const numbers = Array.from({ length: rounds }, (_item, index) => index + 1);
  const title = _("The table's favourite");
  const credit = [favourite?.name, cheers && _("Cheers: {count}", { count: cheers })];
  return [
    element("p", { class: "aside" }, _("Totals of every round in this room")),
    element("ol", { class: "players" }, ...standings.map(row)),
    chart(standings),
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
  const link = { class: "button", href: `/w/${gallery}/${number}` };
  return element(
    "li",
    {},
    element("a", link, _("Round {number}", { number })),
    element("span", { class: "aside" }, listOf(scored) || _("A draw")),
  );
}
