/** The end of a round: the best line, the winning hand under its seal, then every hand and every point. */

import { pictureButton } from "../../components/share-picture.js";
import { looseRow, looseTile, proposalDisplay, reveal, tileRow } from "../../components/tiles.js";
import { hearingLine } from "../../components/verdicts.js";
import { call } from "../../lib/api.js";
import { inScript } from "../../lib/chinese-script.js";
import { element, redraw } from "../../lib/dom.js";
import { countUp } from "../../lib/motion.js";
import { _ } from "../../lib/translate.js";
import { avatar } from "../../room/players.js";
import { roundName } from "../../room/results/podium.js";
import { resultButtons } from "../../room/results/result-buttons.js";
import { earlyDrawLine, incidentLine } from "../../room/table/incidents.js";
import { mostPicked, pickedBy } from "./party/picking.js";
import { decisionVotes } from "./votes.js";

/** @import { Idea, PickedLine, Result, Score, WordView } from "./types.js" */

/**
 * @param {WordView} view
 * @param {HTMLElement} region
 * @param {string} gallery The room's key, if there is a room.
 */
export function drawResult(view, region, gallery) {
  const { result } = view.table;
  if (!result) return;
  const [show, buttons, details] = ["show", "buttons", "details"].map(
    (part) =>
      region.querySelector(`.${part}`) ??
      region.appendChild(element("div", { class: `${part} stack` })),
  );
  // The room's key may come later, and must not start the show again.
  redraw(show, view.round, () => sections(view, result));
  redraw(buttons, [view.round, gallery], () => [
    gallery && resultButtons(view, gallery, winPictureButton(view)),
    view.practice && view.code && missedSection(view),
  ]);
  redraw(details, view.round, () => [
    element(
      "ul",
      { class: "sheets" },
      ...byPoints(result).map((seat) => sheet(view, result, seat)),
    ),
  ]);
}

/** @param {Result} result */
function byPoints({ points }) {
  return [...points.keys()].sort((a, b) => points[b] - points[a]);
}

/**
 * The most picked line, or else the win, is turned over tile by tile. Then the points count up.
 * @param {WordView} view
 * @param {Result} result
 */
function sections(view, result) {
  const { win, decision } = view.table;
  const hand = winningHand(view);
  const won = hand && proposalDisplay(hand, true);
  const best = mostPicked(result.picks).map((picked) => bestLine(view, picked));
  const shown = best.length > 0 ? best.map(({ line }) => line) : [won];
  const revealed = shown.reduce((delay, one) => (one ? reveal(one, delay) : delay), 0);
  const isLastRuling = win && win.number === decision?.number;
  const seats = byPoints(result);
  const gains =
    result.points.some(Boolean) &&
    element("ul", { class: "gains" }, ...seats.map((seat) => gain(view, result, seat, revealed)));
  return [
    view.match && element("p", { class: "aside" }, roundName(view)),
    ...best.map(({ section }) => section),
    best.length > 0 && gains,
    element("h2", { tabindex: -1 }, headline(view, result)),
    view.incident?.kind === "robbed" && element("p", { class: "reason" }, incidentLine(view)),
    won,
    best.length === 0 && gains,
    isLastRuling && !view.practice && view.hearing?.accepted && hearingLine(view.hearing),
    win && decisionVotes(view, win),
  ];
}

/**
 * @param {WordView} view
 * @param {PickedLine} picked
 */
function bestLine(view, picked) {
  const line = proposalDisplay({ parts: [picked.line], note: "" });
  const section = element(
    "section",
    { class: "best-line" },
    element("h3", {}, _("Best line, by {name}", { name: view.dealt[picked.line.seat].name })),
    line,
    element("p", { class: "aside" }, pickedBy(view, picked)),
  );
  return { line, section };
}

/**
 * All ten slots, and not only what the last ruling added.
 * @param {WordView} view
 */
export function winningParts({ table: { win, places } }) {
  if (!win) return [];
  return win.proposal.sentence ? win.proposal.parts : places[win.proposal.seat].groups;
}

/** @param {WordView} view */
function winningHand(view) {
  const proposal = view.table.win?.proposal;
  if (!proposal) return null;
  const title = _("{name} wins!", { name: view.dealt[proposal.seat].name });
  return { title, parts: winningParts(view), note: proposal.note };
}

/** @param {WordView} view */
export function winPictureButton(view) {
  const hand = winningHand(view);
  return hand && pictureButton(hand);
}

/**
 * @param {WordView} view
 * @param {Result} result
 */
export function headline(view, { winner, abandoned }) {
  if (abandoned) return earlyDrawLine(view, _("A draw: the round was ended"));
  if (winner === null) return _("A draw: the wall ran out");
  if (winner === view.table.seat) return _("You win!");
  return _("{name} wins!", { name: view.dealt[winner].name });
}

/**
 * @param {WordView} view
 * @param {Result} result
 * @param {number} seat
 * @param {number} delay Before the points count up, in milliseconds.
 */
function gain(view, result, seat, delay) {
  const points = result.points[seat];
  const scored = countUp(element("span", { class: "counted" }, String(points)), points, delay);
  const name = element("span", { class: "name" }, view.dealt[seat].name);
  return element("li", {}, element("b", {}, "+", scored), name);
}

/**
 * @param {WordView} view
 * @param {Result} result
 * @param {number} seat
 */
function sheet(view, result, seat) {
  const refused = refusedLastCall(view, seat);
  const { name } = view.dealt[seat];
  const hand = result.hands[seat];
  const groups = seat === result.winner ? [] : view.table.places[seat].groups;
  return element(
    "li",
    {},
    element(
      "header",
      {},
      avatar(name),
      element("span", { class: "name" }, name),
      element("span", { class: "score" }, `+${result.points[seat]}`),
    ),
    element(
      "div",
      { class: "parts" },
      ...groups.map((group) => tileRow(group)),
      hand &&
        looseRow(
          inScript(hand),
          { class: "tiles unplayed" },
          [...hand].map((face) => looseTile(face)),
        ),
    ),
    element(
      "p",
      { class: "votes" },
      ...result.sheets[seat].map((score) => element("span", { class: "tag" }, scoreLine(score))),
      refused && element("span", { class: "tag warning" }, `${_("Rejected")}: ${refused}`),
    ),
  );
}

/**
 * The round's last ruling has no time for a seal of its own.
 * @param {WordView} view
 * @param {number} seat
 */
function refusedLastCall({ table: { win, decision } }, seat) {
  const isRefused = win && decision && !decision.accepted && decision.proposal.seat === seat;
  return isRefused && inScript(decision.proposal.parts[0].meaning);
}

/** @param {Score} score */
function scoreLine({ kind, points, meaning }) {
  /** @type {Record<string, string>} */
  const names = {
    peng: _("Peng"),
    gang: _("Gang"),
    sentence: _("Sentence"),
    win: _("Win"),
    self_drawn: _("Self-drawn"),
    best_line: `★ ${inScript(meaning)}`,
    target: _("Target word {phrase}", { phrase: meaning }),
  };
  return `${names[kind] ?? inScript(meaning)}\u00a0+${points}`;
}

/** @param {WordView} view */
function missedSection({ code, round }) {
  const section = element("section", { class: "missed", hidden: true });
  // If the request fails, the result is shown without this section.
  call(`/rooms/${code}/rounds/${round}/missed`).then(
    ({ idea }) => idea && fill(section, idea),
    () => {},
  );
  return section;
}

/**
 * @param {HTMLElement} section
 * @param {Idea} idea
 */
function fill(section, { parts, wins, claimed }) {
  const onOwnTurn = wins ? _("You could have won with") : _("You could have laid");
  const details = { tile: claimed ?? "" };
  const byClaim = wins
    ? _("By claiming {tile}, you could have won with", details)
    : _("By claiming {tile}, you could have laid", details);
  section.append(
    element("p", { class: "aside" }, claimed ? byClaim : onOwnTurn),
    element("div", { class: "parts" }, ...parts.map((part) => tileRow(part))),
  );
  section.hidden = false;
}
