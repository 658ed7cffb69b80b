"""What every game's records share."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from msgspec import Struct, ValidationError
from msgspec.structs import replace

from tiletell.games.protocol import Action, AnyGame, IllegalMove, Move, Outcome, Refused


class AnyRecord(Protocol):
    """The fields that replays read from any game's record."""

    game: str
    options: Any
    hands: Sequence[Sequence[str]]
    wall: Sequence[str]
    names: Sequence[str]


class Seated(Struct):
    """The part of a recorded action that says whose it was."""

    seat: int
    timed_out: bool = False

    def move(self, action: Action) -> Move:
        return Move(self.seat, action, self.timed_out)


class PlayedRecord(NamedTuple):
    outcome: Outcome
    refusal: IllegalMove | None = None


def play_record(game: AnyGame, record: object) -> PlayedRecord:
    """Play up to the end or the first refusal. A malformed action raises ValidationError."""
    steps = game.play_back(record)
    state, index = next(steps).state, 0
    try:
        for step in steps:
            state, index = step.state, index + 1
    except IllegalMove as refusal:
        refused = Refused(index, refusal.cause.code)
        return PlayedRecord(replace(game.outcome(state), refused=refused), refusal)
    except ValidationError as error:
        raise ValidationError(f"action {index}: {error}") from None
    return PlayedRecord(game.outcome(state))
