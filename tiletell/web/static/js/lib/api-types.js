/**
 * Types of the API's replies. `.ci/run` generates "openapi" from `/api/v1/openapi.json`.
 * They are found by operation id, so renaming a schema changes nothing here.
 */

/** @import { operations } from "openapi" */

/**
 * @template {keyof operations} Id
 * @typedef {operations[Id]["responses"] extends {200: {content: {"application/json": infer Body}}} ? Body : never} Reply
 */

/**
 * Code that serves every game cannot know a game's table or options.
 * A page gives a juror and an onlooker the seat -1 and an empty hand.
 * @typedef {{seat: number, hand: string}} Held
 * @typedef {Omit<Reply<"rooms_view">, "table" | "options"> & {table: any, options: any} & Held} View
 * @typedef {Omit<Reply<"replays_of_round">, "frames"> & {frames: Frame[]}} Replay
 * @typedef {Reply<"replays_of_round">["frames"][number] & {seats: {table: any}[]}} Frame
 */

/**
 * A view of one game, once a round has been dealt. The game's record says which options are its own.
 * @template {Reply<"rooms_record">["game"]} Name
 * @typedef {ViewWith<Extract<Reply<"rooms_record">, {game: Name}>["options"]> & {table: {}} & Held} GameView
 */

/**
 * @template Options
 * @template [Each=Reply<"rooms_view">]
 * @typedef {Each extends {options: infer Own} ? [Own, Options] extends [Options, Own] ? Each : never : never} ViewWith
 */

/**
 * @typedef {operations["rooms_view"]["responses"]["default"]["content"]["application/json"]["error"]} ErrorBody
 * @typedef {View["players"][number]} Player
 * @typedef {NonNullable<View["match"]>} Match
 * @typedef {NonNullable<View["hearing"]>} JudgeResult
 * @typedef {Reply<"judges_judge">} Verdict
 * @typedef {Reply<"words_look_up">["definitions"][number]} Definition
 * @typedef {Definition["term"]} Term
 * @typedef {Reply<"rooms_ledger">["rulings"][number]} LedgerRuling
 * @typedef {LedgerRuling["parts"][number]} Part
 * @typedef {Reply<"galleries_evening">} Standings
 * @typedef {Standings["standings"][number]} Standing
 * @typedef {Replay["marks"][number]} Mark
 */

export {};
