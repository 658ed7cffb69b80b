/** In practice: telling the room which discards to stop for. It passes on the others. */

import { bindPreference } from "../../../lib/preferences.js";

/** @import { Context } from "../types.js" */

let asksEveryTime = false;
/** Each choice is sent once, so that two tabs do not overrule each other for ever. */
let lastChoice = "";

/** @param {() => void} draw */
export function setUpAsking(draw) {
  bindPreference("ask-always", false, (on) => {
    asksEveryTime = on;
    draw();
  });
}

/** @param {Context} context */
export async function sendAsking({ seat, view, draft }) {
  if (!view.ask_about) return;
  const choice = { discards: asksEveryTime ? "all" : "useful", wanted: draft.wanted.join("") };
  const written = JSON.stringify(choice);
  if (written === lastChoice) return;
  lastChoice = written;
  const { discards, wanted } = view.ask_about;
  if (discards === choice.discards && wanted === choice.wanted) return;
  if (!(await seat.command({ type: "ask_about", ...choice }))) lastChoice = "";
}
