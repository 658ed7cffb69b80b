"""The entry point of the rules: apply a move."""

from collections.abc import Sequence

from msgspec.structs import replace

from tiletell.games.incidents import departure_in, timeout_in
from tiletell.games.protocol import (
    Abandon,
    Action,
    IllegalMove,
    JudgeDecision,
    Juror,
    Jury,
    Move,
    NonVoters,
    PlayerLeft,
    Refer,
    Step,
)
from tiletell.games.word.reasons import Reason
from tiletell.games.word.rules import best_line, voting
from tiletell.games.word.rules.claims import answer_offer
from tiletell.games.word.rules.jury import is_juror
from tiletell.games.word.rules.last_call import answer_last_call
from tiletell.games.word.rules.meanings import ReadingLookup
from tiletell.games.word.rules.phases import refer_to_table
from tiletell.games.word.rules.turn import play_turn
from tiletell.games.word.state import (
    Claims,
    LastCall,
    Over,
    Picking,
    Playing,
    Ruling,
    State,
    Turn,
    offer_in,
    waiting,
)


def apply(state: State, move: Move, readings: ReadingLookup) -> Step[State]:
    """The state after the move. Raises IllegalMove if the rules refuse it."""
    if isinstance(state, Over):
        raise IllegalMove(Reason.NOT_YOUR_MOVE)
    seat, action = move.seat, move.action
    match state, action:
        case _, Abandon() as abandon:
            return Step(_abandoned(state, abandon), incident=departure_in(move))
        case _, PlayerLeft() if seat is not None:
            step = _play_on_without(state, seat)
            return Step(step.state, step.events, step.incident or departure_in(move))
        case _, Jury(jurors):
            return _with_jury(state, jurors)
        case _, NonVoters(seats):
            return _stop_asking(replace(state, table=replace(state.table, bots=seats)), seats)
        case Ruling(waiting=()) as ruling, JudgeDecision() as decision:
            return voting.apply_verdict(ruling, decision)
        case Ruling(waiting=()) as ruling, Refer():
            return Step(refer_to_table(ruling))
    if seat is None or seat not in waiting(state):
        raise IllegalMove(Reason.NOT_YOUR_MOVE)
    step = _answer(state, seat, action, readings)
    offer = offer_in(step.state) if isinstance(state, Turn) else None
    return Step(step.state, step.events, timeout_in(move, offer.tile)) if offer else step


def _answer(state: Playing, seat: int, action: Action, readings: ReadingLookup) -> Step[State]:
    match state:
        case Turn():
            return play_turn(state, action, readings)
        case Claims():
            return answer_offer(state, seat, action, readings)
        case Ruling():
            return voting.cast_vote(state, seat, action)
        case LastCall():
            return answer_last_call(state, seat, action, readings)
        case Picking():
            return best_line.pick(state, seat, action)


def _play_on_without(state: Playing, seat: int) -> Step[State]:
    """A seat whose player left keeps its tiles and its turns, which time out, but has no vote."""
    table = state.table
    staying = set(range(len(table.hands))) - set(table.gone)
    if seat not in staying or len(staying - {seat}) < 2:
        raise IllegalMove(Reason.NOT_YOUR_MOVE)
    return _stop_asking(replace(state, table=replace(table, gone=(*table.gone, seat))), [seat])


def _with_jury(state: Playing, jurors: tuple[Juror, ...]) -> Step[State]:
    """A new juror is first asked in the next ballot."""
    present = {juror.seat for juror in jurors}
    gone = [seat for seat in waiting(state) if is_juror(seat) and seat not in present]
    return _stop_asking(replace(state, table=replace(state.table, jury=jurors)), gone)


def _stop_asking(state: Playing, seats: Sequence[int]) -> Step[State]:
    if isinstance(state, Ruling) and not set(seats).isdisjoint(state.waiting):
        return voting.stop_waiting_for(state, seats)
    return Step(best_line.stop_waiting_for(state, seats) if isinstance(state, Picking) else state)


def _abandoned(state: Playing, abandon: Abandon) -> Over:
    """Neither leaving nor a teacher takes away an approved win. Nothing does once play ends."""
    table = state.table
    if isinstance(state, Picking):
        return best_line.over(table, state.picks)
    if table.won and (abandon.cause or abandon.by_teacher):
        return best_line.over(table)
    if offer := offer_in(state):
        table = replace(table, discards=table.discards + offer.tile)
    return Over(replace(table, won=None), abandoned=True)
