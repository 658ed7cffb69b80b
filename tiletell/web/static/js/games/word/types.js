/** The word game's part of a view. */

/**
 * @typedef {import("../../room/types.js").Part} Part
 * @typedef {Part & {kind: "phrase" | "peng" | "gang"}} Group
 * @typedef {{concealed: number, groups: Group[]}} Place
 * @typedef {{seat: number, kind: string, parts: Part[], note: string, sentence: boolean}} Proposal
 * @typedef {{number: number, proposal: Proposal, voters: number, cast: number, needed: number}} Ballot
 * @typedef {{parts: Part[], wins: boolean, claimed: string | null}} Idea
 * @typedef {{idea: Idea | null, discard: {tile: string, live: string, count: number} | null, sentence: (string | number)[] | null, unusual: boolean}} Hint
 * @typedef {{kind: string, points: number, meaning: string}} Score
 */

/**
 * @typedef {object} Decision
 * @property {number} number
 * @property {Proposal} proposal
 * @property {boolean} accepted
 * @property {number[]} ayes
 * @property {number[]} noes
 * @property {number[]} silent
 */

/**
 * @typedef {object} Result
 * @property {number | null} winner
 * @property {boolean} abandoned
 * @property {string[]} hands
 * @property {Score[][]} sheets
 * @property {number[]} points
 */

/**
 * @typedef {object} Table
 * @property {number | null} seat
 * @property {number} dealer
 * @property {number} wall
 * @property {string} discards
 * @property {Place[]} places
 * @property {{seat: number, rejected: boolean, drawn: string | null, gangs: string} | null} turn
 * @property {{seat: number, tile: string, upgrade: boolean} | null} offer
 * @property {boolean} may_chi
 * @property {Ballot | null} ballot
 * @property {Decision | null} decision
 * @property {Result | null} result
 */

/** @typedef {import("../../room/types.js").View<Table>} WordView */

/**
 * What each part of the table is drawn from, and acts through.
 * @typedef {object} Context
 * @property {import("../../room/seat.js").Seat} seat
 * @property {WordView} view
 * @property {import("./tray/draft.js").Draft} draft
 * @property {(change: (draft: import("./tray/draft.js").Draft) => unknown) => void} edit Change the draft, then save and redraw it.
 */

export {};
