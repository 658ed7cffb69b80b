"""Sets of small numbers, as the bits of an integer."""

from collections.abc import Iterable, Iterator


def bits(items: int) -> Iterator[int]:
    """The set's items, lowest first."""
    while items:
        lowest = items & -items
        yield lowest.bit_length() - 1
        items ^= lowest


def set_of(items: Iterable[int]) -> int:
    return sum(1 << item for item in items)
