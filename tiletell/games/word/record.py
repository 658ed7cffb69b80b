"""The record of a round, and playing it back without a judge or a clock."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from tiletell.games.protocol import Jurors, Move, Step
from tiletell.games.records import read_moves, steps
from tiletell.games.word.actions import RecordedAction
from tiletell.games.word.options import Options
from tiletell.games.word.rules.meanings import ReadingLookup
from tiletell.games.word.rules.moves import apply
from tiletell.games.word.rules.phases import draw
from tiletell.games.word.state import State, Table
from tiletell.games.word.tiles import DEALT

MIN_SEATS = 2
MAX_SEATS = 4

Hand = Annotated[str, Meta(min_length=DEALT, max_length=DEALT)]


class Record(Struct, frozen=True, omit_defaults=True):
    """One round. Each action of a player has its `seat`; draws are not listed."""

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
    bots: Annotated[tuple[int, ...], Meta(max_length=MAX_SEATS)] = ()
    """The seats of bots among friends, which do not vote."""
    jurors: Jurors = ()
    """Those present at the deal."""
    own_tiles: Annotated[str, Meta(max_length=40)] = ""
    """The players' own characters, which are among the hands and the wall."""

    def __post_init__(self) -> None:
        if not 0 <= self.dealer < len(self.hands):
            raise ValueError(f"`dealer` must be a seat from 0 to {len(self.hands) - 1}")

    def opening(self) -> State:
        """The round begins with a normal draw by the dealer."""
        table = Table(
            self.options,
            self.dealer,
            tuple(self.hands),
            ((),) * len(self.hands),
            self.wall,
            bots=self.bots,
            jury=self.jurors,
            own_tiles=self.own_tiles,
        )
        return draw(table, self.dealer)


def play_back(record: Record, readings: ReadingLookup) -> Iterator[Step[State]]:
    amended = readings.amended(record.readings)
    return steps(record.opening(), moves(record), lambda state, move: apply(state, move, amended))


def moves(record: Record) -> Iterator[Move]:
    return read_moves(record.actions, RecordedAction)
