"""What every game's records share."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from msgspec import Struct, ValidationError

from tiletell.games.protocol import Action, IllegalMove, Move, StateT, Step

GroupT = TypeVar("GroupT")


class Seated(Struct):
    """The part of a recorded action that says whose it was."""

    seat: int
    timed_out: bool = False

    def move(self, action: Action) -> Move:
        return Move(self.seat, action, self.timed_out)


class Refused(Struct, frozen=True):
    index: int
    code: str


class Outcome(Struct, Generic[GroupT], frozen=True):
    phase: str
    waiting: tuple[int, ...]
    hands: tuple[str, ...]
    groups: tuple[tuple[GroupT, ...], ...]
    wall: int
    winner: int | None
    points: Sequence[int]
    refused: Refused | None


@dataclass(frozen=True)
class Replay(Generic[GroupT]):
    outcome: Outcome[GroupT]
    refusal: IllegalMove | None = None


def play_out(
    steps: Iterator[Step[StateT]], outcome: Callable[[StateT, Refused | None], Outcome[GroupT]]
) -> Replay[GroupT]:
    """Play up to the end or the first refusal. A malformed action raises ValidationError."""
    state, index = next(steps).state, 0
    try:
        for step in steps:
            state, index = step.state, index + 1
    except IllegalMove as refusal:
        return Replay(outcome(state, Refused(index, refusal.cause.code)), refusal)
    except ValidationError as error:
        raise ValidationError(f"action {index}: {error}") from None
    return Replay(outcome(state, None))
