"""A Solitaire board: the tiles that are left, and the rules for removing a pair."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from tiletell.errors import Refusal
from tiletell.games.classic_tiles import ALL_TILES, BONUSES
from tiletell.games.protocol import IllegalMove
from tiletell.games.solitaire.layout import Layout, Mask
from tiletell.games.solitaire.reasons import Reason
from tiletell.language.grammar.bit_sets import set_of

Pair = tuple[int, int]
Faces = tuple[str | None, ...]
"""The tile on each place of a layout, or None where the place is empty."""


def kind_of(face: str) -> str:
    """Tiles of one kind match: any flower matches any flower, and any season any season."""
    return face[0] if face in BONUSES else face


@dataclass(frozen=True)
class Board:
    layout: Layout
    faces: Faces

    @cached_property
    def filled(self) -> Mask:
        return set_of(place for place, face in enumerate(self.faces) if face)

    @cached_property
    def kinds(self) -> list[tuple[int, ...]]:
        """The places of each kind of tile."""
        found: dict[str, tuple[int, ...]] = {}
        for place, face in enumerate(self.faces):
            if face:
                found[kind_of(face)] = (*found.get(kind_of(face), ()), place)
        return list(found.values())

    def check(self) -> None:
        """Refuse a board whose tile counts could not come from any deal."""
        surplus = Counter(filter(None, self.faces)) - Counter(ALL_TILES)
        unpaired = any(len(places) % 2 for places in self.kinds)
        if len(self.faces) != len(self.layout.places) or surplus or unpaired:
            raise Refusal(Reason.IMPOSSIBLE_BOARD, places=len(self.layout.places))

    def moves(self) -> list[Pair]:
        free = set(self.layout.free(self.filled))
        alike = ([place for place in places if place in free] for places in self.kinds)
        return [pair for places in alike for pair in combinations(places, 2)]

    def take(self, pair: Pair) -> "Board":
        one, other = (self.faces[place] if 0 <= place < len(self.faces) else None for place in pair)
        if not (one and other) or pair[0] == pair[1]:
            raise IllegalMove(Reason.NO_SUCH_TILE)
        if not all(self.layout.is_free(place, self.filled) for place in pair):
            raise IllegalMove(Reason.BLOCKED)
        if kind_of(one) != kind_of(other):
            raise IllegalMove(Reason.NO_MATCH)
        left = (None if place in pair else face for place, face in enumerate(self.faces))
        return Board(self.layout, tuple(left))

    def play(self, pairs: Iterable[Pair]) -> list["Board"]:
        """This board, and the one after each pair."""
        boards = [self]
        for pair in pairs:
            boards.append(boards[-1].take(pair))
        return boards
