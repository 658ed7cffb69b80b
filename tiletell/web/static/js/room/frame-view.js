/** Converts a frame of a recorded round into the view that a seat would have had. */

/** @import { Frame, View } from "api-types" */

/**
 * @param {{game: string, names: string[], options: Record<string, any>}} round
 * @param {Frame} frame
 * @param {number} seat
 * @returns {View}
 */
export function viewOf({ game, names, options }, frame, seat) {
  const { phase, hand, table } = frame.seats[seat];
  const dealt = names.map((name, id) => ({ id, name }));
  const present = {
    host: false,
    ready: false,
    away: false,
    left: false,
    bot: null,
    reaction: null,
    own_tiles: "",
  };
  const players = dealt.map((who) => ({
    ...who,
    ...present,
    score: table.result?.points[who.id] ?? 0,
  }));
  return {
    ...{ version: frame.played, round: 1, seat, phase, hand, table, options, dealt, players },
    ...{ code: "", prompt: null, clock: null, paused_by: null, chat: [], practice: false },
    ...{ game, needs: 0, dictionary: "", edition: null, hearing: null, device: null },
    ...{ incident: frame.incident, phrase_pinyin: {}, ask_about: null, pinyin: {} },
    ...{ earlier_chat: [], jurors: [], juror: null, free_seats: 0, rotates: false, match: null },
    ...{ lesson: null, corrections: [] },
  };
}
