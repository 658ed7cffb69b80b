/** @import { Child } from "../lib/dom.js" */
/** @import { Frame, Mark, Player, View } from "api-types" */

/**
 * @typedef {{type: string, [field: string]: unknown}} Message An action or a command.
 * @typedef {{frame: Frame, stamped: boolean}} Step A frame, or the seal that led to it.
 * @typedef {{sound: import("../lib/sounds.js").Sound | null, milliseconds: number}} StepTiming
 */

/**
 * A view as it is drawn. `pending` is the player's own discard, until the server has confirmed it.
 * @template {View} V
 * @typedef {V & {pending?: string}} Shown
 */

/**
 * Each game's `room.js` and `gallery.js` create one.
 * @typedef {object} GamePage
 * @property {(view: View) => void} drawTable
 * @property {(view: View, region: HTMLElement) => void} drawResult
 * @property {GameLobby} [lobby]
 * @property {() => boolean} showsRuling
 * @property {(view: View, player: Player) => number | null} scoreOf The total to show between rounds.
 * @property {(view: View, options: Record<string, unknown>) => boolean} wouldEndGame Whether choosing these options throws away a game under way.
 * @property {(view: View) => {title: string, chime: string}} turnAlert For a view with a prompt. A chime sounds once for each value but "".
 */

/**
 * A game's own part of the lobby.
 * @typedef {object} GameLobby
 * @property {(view: View) => void} draw
 * @property {(view: View) => string[]} settingNames Of those that the form does not list.
 * @property {(view: View) => Record<string, number>} clocks The lengths that replace a preset's.
 */

/**
 * Each game's `replay.js` exports one as `REPLAY`.
 * @typedef {object} GameReplay
 * @property {Record<string, string>} terms
 * @property {(frames: Frame[]) => Step[]} stepsOf
 * @property {(view: View, stamped: boolean) => {hand: Child, card: Child[]}} content
 * @property {import("./table/felt.js").Places} places
 * @property {(face: string, attributes: Record<string, string>) => HTMLElement} tile
 * @property {(before: View | null, view: View, stamped: boolean) => string} caption
 * @property {(view: View, stamped: boolean) => StepTiming} timing How a step sounds, and how long it lasts.
 * @property {(end: View) => Child} [shareButton]
 * @property {(view: View, mark: Mark) => Child} [markNote] Only a game with a review has it.
 */

export {};
