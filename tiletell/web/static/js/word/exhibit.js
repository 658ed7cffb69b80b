/** A proposal as the table sees it: the tiles, the meaning, the explanation and, later, the seal. */

import { element } from "../dom.js";
import { voteList } from "../room/votes.js";
import { meaningLine, quotation, seal, tileRow } from "../tiles.js";

/** @import { Decision, Proposal, WordView } from "./types.js" */

/**
 * @param {Proposal} proposal
 * @param {boolean} [accepted] Left out while the ruling is open.
 */
export function exhibit({ parts, note }, accepted) {
  const longest = Math.max(...parts.map((part) => [...part.tiles].length));
  const across = parts.length > 1 ? Math.max(longest, 7.5) : longest;
  return element(
    "div",
    { class: "exhibit", "--across": across },
    element("div", { class: "parts" }, ...parts.map((part) => tileRow(part))),
    element(
      "div",
      { class: "stamped" },
      meaningLine(parts),
      accepted !== undefined && seal(accepted),
    ),
    quotation(note),
  );
}

/**
 * @param {WordView} view
 * @param {Decision} decision
 */
export function decisionVotes(view, { ayes, noes, silent }) {
  const voters = [...ayes, ...noes, ...silent].sort();
  return voteList(
    voters.map((seat) => ({
      name: view.dealt[seat].name,
      yes: ayes.includes(seat),
      silent: silent.includes(seat),
    })),
  );
}
