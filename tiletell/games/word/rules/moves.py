"""The entry points of the rules: start a round, and apply a move."""

from collections.abc import Sequence

from msgspec.structs import replace

from tiletell.games.incidents import departure_in, timeout_in
from tiletell.games.protocol import (
    Abandon,
    IllegalMove,
    JudgeDecision,
    Move,
    PlayerLeft,
    Refer,
    Step,
)
from tiletell.games.word.options import Options
from tiletell.games.word.reasons import Reason
from tiletell.games.word.rules import voting
from tiletell.games.word.rules.claims import answer_offer
from tiletell.games.word.rules.meanings import ReadingLookup
from tiletell.games.word.rules.phases import draw
from tiletell.games.word.rules.turn import play_turn
from tiletell.games.word.state import Claims, Over, Ruling, State, Table, Turn, offer_in, waiting


def start(options: Options, dealer: int, hands: Sequence[str], wall: str) -> State:
    """The round begins with a normal draw by the dealer."""
    return draw(Table(options, dealer, tuple(hands), ((),) * len(hands), wall), dealer)


def apply(state: State, move: Move, readings: ReadingLookup) -> Step[State]:
    """The state after the move. Raises IllegalMove if the rules refuse it."""
    seat, action = move.seat, move.action
    match state, action:
        case Turn() | Claims() | Ruling(), Abandon():
            return Step(_abandoned(state), incident=departure_in(move))
        case Turn() | Claims() | Ruling(), PlayerLeft() if seat is not None:
            step = _play_on_without(state, seat)
            return Step(step.state, step.events, step.incident or departure_in(move))
        case Ruling(waiting=()), JudgeDecision() as decision:
            return voting.apply_verdict(state, decision)
        case Ruling(waiting=()), Refer():
            return Step(voting.refer_to_table(state))
    if seat is not None and seat in waiting(state):
        match state:
            case Turn():
                step = play_turn(state, action, readings)
                offer = offer_in(step.state)
                return Step(
                    step.state, step.events, timeout_in(move, offer.tile) if offer else None
                )
            case Claims():
                return answer_offer(state, seat, action, readings)
            case Ruling():
                return voting.cast_vote(state, seat, action)
    raise IllegalMove(Reason.NOT_YOUR_MOVE)


def _play_on_without(state: Turn | Claims | Ruling, seat: int) -> Step[State]:
    """A seat whose player left keeps its tiles and its turns, which time out, but has no vote."""
    table = state.table
    if seat in table.gone or seat not in range(len(table.hands)) or len(table.voters(seat)) < 2:
        raise IllegalMove(Reason.NOT_YOUR_MOVE)
    state = replace(state, table=replace(table, gone=(*table.gone, seat)))
    if isinstance(state, Ruling) and seat in state.waiting:
        return voting.stop_waiting_for(state, seat)
    return Step(state)


def _abandoned(state: State) -> Over:
    table = state.table
    if offer := offer_in(state):
        table = replace(table, discards=table.discards + offer.tile)
    return Over(table, abandoned=True)
