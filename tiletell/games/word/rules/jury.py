"""How long a ballot or a pick waits for jurors."""

from collections.abc import Sequence

from tiletell.games.protocol import FIRST_JUROR, Action, Timeout

SECONDS_TO_VOTE = 5
SECONDS_TO_PICK = 10


def is_juror(seat: int) -> bool:
    return seat >= FIRST_JUROR


def only_jurors(waiting: Sequence[int]) -> bool:
    """The jurors' clock starts only once every seat has answered."""
    return all(map(is_juror, waiting))


def answered_by(seat: int, action: Action, waiting: Sequence[int]) -> Sequence[int]:
    """Who owes no answer after this one. Jurors share one clock, so they time out together."""
    return waiting if isinstance(action, Timeout) and only_jurors(waiting) else (seat,)
