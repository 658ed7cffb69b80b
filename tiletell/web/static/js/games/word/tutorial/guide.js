/** Shows the tutorial's text, and highlights the next thing to tap. Both depend on the tray. */

import { element, find, findAll, redraw } from "../../../lib/dom.js";
import { CLOSING_TEXT, STEPS } from "./steps.js";

/** @import { TutorialSeat } from "./tutorial-seat.js" */
/** @import { Draft } from "../tray/draft.js" */
/** @import { Part } from "../../../lib/api-types.js" */
/** @import { Message } from "../../../room/types.js" */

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
