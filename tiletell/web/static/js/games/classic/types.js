/**
 * @typedef {import("../../room/types.js").Shown<import("api-types").GameView<"classic">>} ClassicView
 * @typedef {ClassicView["table"]["places"][number]["sets"][number]} TileSet
 * @typedef {NonNullable<ClassicView["table"]["prospect"]>} Prospect
 * @typedef {NonNullable<ClassicView["table"]["result"]>} Result
 * @typedef {Result["payments"][number]} Payment
 * @typedef {Result["sheets"][number]} Sheet
 * @typedef {Sheet["points"][number]} Line
 */

/**
 * The state and callbacks that the player's controls are drawn from.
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
