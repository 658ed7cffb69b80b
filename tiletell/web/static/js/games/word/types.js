/** Short names for the parts of the word game's view. */

/**
 * @typedef {import("../../lib/api-types.js").GameView<"word">} WordView
 * @typedef {WordView["table"]["places"][number]["groups"][number]} Group
 * @typedef {NonNullable<WordView["table"]["ballot"]>} Ballot
 * @typedef {Ballot["proposal"]} Proposal
 * @typedef {NonNullable<WordView["table"]["decision"]>} Decision
 * @typedef {NonNullable<WordView["table"]["result"]>} Result
 * @typedef {Result["sheets"][number][number]} Score
 * @typedef {import("../../lib/api-types.js").Reply<"practice_hint">} Hint
 * @typedef {NonNullable<Hint["idea"]>} Idea
 */

/**
 * The state and callbacks that each part of the table is drawn from.
 * @typedef {object} Context
 * @property {import("../../room/seat.js").Seat} seat
 * @property {WordView} view
 * @property {import("./tray/draft.js").Draft} draft
 * @property {(change: (draft: import("./tray/draft.js").Draft) => unknown) => void} edit Change the draft, then save and redraw it.
 */

export {};
