"""Counting the votes on a proposal, and applying the result or a machine judge's verdict."""

from msgspec.structs import replace

from tiletell.games.events import Incident, Ruled, Voted
from tiletell.games.protocol import Action, IllegalMove, JudgeDecision, Step, Timeout
from tiletell.games.word.actions import Vote
from tiletell.games.word.reasons import Reason
from tiletell.games.word.rules.phases import take_next_claim, turn_after_claim
from tiletell.games.word.state import ByClaim, Decision, Over, Ruling, State, Table, Turn, offer_in


def yeses_needed(voters: int) -> int:
    return voters // 2 + 1


def refer_to_table(ruling: Ruling) -> Ruling:
    return replace(ruling, waiting=ruling.table.voters(ruling.proposal.seat))


def cast_vote(ruling: Ruling, seat: int, action: Action) -> Step[State]:
    """A timeout counts as no. The ballot closes only when every voter has answered."""
    match action:
        case Vote(yes):
            vote = Voted(seat, yes)
        case Timeout():
            vote = Voted(seat, yes=False, silent=True)
        case _:
            raise IllegalMove(Reason.NOT_YOUR_MOVE)
    step = stop_waiting_for(replace(ruling, votes=(*ruling.votes, vote)), seat)
    return Step(step.state, (vote, *step.events), step.incident)


def stop_waiting_for(ruling: Ruling, seat: int) -> Step[State]:
    """The seat has voted or left. If it was the last voter, count the votes."""
    ruling = replace(ruling, waiting=tuple(voter for voter in ruling.waiting if voter != seat))
    if ruling.waiting:
        return Step(ruling)
    yeses = sum(vote.yes for vote in ruling.counted)
    return _close_ruling(ruling, accepted=yeses >= yeses_needed(len(ruling.counted)))


def apply_verdict(ruling: Ruling, verdict: JudgeDecision) -> Step[State]:
    if verdict.self_approved and not (verdict.accepted and ruling.proposal.anyway):
        raise IllegalMove(Reason.NOT_YOUR_MOVE)
    return _close_ruling(ruling, verdict.accepted, verdict.self_approved)


def _close_ruling(ruling: Ruling, accepted: bool, self_approved: bool = False) -> Step[State]:
    number = ruling.table.rulings + 1
    decision = Decision(number, ruling.proposal, ruling.counted, accepted, self_approved)
    table = replace(ruling.table, decision=decision)
    step = Step(_approved(table, ruling)) if accepted else _rejected(table, ruling)
    uncounted = tuple(vote.seat for vote in ruling.votes if vote not in ruling.counted)
    events = (Ruled(accepted, uncounted, self_approved), *step.events)
    return Step(step.state, events, _robbed_gang(ruling) if accepted else None)


def _robbed_gang(approved: Ruling) -> Incident | None:
    offer = offer_in(approved)
    return Incident("robbed", offer.seat, offer.tile) if offer and offer.upgrade else None


def _approved(table: Table, ruling: Ruling) -> State:
    proposal, origin, seat = ruling.proposal, ruling.origin, ruling.proposal.seat
    if isinstance(origin, ByClaim):
        turn = turn_after_claim(table.give(seat, origin.offer.tile), seat)
    else:
        turn = Turn(table, seat, origin.drawn)
    table = turn.table.lay(seat, *proposal.groups)
    if proposal.kind == "win":
        return Over(table, proposal, self_drawn=turn.drawn is not None)
    return replace(turn, table=table)


def _rejected(table: Table, ruling: Ruling) -> Step[State]:
    origin = ruling.origin
    if isinstance(origin, ByClaim):
        return take_next_claim(table, origin.offer, origin.claims)
    return Step(Turn(table, ruling.proposal.seat, origin.drawn, rejected=True))
