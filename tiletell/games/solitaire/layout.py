"""The places of a Solitaire layout, and which places block which."""

from dataclasses import dataclass
from functools import cached_property

from msgspec import Struct

from tiletell.language.grammar.bit_sets import bits, set_of

Mask = int
"""A set of places: bit n is place n."""


class Place(Struct, frozen=True):
    """In half tiles: a tile here covers x to x + 2 and y to y + 2, on level z."""

    x: int
    y: int
    z: int

    def overlaps(self, other: "Place") -> bool:
        return abs(self.x - other.x) < 2 and abs(self.y - other.y) < 2

    def touches(self, other: "Place", step: int) -> bool:
        """Whether the other is next to it on its level: -1 to the left, 1 to the right."""
        return other.z == self.z and other.x == self.x + 2 * step and abs(self.y - other.y) < 2


@dataclass(frozen=True)
class Layout:
    places: tuple[Place, ...]

    @cached_property
    def blockers(self) -> tuple[tuple[Mask, Mask, Mask], ...]:
        """For each place: those above it, to its left and to its right."""
        others = list(enumerate(self.places))
        return tuple(
            (
                set_of(n for n, other in others if other.z > place.z and place.overlaps(other)),
                set_of(n for n, other in others if place.touches(other, -1)),
                set_of(n for n, other in others if place.touches(other, 1)),
            )
            for place in self.places
        )

    def is_free(self, place: int, filled: Mask) -> bool:
        above, left, right = self.blockers[place]
        return not (above & filled or (left & filled and right & filled))

    def free(self, filled: Mask) -> list[int]:
        return [place for place in bits(filled) if self.is_free(place, filled)]
