"""Counting the votes on a proposal, and applying the result or a machine judge's verdict."""

from collections.abc import Sequence

from msgspec.structs import replace

from tiletell.games.events import Incident, Ruled, Voted
from tiletell.games.protocol import Action, IllegalMove, JudgeDecision, Step, Timeout
from tiletell.games.word.actions import Vote
from tiletell.games.word.reasons import Reason
from tiletell.games.word.rules.jury import answered_by, is_juror
from tiletell.games.word.rules.last_call import after_win, judge_next
from tiletell.games.word.rules.phases import take_next_claim, turn_after_claim
from tiletell.games.word.state import (
    AtLastCall,
    ByClaim,
    Decision,
    Ruling,
    State,
    Table,
    Turn,
    Won,
    offer_in,
)


def yeses_needed(voters: int) -> int:
    return voters // 2 + 1


def cast_vote(ruling: Ruling, seat: int, action: Action) -> Step[State]:
    """A seat's timeout counts as no, and a juror's is not counted."""
    match action:
        case Vote(yes):
            cast = [Voted(seat, yes, juror=ruling.table.juror_name(seat))]
        case Timeout():
            cast = [] if is_juror(seat) else [Voted(seat, yes=False, silent=True)]
        case _:
            raise IllegalMove(Reason.NOT_YOUR_MOVE)
    ruling = replace(ruling, votes=(*ruling.votes, *cast))
    step = stop_waiting_for(ruling, answered_by(seat, action, ruling.waiting))
    return Step(step.state, (*cast, *step.events), step.incident)


def stop_waiting_for(ruling: Ruling, seats: Sequence[int]) -> Step[State]:
    """These have voted or left. If they were the last voters, count the votes."""
    ruling = replace(ruling, waiting=tuple(seat for seat in ruling.waiting if seat not in seats))
    if ruling.waiting:
        return Step(ruling)
    if not ruling.counted:
        return Step(replace(ruling, no_voter=True))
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
    step = _approved(table, ruling, decision) if accepted else _rejected(table, ruling)
    uncounted = tuple(vote.seat for vote in ruling.votes if vote not in ruling.counted)
    events = (Ruled(accepted, uncounted, self_approved), *step.events)
    return Step(step.state, events, _robbed_gang(ruling) if accepted else None)


def _robbed_gang(approved: Ruling) -> Incident | None:
    offer = offer_in(approved)
    return Incident("robbed", offer.seat, offer.tile) if offer and offer.upgrade else None


def _approved(table: Table, ruling: Ruling, decision: Decision) -> Step[State]:
    proposal, origin, seat = ruling.proposal, ruling.origin, ruling.proposal.seat
    if isinstance(origin, AtLastCall):
        return judge_next(table.lay(seat, *proposal.groups), origin.lays)
    if isinstance(origin, ByClaim):
        turn = turn_after_claim(table.give(seat, origin.offer.tile), seat)
    else:
        turn = Turn(table, seat, origin.drawn)
    table = turn.table.lay(seat, *proposal.groups)
    if proposal.kind == "win":
        return Step(after_win(table, Won(decision, self_drawn=turn.drawn is not None)))
    return Step(replace(turn, table=table))


def _rejected(table: Table, ruling: Ruling) -> Step[State]:
    origin = ruling.origin
    if isinstance(origin, AtLastCall):
        return judge_next(table, origin.lays)
    if isinstance(origin, ByClaim):
        return take_next_claim(table, origin.offer, origin.claims)
    return Step(Turn(table, ruling.proposal.seat, origin.drawn, rejected=True))
