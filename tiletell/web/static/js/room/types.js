/** The shapes that the server sends, as `/api/v1/openapi.json` describes them. */

/**
 * @typedef {{tiles: string, meaning: string}} Part
 * @typedef {{type: string, [field: string]: unknown}} Message An action or a command.
 * @typedef {{id: string, types: string[], seconds: number | null}} Prompt
 * @typedef {{seconds: number, total: number, running: boolean}} Clock
 * @typedef {{player: number, name: string, text: string}} ChatMessage
 * @typedef {{kind: string, seat: number, tile: string | null, number: number}} Incident
 * @typedef {{name: string, yes: boolean, silent: boolean}} Vote
 */

/**
 * @typedef {object} Verdict
 * @property {string} tiles
 * @property {string} meaning
 * @property {boolean} accepted
 * @property {string} grade
 * @property {{message: string}} reason
 * @property {{word: string, pinyin: string, english: string}[]} glosses
 * @property {{en: string, zh: string}[]} patterns
 */

/**
 * @typedef {object} Hearing
 * @property {string} judge
 * @property {string | null} model
 * @property {boolean | null} accepted Null if it was left to the table.
 * @property {{message: string}} reason
 * @property {Verdict[]} verdicts
 * @property {number} seconds
 */

/**
 * @typedef {object} Player
 * @property {number} id
 * @property {string} name
 * @property {number} score
 * @property {boolean} host
 * @property {boolean} ready
 * @property {boolean} away
 * @property {boolean} left
 * @property {"easy" | "normal" | "hard" | null} bot
 * @property {{face: string, at: number} | null} reaction
 */

/**
 * @template [Table=any]
 * @typedef {object} View
 * @property {number} version
 * @property {string} game
 * @property {string} code
 * @property {number} seat
 * @property {string} phase
 * @property {string} hand
 * @property {Prompt | null} prompt
 * @property {Clock | null} clock
 * @property {Record<string, any>} options
 * @property {Player[]} players
 * @property {number} round
 * @property {{id: number, name: string}[]} dealt
 * @property {Table} table
 * @property {string | null} paused_by
 * @property {ChatMessage[]} chat
 * @property {boolean} practice
 * @property {number} needs
 * @property {string} dictionary
 * @property {number | null} edition
 * @property {Hearing | null} hearing
 * @property {Incident | null} incident
 * @property {{covered: boolean, waiting: number[]} | null} device
 */

/**
 * @typedef {object} LedgerRuling
 * @property {number} round
 * @property {string} kind
 * @property {string} name
 * @property {Part[]} parts
 * @property {string} note
 * @property {Vote[]} votes
 * @property {Hearing | null} hearing
 * @property {boolean} accepted
 */

/**
 * @typedef {{name: string, score: number, points: (number | null)[]}} Standing
 * @typedef {{rounds: number, standings: Standing[], favourite: LedgerRuling | null, cheers: number}} Standings
 */

/**
 * What a game gives the room's page.
 * @typedef {object} GamePage
 * @property {(view: View) => void} drawTable
 * @property {(view: View, region: HTMLElement) => void} drawResult
 * @property {() => boolean} showsRuling
 * @property {(view: View, player: Player) => number | null} scoreOf The total to show between rounds.
 * @property {(view: View, options: Record<string, unknown>) => boolean} wouldEndGame Whether choosing these options throws away a game under way.
 * @property {(view: View) => {title: string, chime: string}} turnAlert For a view with a prompt. A chime sounds once for each value but "".
 */

/** @import { Child } from "../lib/dom.js" */
/** @import { Frame } from "./frame-view.js" */

/**
 * @typedef {{action: number, [finding: string]: any}} Mark What a review says of an action.
 * @typedef {{frame: Frame, stamped: boolean}} Step A frame, or the seal that led to it.
 * @typedef {{sound: import("../lib/sounds.js").Sound | null, milliseconds: number}} StepTiming
 */

/**
 * @typedef {object} Replay
 * @property {string} game
 * @property {number} round
 * @property {number} rounds
 * @property {string[]} names
 * @property {Record<string, any>} options
 * @property {Frame[]} frames
 * @property {(Hearing | null)[]} hearings
 * @property {Mark[]} marks
 * @property {Record<string, string>} pinyin
 */

/**
 * Each game's `replay.js` exports one as `REPLAY`.
 * @typedef {object} GameReplay
 * @property {Record<string, string>} terms
 * @property {(frames: Frame[]) => Step[]} stepsOf
 * @property {(view: View, stamped: boolean) => {hand: Child, card: Child[]}} content
 * @property {import("./table/places.js").Places} places
 * @property {(face: string, attributes: Record<string, string>) => HTMLElement} tile
 * @property {(before: View | null, view: View, stamped: boolean) => string} caption
 * @property {(view: View, stamped: boolean) => StepTiming} timing How a step sounds, and how long it lasts.
 * @property {(end: View) => Child} [shareButton]
 * @property {(view: View, mark: Mark) => Child} [markNote] Only a game with a review has it.
 */

export {};
