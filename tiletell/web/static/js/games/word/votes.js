import { element } from "../../lib/dom.js";
import { _ } from "../../lib/translate.js";

/** @import { Decision, Proposal, WordView } from "./types.js" */

/**
 * @param {WordView} view
 * @param {Proposal} proposal
 */
export function proposalTitle(view, { kind, sentence, seat }) {
  const { name } = view.dealt[seat];
  if (sentence) return _("{name} calls a win with a sentence", { name });
  if (kind === "win") return _("{name} calls a win", { name });
  return kind === "chi" ? _("{name} wants to chi", { name }) : _("{name} wants to lay", { name });
}

/** @param {Pick<Decision, "accepted" | "self_approved">} decision */
export function outcomeName({ accepted, self_approved }) {
  if (self_approved) return _("Self-approved");
  return accepted ? _("Approved") : _("Rejected");
}

export function selfApprovedTag() {
  return element("ul", { class: "votes" }, element("li", { class: "tag" }, _("Self-approved")));
}

/**
 * @param {WordView} view
 * @param {Decision} decision
 */
export function decisionVotes(view, { ayes, noes, silent, self_approved }) {
  if (self_approved) return selfApprovedTag();
  const voters = [...ayes, ...noes, ...silent].sort();
  return voteList(
    voters.map((seat) => ({
      name: view.dealt[seat].name,
      yes: ayes.includes(seat),
      silent: silent.includes(seat),
    })),
  );
}

/**
 * How each voter voted, in words and marks as well as colour.
 * @param {Omit<import("api-types").LedgerRuling["votes"][number], "seat">[]} votes
 */
export function voteList(votes) {
  const items = votes.map(({ name, yes, silent }) => {
    const no = silent ? _("No answer") : _("No");
    const text = `${yes ? "✓" : "✗"} ${name} · ${yes ? _("Yes") : no}`;
    return element("li", { class: `tag ${yes ? "good" : "warning"}` }, text);
  });
  return element("ul", { class: "votes" }, ...items);
}
