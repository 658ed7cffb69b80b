"""Finding the incidents in a move that every seat is told about: a departure or a timeout."""

from tiletell.games.events import Incident
from tiletell.games.protocol import Abandon, Move, PlayerLeft, Timeout


def departure_in(move: Move) -> Incident | None:
    cause = move.action.cause if isinstance(move.action, PlayerLeft | Abandon) else None
    return Incident(cause, move.seat) if cause and move.seat is not None else None


def timeout_in(move: Move, discarded: str) -> Incident | None:
    """The incident, if the move was a timeout. `discarded` is the tile that ended the turn."""
    if move.seat is not None and (move.timed_out or isinstance(move.action, Timeout)):
        return Incident("timeout", move.seat, discarded)
    return None
