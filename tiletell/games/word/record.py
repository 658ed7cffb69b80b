"""The record of a round, and playing it back without a judge or a clock."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, convert

from tiletell.games.protocol import JudgeDecision, Move, Outcome, Step
from tiletell.games.records import Seated
from tiletell.games.word.actions import RecordedAction
from tiletell.games.word.options import Options
from tiletell.games.word.rules.meanings import ReadingLookup
from tiletell.games.word.rules.moves import apply, start
from tiletell.games.word.rules.scoring import points
from tiletell.games.word.state import Over, State, phase, waiting
from tiletell.games.word.tiles import DEALT

MIN_SEATS = 2
MAX_SEATS = 4

Hand = Annotated[str, Meta(min_length=DEALT, max_length=DEALT)]


class Record(Struct, frozen=True, omit_defaults=True):
    """One round. Each action but a `verdict` has its `seat`; draws are not listed."""

    format: Literal[1]
    game: Literal["word"]
    options: Options
    dealer: int
    hands: Annotated[tuple[Hand, ...], Meta(min_length=MIN_SEATS, max_length=MAX_SEATS)]
    wall: str
    actions: tuple[dict[str, Any], ...]
    readings: dict[str, tuple[str, ...]] = {}
    """The pinyin readings that differ between the round's dictionary and the built-in one."""
    names: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if not 0 <= self.dealer < len(self.hands):
            raise ValueError(f"`dealer` must be a seat from 0 to {len(self.hands) - 1}")

    def opening(self) -> State:
        return start(self.options, self.dealer, self.hands, self.wall)


def play_back(record: Record, readings: ReadingLookup) -> Iterator[Step[State]]:
    readings = readings.amended(record.readings)
    step = Step(record.opening())
    yield step
    for move in moves(record):
        step = apply(step.state, move, readings)
        yield step


def moves(record: Record) -> Iterator[Move]:
    return map(_move, record.actions)


def _move(written: dict[str, Any]) -> Move:
    action = convert(written, RecordedAction)
    if isinstance(action, JudgeDecision):
        return Move(None, action)
    return convert(written, Seated).move(action)


def outcome(state: State) -> Outcome:
    table = state.table
    over = state if isinstance(state, Over) else None
    return Outcome(
        phase=phase(state),
        waiting=waiting(state),
        hands=table.hands,
        groups=table.groups,
        wall=len(table.wall),
        winner=over.win.seat if over and over.win else None,
        points=points(over) if over else [0] * len(table.hands),
    )
