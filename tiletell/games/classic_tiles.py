"""The 144 classic tiles, by name: `1m`, `9p`, `5s`, `E`, `C`, `f1`, `j4`."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

Tile = Annotated[str, Meta(pattern=r"^([1-9][mps]|[ESWNCFP]|[fj][1-4])$(?!\n)")]
Tiles = tuple[str, ...]

COPIES = 4
SUITS = "mps"
WINDS = ("E", "S", "W", "N")
DRAGONS = ("C", "F", "P")
HONOURS = WINDS + DRAGONS
FLOWERS = ("f1", "f2", "f3", "f4")
SEASONS = ("j1", "j2", "j3", "j4")
BONUSES = FLOWERS + SEASONS
PLAYING = (*(f"{number}{suit}" for suit in SUITS for number in range(1, 10)), *HONOURS)
ALL_TILES = PLAYING * COPIES + BONUSES

ORDER = {tile: place for place, tile in enumerate(PLAYING + BONUSES)}


def in_order(tiles: Iterable[str]) -> Tiles:
    return tuple(sorted(tiles, key=ORDER.__getitem__))


def suit_of(tile: str) -> str | None:
    return tile[-1] if tile[-1] in SUITS else None


def is_major(tile: str) -> bool:
    return tile in HONOURS or tile[0] in "19"
