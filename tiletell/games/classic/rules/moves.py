"""The entry point of the rules: apply a move to a state."""

from tiletell.games.classic.reasons import Reason
from tiletell.games.classic.rules.claims import add_to_discards, answer_offer
from tiletell.games.classic.rules.phases import end
from tiletell.games.classic.rules.turn import take_turn
from tiletell.games.classic.seats import SEATS
from tiletell.games.classic.state import Claims, Over, State, Turn, waiting
from tiletell.games.incidents import departure_in, timeout_in
from tiletell.games.protocol import Abandon, IllegalMove, Move, PlayerLeft, Step


def play(state: State, move: Move) -> Step[State]:
    """Like `apply`, but also reports any incident: a timeout or a departure."""
    after = apply(state, move)
    if isinstance(state, Turn) and isinstance(after, Claims):
        return Step(after, incident=timeout_in(move, after.offer.tile))
    return Step(after, incident=departure_in(move))


def apply(state: State, move: Move) -> State:
    """Raise IllegalMove, or give the state after the move."""
    if isinstance(move.action, Abandon) and not isinstance(state, Over):
        table = add_to_discards(state).table if isinstance(state, Claims) else state.table
        return end(table, abandoned=True)
    if (
        isinstance(move.action, PlayerLeft)
        and not isinstance(state, Over)
        and move.seat in range(SEATS)
    ):
        return state
    if isinstance(state, Over) or move.seat is None or move.seat not in waiting(state):
        raise IllegalMove(Reason.NOT_YOUR_MOVE)
    if isinstance(state, Turn):
        return take_turn(state, move.action)
    return answer_offer(state, move.seat, move.action)
