/** A match: which round it is in, and the podium that it ends on. */

import { button } from "../../components/controls.js";
import { arrangePodium, pictureButton } from "../../components/share-picture.js";
import { proposalDisplay } from "../../components/tiles.js";
import { element, find, redraw } from "../../lib/dom.js";
import { countUp } from "../../lib/motion.js";
import { _, listOf } from "../../lib/translate.js";
import { avatar } from "../players.js";

/** @import { Match, View } from "api-types" */

const BEFORE_COUNTING = 500;

/** @param {View} view */
export function roundName({ match, round }) {
  return match
    ? _("Round {number} of {rounds}", { number: match.round, rounds: match.rounds })
    : _("Round {number}", { number: round });
}

/** @param {View} view */
export function isMatchOver({ match }) {
  return Boolean(match?.podium.length);
}

/** @param {View} view */
export function drawPodium(view) {
  const region = find("#podium");
  region.hidden = !isMatchOver(view);
  const { match } = view;
  if (match && !region.hidden) redraw(region, [view.round], () => sections(match));
}

/** @param {Match} match */
function sections({ podium, best }) {
  const { steps, others } = arrangePodium(podium);
  const names = listOf(podium.filter(({ place }) => place === 1).map(({ name }) => name));
  const title = _("The match goes to {names}", { names });
  const credit = best ? _("Best line of the match, by {name}", { name: best.name }) : "";
  const setup = document.querySelector("#setup");
  const parts = best ? [best.line] : [];
  return [
    element("h2", { tabindex: -1 }, title),
    element("ol", { class: "steps" }, ...steps.map(step)),
    others.length > 0 && element("ol", { class: "also-ran" }, ...others.map(alsoRan)),
    best && element("h3", {}, credit),
    best && proposalDisplay({ parts, note: "" }),
    element(
      "div",
      { class: "button-row" },
      pictureButton({ title, podium, parts, note: credit }),
      setup && button({ key: "setup", label: _("Next match…"), run: () => setup.scrollIntoView() }),
    ),
  ];
}

/** @param {Match["podium"][number]} placing */
function step({ place, name, score }) {
  return element(
    "li",
    { "data-place": place },
    avatar(name),
    element("span", { class: "name" }, name),
    countUp(element("b", { class: "counted" }, String(score)), score, BEFORE_COUNTING),
    element("span", { class: "step" }, String(place)),
  );
}

/** @param {Match["podium"][number]} placing */
function alsoRan({ place, name, score }) {
  return element("li", { class: "tag" }, `${place}. ${name} · ${score}`);
}
