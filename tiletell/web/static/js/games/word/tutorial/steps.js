/** The tutorial's text: one step for each of the learner's moves, in order. */

import { _ } from "../../../lib/translate.js";

/**
 * @typedef {object} TutorialStep
 * @property {string} [ask] Until `tiles` are in the tray.
 * @property {string} [tiles]
 * @property {string} act Until the move is made.
 * @property {string} after While the others play.
 */

/** @type {TutorialStep[]} */
export const STEPS = [
  {
    ask: _(
      "Turn ten tiles into phrases to win. Each turn you draw one: you drew 班. Tap 我 上 班.",
    ),
    tiles: "我上班",
    act: _("我上班 means “I go to work”. Any three or more tiles can be a phrase. Tap Lay."),
    after: _("The other players vote on whether it makes sense."),
  },
  {
    act: _("Approved: three tiles down, seven to go. A turn ends with a discard. Throw away 茶."),
    after: _("Anyone may claim a discard…"),
  },
  {
    act: _(
      "Taking a discard for a phrase is a chi. 他喝茶 means “he drinks tea”. You are on the jury: vote.",
    ),
    after: _("More than half said yes, so it stands."),
  },
  {
    act: _(
      "好 was discarded, and you hold two. Three alike are a peng, which needs no vote. Tap Peng.",
    ),
    after: "",
  },
  {
    ask: _("Four to go. 猫爱吃 means “cats love to eat”. Could you lay it? Tap 猫 爱 吃."),
    tiles: "猫爱吃",
    act: _(
      "No: one tile would be left, and you must leave none or at least three. Keep them, and discard 个.",
    ),
    after: _("Now you need just one tile…"),
  },
  {
    ask: _("雨 (yǔ, rain) was discarded. Chi it: add it to 猫爱吃."),
    tiles: "猫爱吃雨",
    act: _(
      "Cats don't eat rain, but 雨 sounds like 鱼 (yú, fish). Tap 雨, pick that homophone, and win!",
    ),
    after: _("“Cats love to eat fish” uses your last tiles, so the table votes on a win."),
  },
];

export const CLOSING_TEXT = _(
  "Ten tiles in phrases: that is a win. You know enough to play. The rules have the rest.",
);
