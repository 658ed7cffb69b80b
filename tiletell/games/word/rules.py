"""The engine's two entries: start a round, and apply a move."""

from collections.abc import Sequence

from msgspec.structs import replace

from tiletell.games.protocol import Abandon, IllegalMove, Move, Refer, Step, Verdict
from tiletell.games.word.claims import answer_offer
from tiletell.games.word.flow import draw
from tiletell.games.word.meanings import Sounds
from tiletell.games.word.options import Options
from tiletell.games.word.reasons import Reason
from tiletell.games.word.ruling import cast_vote, close_ruling, refer_to_table
from tiletell.games.word.state import Claims, Over, Ruling, State, Table, Turn, offer_in, waiting
from tiletell.games.word.turn import play_turn


def start(options: Options, dealer: int, hands: Sequence[str], wall: str) -> State:
    """The dealer begins, with a draw like any other."""
    return draw(Table(options, dealer, tuple(hands), ((),) * len(hands), wall), dealer)


def apply(state: State, move: Move, sounds: Sounds) -> Step[State]:
    """The state after the move. Raises IllegalMove if the rules refuse it."""
    seat, action = move.seat, move.action
    match state, action:
        case Turn() | Claims() | Ruling(), Abandon():
            return Step(_abandoned(state))
        case Ruling(waiting=()), Verdict(accepted):
            return close_ruling(state, accepted)
        case Ruling(waiting=()), Refer():
            return Step(refer_to_table(state))
    if seat is not None and seat in waiting(state):
        match state:
            case Turn():
                return play_turn(state, action, sounds)
            case Claims():
                return answer_offer(state, seat, action, sounds)
            case Ruling():
                return cast_vote(state, seat, action)
    raise IllegalMove(Reason.NOT_YOUR_MOVE)


def _abandoned(state: State) -> Over:
    table = state.table
    if offer := offer_in(state):
        table = replace(table, discards=table.discards + offer.tile)
    return Over(table, abandoned=True)
