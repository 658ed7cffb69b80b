/** Classic mah-jong's words. What a room calls a round is a deal here, and a round is a wind's. */

import { _ } from "../../lib/translate.js";

export const TERMS = {
  "Round {number}": _("Deal {number}"),
  "Score {points}": _("This game {points}"),
  "Totals of every round in this room": _("Totals of all the games in this room, added together"),
  "Left: {names}. They have no vote.": _("Left: {names}."),
  "Next round": _("Next deal"),
  "End round": _("End the deal"),
  "End this round as a draw? Nobody scores.": _("End this deal as a draw? Nobody pays."),
  "No round has finished yet.": _("No deal has finished yet."),
  "Scores after each round": _("Scores after each deal"),
  "The round starts when everyone is ready.": _("The deal starts when everyone is ready."),
  "You are watching. You will be dealt into the next round.": _(
    "You are watching. You will play in the next deal.",
  ),
  "Invite friends, or add a bot. Four play, and more join the jury.": _(
    "Mah-jong needs four. Invite friends, or add bots.",
  ),
  "{names} will sit out unless they come back.": _(
    "Away: {names}. The host can give their seat to a bot.",
  ),
  "Away: {names}. Their votes count as no.": _("Away: {names}."),
  "Turn {turn} s, claim {claim} s, ballot {ballot} s": _("Turn {turn} s, claim {claim} s"),
};

/** @type {Record<string, string>} */
export const WINDS = { E: _("East"), S: _("South"), W: _("West"), N: _("North") };

/** @type {Record<string, string>} */
export const CALLS = { chow: _("Chow"), pung: _("Pung"), kong: _("Kong") };
