"""A record as the frames that a replay steps through, for any game."""

from typing import Any, Generic, TypeVar

from msgspec import Struct, ValidationError

from tiletell.errors import Invalid, Refusal
from tiletell.games.events import Incident, Voted
from tiletell.games.protocol import AnyGame, IllegalMove

TableT = TypeVar("TableT")

MAX_ACTIONS = 2000


class SeatFrame(Struct, Generic[TableT], frozen=True):
    """What one seat saw, and the `types` of action that were open to it."""

    phase: str
    hand: str
    table: TableT
    types: tuple[str, ...]


class Frame(Struct, Generic[TableT], frozen=True):
    """The round after `played` of the record's actions. `seats` is indexed by seat.

    `incident` is what the last of those actions caused, if anything.
    """

    played: int
    seats: list[SeatFrame[TableT]]
    incident: Incident | None


def frames_of(game: AnyGame, record: Any, seats: int) -> list[Frame[Any]]:
    """A frame for each change to the public view, except the count of votes cast."""
    frames: list[Frame[Struct]] = []
    played, shown = 0, None
    try:
        for step in game.play_back(record):
            if played > MAX_ACTIONS:
                raise Refusal(Invalid.LONG_RECORD, limit=f"{MAX_ACTIONS:,}")
            public = game.view(step.state, None)
            only_votes = step.events and all(isinstance(event, Voted) for event in step.events)
            if step.incident or (public != shown and not only_votes):
                views = [_seat_frame(game, step.state, seat) for seat in range(seats)]
                frames.append(Frame(played, views, step.incident))
            played, shown = played + 1, public
    except (IllegalMove, ValidationError) as fault:
        raise Refusal(Invalid.BROKEN_RECORD, number=played, fault=fault) from None
    return frames


def _seat_frame(game: AnyGame, state: Any, seat: int) -> SeatFrame[Struct]:
    seen = game.view(state, seat)
    types = next((prompt.types for prompt in game.prompts(state) if prompt.seat == seat), ())
    return SeatFrame(seen.phase, seen.hand, seen.table, types)
