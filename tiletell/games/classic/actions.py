"""Classic mah-jong's actions."""

from typing import Annotated

from msgspec import Meta

from tiletell.games.claims import Pass
from tiletell.games.classic_tiles import Tile
from tiletell.games.protocol import Abandon, Action, PlayerLeft, Timeout


class Discard(Action, frozen=True):
    tile: Tile


class Chow(Action, frozen=True):
    """`tiles` are all three. They may be left out if the discard fits only one chow."""

    tiles: Annotated[tuple[Tile, ...], Meta(max_length=3)] = ()


class Pung(Action, frozen=True):
    """Claim the discard to make three identical tiles."""


class Kong(Action, frozen=True):
    """Claim the discard to make four identical tiles or, on your turn, declare four of `tile`."""

    tile: Tile | None = None


class Win(Action, frozen=True):
    """Win with the tile just drawn, or with the discard."""


PlayerAction = Discard | Pass | Chow | Pung | Kong | Win
RecordedAction = PlayerAction | Timeout | Abandon | PlayerLeft
