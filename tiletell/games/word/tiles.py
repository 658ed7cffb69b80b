"""Tiles and groups. A run of tiles is a string."""

from collections import Counter
from typing import Literal, Self

from msgspec import Struct

from tiletell.games.protocol import IllegalMove
from tiletell.games.word.reasons import Reason
from tiletell.language.script.blank import BLANK

SLOTS = 10
DEALT = SLOTS - 1
MIN_PHRASE = 3


class Group(Struct, frozen=True):
    """Tiles laid on the table, where they stay for the rest of the round."""

    kind: Literal["phrase", "peng", "gang"]
    tiles: str
    meaning: str

    def describe(self) -> str:
        return self.meaning

    @classmethod
    def peng(cls, tile: str) -> Self:
        return cls("peng", tile * 3, tile * 3)

    @classmethod
    def gang(cls, tile: str) -> Self:
        return cls("gang", tile * 4, tile * 4)

    @property
    def slots(self) -> int:
        return 3 if self.kind == "gang" else len(self.tiles)


def without(hand: str, tiles: str) -> str:
    """Remove the tiles from the hand. Raises IllegalMove if the hand lacks any of them."""
    left = hand
    for tile in tiles:
        left = left.replace(tile, "", 1)
    if len(left) + len(tiles) > len(hand):
        missing = Counter(tiles) - Counter(hand)
        raise IllegalMove(Reason.TILES_NOT_HELD, tiles="".join(missing.elements()))
    return left


def check_may_match(tile: str) -> None:
    if tile == BLANK:
        raise IllegalMove(Reason.BLANK_IN_MATCH)


def check_length(phrase: str) -> None:
    if len(phrase) < MIN_PHRASE:
        raise IllegalMove(Reason.TOO_SHORT)


def check_remainder(tiles_left: int) -> None:
    """One or two tiles could never become a phrase, so no move may leave them."""
    if 0 < tiles_left < MIN_PHRASE:
        raise IllegalMove(Reason.LEAVES_TOO_FEW, left=tiles_left)
