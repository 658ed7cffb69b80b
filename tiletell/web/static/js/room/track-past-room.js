/** Fetches the room's gallery key, and keeps the room on the home page's list. */

import { storedName } from "../components/bot-names.js";
import { forgetSeat, savePastRoom } from "../components/past-rooms.js";
import { call } from "../lib/api.js";
import { isPlaying } from "./seat.js";

/**
 * @param {string} code
 * @param {import("./seat.js").Seat} seat
 */
export function trackPastRoom(code, seat) {
  let asking = false;
  let saved = "";

  async function fetchKey() {
    asking = true;
    // If it fails, the next view asks again.
    const reply = await call(`${seat.path}/gallery`, {}).catch(() => null);
    asking = false;
    seat.gallery = reply?.key ?? "";
    if (reply) seat.dispatchEvent(new Event("change"));
  }

  seat.addEventListener("change", () => {
    const { view, gallery } = seat;
    if (!view) return;
    if (!gallery && !asking) fetchKey();
    const names = view.players.map(storedName);
    const bots = view.players.map(({ bot }) => Boolean(bot));
    const rounds = view.round - Number(isPlaying(view));
    const { game, practice } = view;
    const room = { code, game, gallery, names, bots, practice, rounds, seated: true };
    if (!gallery || saved === JSON.stringify(room)) return;
    saved = JSON.stringify(room);
    savePastRoom({ ...room, at: Date.now() });
  });
  seat.addEventListener("lost", () => {
    saved = "";
    forgetSeat(code);
  });
}
