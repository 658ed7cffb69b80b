/**
 * Passing for the player, except on a tile that they can peng or gang, or have marked as wanted.
 * At last call, it also passes for a hand that is too small for a phrase.
 */

import { find } from "../../lib/dom.js";
import { sessionStore } from "../../lib/storage.js";
import { isParty } from "./party/options.js";

/** @import { Context } from "./types.js" */

// An instant pass would tell the table that the switch is on and the tile of no use.
const SHORTEST_DELAY = 600;
const LONGEST_DELAY = 2000;

const toggle = find("#auto-pass", HTMLInputElement);
let timer = 0;
let scheduledFor = "";

/** @param {() => void} draw */
export function setUpAutoPass(draw) {
  toggle.checked = sessionStore.get("auto-pass", false);
  toggle.addEventListener("change", () => {
    sessionStore.set("auto-pass", toggle.checked);
    draw();
  });
}

/** @param {Context} context */
export function runAutoPass(context) {
  const prompt = shouldPass(context) ? (context.view.prompt?.id ?? "") : "";
  if (prompt === scheduledFor) return;
  clearTimeout(timer);
  scheduledFor = prompt;
  if (!prompt) return;
  const { seat } = context;
  const delay = SHORTEST_DELAY + Math.random() * (LONGEST_DELAY - SHORTEST_DELAY);
  timer = setTimeout(() => {
    if (seat.view?.prompt?.id === prompt && !seat.answer) seat.act({ type: "pass" });
  }, delay);
}

/** @param {Context["view"]} view */
export function hasAutoPass({ device, practice, options }) {
  return !(device || practice || isParty(options));
}

/** @param {Context} context */
function shouldPass({ view, draft }) {
  const types = view.prompt?.types ?? [];
  const { offered } = draft;
  if (view.phase === "last_call") return types.length === 1;
  if (!hasAutoPass(view)) return false;
  // No `wait` on offer means that the player has asked for time.
  if (!toggle.checked || !offered || !types.includes("wait")) return false;
  const canMatch = types.includes("peng") || types.includes("gang");
  return !canMatch && !draft.wanted.includes(offered.tile) && !draft.inTray(offered.id);
}
