"""Chows, pungs, kongs and pairs, and splitting a hand into them."""

from collections.abc import Iterable, Iterator
from typing import Literal, Self

from msgspec import Struct

from tiletell.games.classic_tiles import Tiles, in_order, suit_of

Kind = Literal["pair", "chow", "pung", "kong"]

SETS_IN_A_WIN = 4
_ALIKE: dict[int, Kind] = {2: "pair", 3: "pung", 4: "kong"}


class Set(Struct, frozen=True):
    """A chow, pung, kong or pair. A pair is not a set in the rule book, but is scored like one."""

    kind: Kind
    tiles: Tiles
    exposed: bool = False

    @classmethod
    def alike(cls, tile: str, count: int, exposed: bool = False) -> Self:
        return cls(_ALIKE[count], (tile,) * count, exposed)

    @property
    def tile(self) -> str:
        return self.tiles[0]

    def describe(self) -> str:
        return " ".join(self.tiles)


def tiles_of(sets: Iterable[Set]) -> Tiles:
    return tuple(tile for one in sets for tile in one.tiles)


def without(hand: Tiles, tiles: Iterable[str]) -> Tiles | None:
    """The hand with these tiles removed, or None if it lacks any of them."""
    left = list(hand)
    for tile in tiles:
        if tile not in left:
            return None
        left.remove(tile)
    return tuple(left)


def chows_with(tile: str) -> list[Tiles]:
    if (suit := suit_of(tile)) is None:
        return []
    starts = range(max(1, int(tile[0]) - 2), min(7, int(tile[0])) + 1)
    return [tuple(f"{start + step}{suit}" for step in range(3)) for start in starts]


def arrangements(tiles: Iterable[str]) -> Iterator[tuple[Set, ...]]:
    """Every way to split the tiles into sets of three and one pair, which comes last."""
    hand = in_order(tiles)
    for tile in dict.fromkeys(hand):
        if (rest := without(hand, (tile, tile))) is not None:
            yield from ((*sets, Set.alike(tile, 2)) for sets in _splits_into_sets(rest))


def is_complete(tiles: Iterable[str]) -> bool:
    return any(arrangements(tiles))


def _splits_into_sets(hand: Tiles) -> Iterator[tuple[Set, ...]]:
    if not hand:
        yield ()
        return
    lowest = hand[0]
    chows = (Set("chow", chow) for chow in chows_with(lowest) if chow[0] == lowest)
    for first in (Set.alike(lowest, 3), *chows):
        if (rest := without(hand, first.tiles)) is not None:
            yield from ((first, *others) for others in _splits_into_sets(rest))
