"""A chart's items as the subsets of a hand, for finding phrases in any order of its tiles.

A subset is a bit mask of places in the hand, and is its own item number. The union of two that
share no tile is their sum, so one shift joins a subset to a whole set of others.
"""

from functools import cache

from tiletell.language.grammar.bit_sets import bits, set_of


class Subsets:
    """One row of subsets for each amount of stretch."""

    def __init__(self, tiles: int, most_stretch: int = 0, largest: int | None = None) -> None:
        self.step = 1 << tiles
        self.allowed = _in_rows(_up_to(tiles, largest or tiles), tiles, most_stretch + 1)
        self._disjoint = _disjoint(tiles, most_stretch + 1)

    def join(self, firsts: int, seconds: int) -> int:
        few, many = sorted((firsts, seconds), key=int.bit_count)
        joined = 0
        for item in bits(few):
            joined |= (many & self._disjoint[item % self.step]) << item
        return joined & self.allowed

    def rest(self, item: int, first: int) -> int | None:
        within = first % self.step & ~item == 0
        return item - first if within and first < item else None


def _in_rows(row: int, tiles: int, rows: int) -> int:
    return sum(row << (number << tiles) for number in range(rows))


@cache
def _up_to(tiles: int, size: int) -> int:
    return set_of([subset for subset in range(1 << tiles) if subset.bit_count() <= size])


@cache
def _disjoint(tiles: int, rows: int) -> list[int]:
    """For each subset, the set of those that share no tile with it, in every row."""
    disjoint = [(1 << (1 << tiles)) - 1]
    for place in range(tiles):
        without = set_of([subset for subset in range(1 << tiles) if not subset >> place & 1])
        disjoint += [others & without for others in disjoint]
    return [_in_rows(others, tiles, rows) for others in disjoint]
