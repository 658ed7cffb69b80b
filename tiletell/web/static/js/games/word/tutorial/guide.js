/** The tutorial's steps. It shows the text of each, and highlights the next thing to tap. */

import { element, find, findAll, redraw } from "../../../lib/dom.js";
import { _ } from "../../../lib/translate.js";

/** @import { Message } from "../../../room/types.js" */
/** @import { Draft } from "../tray/draft.js" */
/** @import { TutorialSeat } from "./tutorial-seat.js" */
/** @import { Part } from "api-types" */

/** The steps whose tiles have once been in the tray. @type {Set<number>} */
const tried = new Set();

/**
 * @param {TutorialSeat} seat
 * @param {Draft} draft
 */
export function drawGuide({ awaited, movesMade }, draft) {
  if (!awaited) {
    showText(movesMade, STEPS[movesMade - 1].after);
    highlight(null);
    return;
  }
  const { ask, tiles = "", act } = STEPS[movesMade];
  const isComposed = !tiles || (draft.parts.length === 1 && draft.parts[0].tiles === tiles);
  if (isComposed) tried.add(movesMade);
  const isReady = isComposed || (awaited.type === "discard" && tried.has(movesMade));
  showText(movesMade + 1, (!isReady && ask) || act);
  highlight(isReady ? selectorForMove(awaited, draft) : selectorForTiles(tiles, draft));
}

export function showClosingText() {
  showText(STEPS.length, CLOSING_TEXT);
}

/**
 * @param {number} step
 * @param {string} text
 */
function showText(step, text) {
  redraw(find("#guide"), [step, text], () => [
    element("b", {}, `${step}/${STEPS.length}`),
    element("p", {}, text),
  ]);
}

/** @param {string | null} selector */
function highlight(selector) {
  const targets = selector ? findAll(selector) : [];
  for (const node of findAll(".next-tap"))
    node.classList.toggle("next-tap", targets.includes(node));
  for (const node of targets) node.classList.add("next-tap");
}

/** @param {string} key */
const control = (key) => `#moves [data-key="${key}"]`;

/**
 * @param {Draft} draft
 * @param {string} face
 */
function place(draft, face) {
  const held = draft.available.find(({ tile }) => tile === face);
  return `[data-piece="${held?.id}"] .tile, #hand [data-key="${held?.id}"]:not(.empty)`;
}

/**
 * @param {string} tiles
 * @param {Draft} draft
 */
function selectorForTiles(tiles, draft) {
  const laidOut = draft.parts.map((part) => part.tiles).join(" ");
  if (draft.picking) return control("pick");
  return tiles.startsWith(laidOut) ? place(draft, tiles[laidOut.length]) : control("clear");
}

/**
 * @param {Message} move
 * @param {Draft} draft
 */
function selectorForMove({ type, tile, phrases }, draft) {
  if (type === "vote") return '#ruling-votes :is([data-key="yes"], [data-key="no"])';
  if (type === "peng") return control("peng");
  if (type === "discard") return selectorForDiscard(String(tile), draft);
  if (draft.picking) return control("pick");
  const [{ tiles, meaning }] = draft.parts;
  const wanted = /** @type {Part[] | undefined} */ (phrases)?.[0].meaning ?? tiles;
  const wrong = [...wanted].findIndex((meant, index) => meant !== meaning[index]);
  if (wrong < 0) return control("propose");
  return `${place(draft, tiles[wrong])}, #homophone-choices [data-key="${wanted[wrong]}"]`;
}

/**
 * @param {string} face
 * @param {Draft} draft
 */
function selectorForDiscard(face, draft) {
  const alone = draft.tray.length === 1 ? draft.tray[0].id : "";
  const chosen = draft.hand.find(({ id }) => id === (draft.picking ? draft.picked : alone));
  if (chosen?.tile === face) return control("discard");
  if (draft.picking || draft.tray.length === 0) return place(draft, face);
  return control(alone ? "clear" : "pick");
}

/**
 * @typedef {object} TutorialStep
 * @property {string} [ask] Until `tiles` are in the tray.
 * @property {string} [tiles]
 * @property {string} act Until the move is made.
 * @property {string} after While the others play.
 */

/** @type {TutorialStep[]} */
const STEPS = [
  {
    ask: _(
      "Turn ten tiles into phrases to win. Each turn you draw one: you drew 班. Tap 我 上 班.",
    ),
    tiles: "我上班",
    act: _("我上班 means “I go to work”. Any three or more tiles can be a phrase. Tap Lay."),
    after: _("The other players vote on whether it makes sense."),
  },
  {
    act: _("Approved: three tiles down, seven to go. A turn ends with a discard. Throw away 茶."),
    after: _("Anyone may claim a discard…"),
  },
  {
    act: _(
      "Taking a discard for a phrase is a chi. 他喝茶 means “he drinks tea”. You are on the jury: vote.",
    ),
    after: _("More than half said yes, so it stands."),
  },
  {
    act: _(
      "好 was discarded, and you hold two. Three alike are a peng, which needs no vote. Tap Peng.",
    ),
    after: "",
  },
  {
    ask: _("Four to go. 猫爱吃 means “cats love to eat”. Could you lay it? Tap 猫 爱 吃."),
    tiles: "猫爱吃",
    act: _(
      "No: one tile would be left, and you must leave none or at least three. Keep them, and discard 个.",
    ),
    after: _("Now you need just one tile…"),
  },
  {
    ask: _("雨 (yǔ, rain) was discarded. Chi it: add it to 猫爱吃."),
    tiles: "猫爱吃雨",
    act: _(
      "Cats don't eat rain, but 雨 sounds like 鱼 (yú, fish). Tap 雨, pick that homophone, and win!",
    ),
    after: _("“Cats love to eat fish” uses your last tiles, so the table votes on a win."),
  },
];

const CLOSING_TEXT = _(
  "Ten tiles in phrases: that is a win. You know enough to play. The rules have the rest.",
);
