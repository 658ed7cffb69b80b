import { PLACES, tile } from "./table.js";

export const REPLAY = {
  terms: {},
  stepsOf: (frames) => frames.map((frame) => ({ frame, stamped: false })),
  content: (view) => ({ hand: view.hand, card: [] }),
  places: PLACES,
  tile,
  caption: (_before, view) => `Shown: ${view.table.discards}`,
  timing: () => ({ sound: null, milliseconds: 500 }),
};
