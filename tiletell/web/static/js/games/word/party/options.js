/** The options that the lobby's Standard and Party choices set. */

export const STYLES = {
  standard: {
    scoring: "standard",
    ending: "win",
    best_line: false,
    rounds: null,
    blanks: 0,
    homophones: false,
  },
  party: {
    scoring: "flair",
    ending: "last_call",
    best_line: true,
    rounds: 4,
    blanks: 2,
    homophones: true,
  },
};

/** @param {{scoring?: string, ending?: string}} options */
export function isParty({ scoring, ending }) {
  return scoring === STYLES.party.scoring && ending === STYLES.party.ending;
}
