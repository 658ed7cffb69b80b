/** @import { Draft } from "./tray/draft.js" */
/** @import { GameView, Reply } from "api-types" */

/**
 * @typedef {import("../../room/types.js").Shown<GameView<"word">>} WordView
 * @typedef {WordView["table"]["places"][number]["groups"][number]} Group
 * @typedef {NonNullable<WordView["table"]["ballot"]>} Ballot
 * @typedef {Ballot["proposal"]} Proposal
 * @typedef {NonNullable<WordView["table"]["decision"]>} Decision
 * @typedef {NonNullable<WordView["table"]["result"]>} Result
 * @typedef {Result["sheets"][number][number]} Score
 * @typedef {Result["picks"][number]} PickedLine
 * @typedef {PickedLine["line"]} Line
 * @typedef {Reply<"practice_hint">} Hint
 * @typedef {NonNullable<Hint["idea"]>} Idea
 */

/**
 * The state and callbacks that each part of the table is drawn from.
 * @typedef {object} Context
 * @property {import("../../room/seat.js").Seat} seat
 * @property {WordView} view
 * @property {Draft} draft
 * @property {(change: (draft: Draft) => unknown) => void} edit Change the draft, then save and redraw it.
 */

export {};
