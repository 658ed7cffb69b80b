"""The record of a deal."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from tiletell.games.classic.options import Options
from tiletell.games.classic.rules.dealing import DEALT
from tiletell.games.classic.rules.phases import begin
from tiletell.games.classic.rules.scoring import Holding
from tiletell.games.classic.seats import SEATS
from tiletell.games.classic.state import Progress, State, Table
from tiletell.games.classic_tiles import ALL_TILES, Tile

Die = Annotated[int, Meta(ge=1, le=6)]


class Record(Struct, frozen=True, omit_defaults=True):
    """One deal. `dealer` is East, who has 14 tiles. `wall` ends with the dead wall."""

    format: Literal[1]
    game: Literal["classic"]
    options: Options
    dealer: Annotated[int, Meta(ge=0, lt=SEATS)]
    hands: Annotated[tuple[tuple[Tile, ...], ...], Meta(min_length=SEATS, max_length=SEATS)]
    wall: tuple[Tile, ...]
    actions: tuple[dict[str, Any], ...]
    dice: Annotated[tuple[Die, ...], Meta(max_length=3)] = ()
    progress: Progress = Progress()
    names: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if any(len(hand) != DEALT + (seat == self.dealer) for seat, hand in enumerate(self.hands)):
            raise ValueError(f"the dealer must have {DEALT + 1} tiles, and the others {DEALT}")
        check_copies(chain(*self.hands, self.wall))

    def opening(self) -> State:
        holdings = tuple(map(Holding, self.hands))
        return begin(
            Table(self.options, self.dealer, self.progress, self.dice, holdings, self.wall)
        )


def check_copies(tiles: Iterable[str]) -> None:
    if surplus := Counter(tiles) - Counter(ALL_TILES):
        tile = next(iter(surplus))
        raise ValueError(f"there are more of {tile} than the {ALL_TILES.count(tile)} that exist")
