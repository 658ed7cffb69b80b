import { element } from "../../lib/dom.js";
import { _ } from "../../lib/translate.js";

/** @import { Ballot, Decision, Proposal, WordView } from "./types.js" */

export const JURORS_NAMED = 4;

/** @param {Ballot} ballot */
export function isVotedOn({ voters, jurors }) {
  return voters + jurors > 0;
}

/**
 * @param {WordView} view
 * @param {Proposal} proposal
 */
export function proposalTitle(view, { kind, sentence, seat }) {
  const { name } = view.dealt[seat];
  if (view.table.win) return _("{name}'s last call", { name });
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
export function decisionVotes(view, { ayes, noes, silent, jury, self_approved }) {
  if (self_approved) return selfApprovedTag();
  const voters = [...ayes, ...noes, ...silent].sort();
  const bySeats = voters.map((seat) => ({
    seat,
    name: view.dealt[seat].name,
    yes: ayes.includes(seat),
    silent: silent.includes(seat),
  }));
  return voteList([...bySeats, ...jury.map((vote) => ({ ...vote, seat: null, silent: false }))]);
}

/**
 * How each voter voted, in words and marks as well as colour. A large jury is only counted.
 * @param {import("api-types").LedgerRuling["votes"]} votes
 */
export function voteList(votes) {
  const jury = votes.filter(({ seat }) => seat === null);
  const counted = jury.length > JURORS_NAMED ? jury : [];
  const ayes = counted.filter(({ yes }) => yes).length;
  const count = _("Jury: {ayes} yes, {noes} no", { ayes, noes: counted.length - ayes });
  const named = votes.filter((vote) => !counted.includes(vote));
  const items = named.map(({ name, yes, silent }) => {
    const no = silent ? _("No answer") : _("No");
    const text = `${yes ? "✓" : "✗"} ${name} · ${yes ? _("Yes") : no}`;
    return element("li", { class: `tag ${yes ? "good" : "warning"}` }, text);
  });
  return element(
    "ul",
    { class: "votes" },
    ...items,
    counted.length > 0 && element("li", { class: "tag" }, count),
  );
}
