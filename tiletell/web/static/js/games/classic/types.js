/** Classic mah-jong's table, as `/api/v1/openapi.json` describes it. */

/**
 * @typedef {{kind: "pair" | "chow" | "pung" | "kong", tiles: string[], exposed: boolean}} TileSet
 * @typedef {{wind: string, concealed: number, sets: TileSet[], bonuses: string[], total: number}} Place
 * @typedef {{distance: number, waits: string[]}} Prospect
 * @typedef {{seat: number, drawn: string | null, kongs: string[], prospects: Record<string, Prospect>}} Turn
 * @typedef {{code: string, worth: number, set: TileSet | null}} Line
 * @typedef {{points: Line[], doubles: Line[], spare: string[], score: number}} Sheet
 * @typedef {{payer: number, payee: number, amount: number, doubled: boolean}} Payment
 */

/**
 * @typedef {object} Result
 * @property {number | null} winner
 * @property {{seat: number, tile: string, discarder: number | null} | null} finish
 * @property {boolean} abandoned
 * @property {Sheet[]} sheets
 * @property {Payment[]} payments
 * @property {number[]} points
 * @property {boolean} east_stays
 * @property {boolean} ends_game
 */

/**
 * @typedef {object} Table
 * @property {number | null} seat
 * @property {number} dealer
 * @property {string} prevailing
 * @property {number} deal
 * @property {number[]} dice
 * @property {number} wall
 * @property {string[]} discards
 * @property {Place[]} places
 * @property {Turn | null} turn
 * @property {{seat: number, tile: string} | null} offer
 * @property {string[][]} chows
 * @property {boolean} claim_helps
 * @property {string[][]} helpful_claims
 * @property {{length: string, scoring: string}} options
 * @property {Prospect | null} prospect
 * @property {Result | null} result
 */

/** @typedef {import("../../room/types.js").View<Table>} ClassicView */

/**
 * What the dock is drawn from.
 * @typedef {object} Context
 * @property {ClassicView} view
 * @property {string[]} hand In the order shown. It is empty while it is covered.
 * @property {number | null} picked A place in `hand`.
 * @property {(place: number | null) => void} pick
 * @property {boolean} hinting
 * @property {boolean} hasClaimed The player's claim is stored, and others have yet to answer.
 * @property {(action: import("../../room/types.js").Message) => Promise<void>} answer
 */

export {};
