"""Hands on one line: `[777m]` is exposed, `(8888s)` a concealed kong, and the rest concealed."""

import re

from tiletell.games.classic.rules.scoring import Holding
from tiletell.games.classic.sets import Set, chows_with
from tiletell.games.classic_tiles import BONUSES, Tiles, in_order

_DECLARED = re.compile(r"\[[^][()]*\]|\([^][()]*\)")
_TILES = re.compile(r"([fj][1-4]|[ESWNCFP])|([1-9]+)([mps])|(\d+\S?|\S)")


def read_holding(text: str) -> Holding:
    """Raises ValueError, naming what is wrong."""
    sets = tuple(map(_read_set, _DECLARED.findall(text)))
    loose = read_tiles(_DECLARED.sub(" ", text))
    bonuses = tuple(tile for tile in loose if tile in BONUSES)
    return Holding(tuple(tile for tile in loose if tile not in BONUSES), sets, bonuses)


def read_tiles(text: str) -> Tiles:
    tiles: list[str] = []
    for single, numbers, suit, unknown in _TILES.findall(text):
        if unknown:
            raise ValueError(f"“{unknown}” is not a tile")
        tiles += [single] if single else [number + suit for number in numbers]
    return tuple(tiles)


def _read_set(written: str) -> Set:
    tiles, exposed = in_order(read_tiles(written[1:-1])), written.startswith("[")
    if exposed and tiles and tiles in chows_with(tiles[0]):
        return Set("chow", tiles, exposed)
    if len(set(tiles)) == 1 and len(tiles) in ((3, 4) if exposed else (4,)):
        return Set.alike(tiles[0], len(tiles), exposed)
    raise ValueError(f"{written} is not {'a chow, a pung or a kong' if exposed else 'a kong'}")
