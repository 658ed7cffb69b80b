/** The end of a round: the winning hand under its seal, then every hand and every point. */

import { pictureButton } from "../../components/share-picture.js";
import { proposalDisplay, tileRow } from "../../components/tiles.js";
import { hearingLine } from "../../components/verdicts.js";
import { call } from "../../lib/api.js";
import { inScript } from "../../lib/chinese-script.js";
import { element, redraw } from "../../lib/dom.js";
import { _ } from "../../lib/translate.js";
import { avatar } from "../../room/players.js";
import { resultButtons } from "../../room/result-buttons.js";
import { earlyDrawLine, incidentLine } from "../../room/table/incidents.js";
import { decisionVotes } from "./votes.js";

/** @import { Idea, Result, Score, WordView } from "./types.js" */

/**
 * @param {WordView} view
 * @param {HTMLElement} region
 * @param {string} gallery The room's key, if there is a room.
 */
export function drawResult(view, region, gallery) {
  const { result, decision } = view.table;
  if (!result) return;
  const winningRuling = result.winner !== null && decision;
  const hand = winningHand(view);
  const seats = [...view.dealt.keys()].sort((a, b) => result.points[b] - result.points[a]);
  redraw(region, [view.round, gallery], () => [
    element("h2", { tabindex: -1 }, headline(view, result)),
    view.incident?.kind === "robbed" && element("p", { class: "reason" }, incidentLine(view)),
    hand && proposalDisplay(hand, true),
    winningRuling && !view.practice && view.hearing?.accepted && hearingLine(view.hearing),
    winningRuling && decisionVotes(view, winningRuling),
    gallery && resultButtons(view, gallery, winPictureButton(view)),
    view.practice && view.code && missedSection(view),
    element("ul", { class: "sheets" }, ...seats.map((seat) => sheet(view, result, seat))),
  ]);
}

/**
 * All ten slots, and not only what the last ruling added.
 * @param {WordView} view
 */
function winningHand({ table, dealt }) {
  const winner = table.result?.winner ?? null;
  if (winner === null || !table.decision) return null;
  const { parts, note, sentence } = table.decision.proposal;
  const title = _("{name} wins!", { name: dealt[winner].name });
  return { title, parts: sentence ? parts : table.places[winner].groups, note };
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
 */
function sheet(view, result, seat) {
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
      hand && tileRow({ tiles: hand, meaning: hand }, { class: "tiles unplayed" }),
    ),
    element("p", { class: "aside" }, result.sheets[seat].map(scoreLine).join(" · ")),
  );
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
