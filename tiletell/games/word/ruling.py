"""Judging a proposal, by the table's ballot or a machine's verdict."""

from msgspec.structs import replace

from tiletell.games.events import Ruled, Voted
from tiletell.games.protocol import Action, IllegalMove, Step, Timeout
from tiletell.games.word.actions import Vote
from tiletell.games.word.flow import take_next_claim, turn_after_claim
from tiletell.games.word.reasons import Reason
from tiletell.games.word.state import Contest, Decision, Over, Ruling, State, Table, Turn


def yeses_needed(voters: int) -> int:
    """More than half."""
    return voters // 2 + 1


def refer_to_table(ruling: Ruling) -> Ruling:
    return replace(ruling, waiting=ruling.table.seats_after(ruling.proposal.seat))


def cast_vote(ruling: Ruling, seat: int, action: Action) -> Step[State]:
    """Silence is no, and the ballot closes only when every voter has answered."""
    match action:
        case Vote(yes):
            vote = Voted(seat, yes)
        case Timeout():
            vote = Voted(seat, yes=False, silent=True)
        case _:
            raise IllegalMove(Reason.NOT_YOUR_MOVE)
    waiting = tuple(voter for voter in ruling.waiting if voter != seat)
    ruling = replace(ruling, waiting=waiting, votes=(*ruling.votes, vote))
    if waiting:
        return Step(ruling, (vote,))
    yeses = sum(cast.yes for cast in ruling.votes)
    closed = close_ruling(ruling, accepted=yeses >= yeses_needed(len(ruling.votes)))
    return Step(closed.state, (vote, *closed.events))


def close_ruling(ruling: Ruling, accepted: bool) -> Step[State]:
    decision = Decision(ruling.table.rulings + 1, ruling.proposal, ruling.votes, accepted)
    table = replace(ruling.table, decision=decision)
    step = Step(_approved(table, ruling)) if accepted else _rejected(table, ruling)
    return Step(step.state, (Ruled(accepted), *step.events))


def _approved(table: Table, ruling: Ruling) -> State:
    proposal, origin, seat = ruling.proposal, ruling.origin, ruling.proposal.seat
    if isinstance(origin, Contest):
        turn = turn_after_claim(table.give(seat, origin.offer.tile), seat)
    else:
        turn = Turn(table, seat, origin.drawn)
    table = turn.table.lay(seat, *proposal.groups)
    if proposal.kind == "win":
        return Over(table, proposal, self_drawn=turn.drawn is not None)
    return replace(turn, table=table)


def _rejected(table: Table, ruling: Ruling) -> Step[State]:
    origin = ruling.origin
    if isinstance(origin, Contest):
        return take_next_claim(table, origin.offer, origin.claims)
    return Step(Turn(table, ruling.proposal.seat, origin.drawn, rejected=True))
