"""The state of a deal. It is stored as JSON, so a new field needs a default."""

from typing import Annotated, Any, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from tiletell.games.classic.options import Options
from tiletell.games.classic.reasons import Reason
from tiletell.games.classic.rules.payments import Settlement
from tiletell.games.classic.rules.scoring import Finish, Holding
from tiletell.games.classic.seats import SEATS
from tiletell.games.classic.sets import Set, without
from tiletell.games.classic_tiles import WINDS, Tiles
from tiletell.games.protocol import IllegalMove

DEAD_WALL = 14

_Total = Annotated[int, Meta(ge=-(10**12), le=10**12)]


class Progress(Struct, frozen=True):
    """The deal's number, how often East has changed (`moves_on`), and the totals before it."""

    deal: Annotated[int, Meta(ge=1, le=10**6)] = 1
    moves_on: Annotated[int, Meta(ge=0, lt=SEATS * len(WINDS))] = 0
    totals: Annotated[tuple[_Total, ...], Meta(min_length=SEATS, max_length=SEATS)] = (0,) * SEATS


class Table(Struct, frozen=True):
    """Draws come from the front of `wall` and replacements from its back: the dead wall."""

    options: Options
    east: int
    progress: Progress
    dice: tuple[int, ...]
    holdings: tuple[Holding, ...]
    wall: Tiles
    discards: Tiles = ()
    turns: int = 0

    @property
    def live_wall(self) -> int:
        return max(0, len(self.wall) - DEAD_WALL)

    @property
    def prevailing(self) -> str:
        dealers_per_wind = SEATS if self.options.scoring == "classical" else 1
        return WINDS[self.progress.moves_on // dealers_per_wind % len(WINDS)]

    def with_holding(self, seat: int, **changes: Any) -> Self:
        changed = replace(self.holdings[seat], **changes)
        return replace(self, holdings=(*self.holdings[:seat], changed, *self.holdings[seat + 1 :]))

    def give(self, seat: int, tile: str) -> Self:
        return self.with_holding(seat, hand=(*self.holdings[seat].hand, tile))

    def take(self, seat: int, tiles: Tiles) -> Self:
        left = without(self.holdings[seat].hand, tiles)
        if left is None:
            raise IllegalMove(Reason.TILES_NOT_HELD, tiles=" ".join(tiles))
        return self.with_holding(seat, hand=left)

    def declare(self, seat: int, declared: Set) -> Self:
        sets = (*self.holdings[seat].sets, declared)
        return self.take(seat, declared.tiles).with_holding(seat, sets=sets)


class Offer(Struct, frozen=True):
    seat: int
    tile: str


class Claim(Struct, frozen=True):
    """A claim with no `set` is a win."""

    seat: int
    set: Set | None


class Turn(Struct, frozen=True, tag="turn"):
    """`drawn` is None if the turn began with a claim."""

    table: Table
    seat: int
    drawn: str | None = None
    replacement: bool = False


class Claims(Struct, frozen=True, tag="claims"):
    table: Table
    offer: Offer
    waiting: tuple[int, ...]
    claims: tuple[Claim, ...] = ()


class Over(Struct, frozen=True, tag="over"):
    table: Table
    settlement: Settlement
    finish: Finish | None
    abandoned: bool = False


State = Turn | Claims | Over


def phase(state: State) -> str:
    return type(state).__name__.lower()


def waiting(state: State) -> tuple[int, ...]:
    if isinstance(state, Claims):
        return tuple(sorted(state.waiting))
    return (state.seat,) if isinstance(state, Turn) else ()
