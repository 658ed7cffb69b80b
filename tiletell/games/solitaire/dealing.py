"""Deals and shuffles. The places are cleared blank first, and then each pair is given its faces."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations
from random import Random
from typing import TypeVar

from tiletell.errors import Refusal
from tiletell.games.classic_tiles import ALL_TILES, in_order
from tiletell.games.solitaire.board import Board, Pair
from tiletell.games.solitaire.layout import Layout, Mask
from tiletell.games.solitaire.reasons import Reason
from tiletell.language.grammar.bit_sets import set_of

T = TypeVar("T")

MAX_DEAD_ENDS = 20_000
"""Far past what a board of the built-in layouts needs. It bounds the wait on someone's own."""


@dataclass(frozen=True)
class Deal:
    """Taking the pairs of `solution` in order clears the board."""

    board: Board
    solution: tuple[Pair, ...]


def deal(layout: Layout, number: int) -> Deal:
    """People share these numbers, so a number must keep its deal in every release."""
    return shuffle(Board(layout, ALL_TILES), Random(f"deal {number}"))


def shuffle(board: Board, chance: Random) -> Deal:
    """The same tiles on the same places."""
    solution = _clear(board.layout, board.filled, chance, set())
    if solution is None:
        raise Refusal(Reason.NO_SHUFFLE)
    tiles = in_order(filter(None, board.faces))
    pairs = _mixed(zip(tiles[::2], tiles[1::2], strict=True), chance)
    faces = {
        place: face
        for places, pair in zip(solution, pairs, strict=True)
        for place, face in zip(places, pair, strict=True)
    }
    return Deal(Board(board.layout, tuple(map(faces.get, range(len(board.faces))))), solution)


def _clear(
    layout: Layout, filled: Mask, chance: Random, dead_ends: set[Mask]
) -> tuple[Pair, ...] | None:
    """A way to empty the places two at a time, whatever lies on them."""
    if not filled:
        return ()
    for pair in combinations(_mixed(layout.free(filled), chance), 2):
        left = filled & ~set_of(pair)
        if left in dead_ends or len(dead_ends) > MAX_DEAD_ENDS:
            continue
        if (rest := _clear(layout, left, chance, dead_ends)) is not None:
            return (pair, *rest)
    dead_ends.add(filled)
    return None


def _mixed(items: Iterable[T], chance: Random) -> list[T]:
    """Python promises the same `random()` for a seed in every version, but not `shuffle`."""
    return sorted(items, key=lambda _: chance.random())
