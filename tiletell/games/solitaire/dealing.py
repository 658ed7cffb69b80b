"""Winnable deals and shuffles: find a removal order, then put a matching pair on each step."""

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
"""Far more than a built-in layout needs. It limits the search time for a custom layout."""


@dataclass(frozen=True)
class Deal:
    """Taking the pairs of `solution` in order clears the board."""

    board: Board
    solution: tuple[Pair, ...]


def deal(layout: Layout, number: int) -> Deal:
    """Players share deal numbers, so a number must give the same deal in every release."""
    return shuffle(Board(layout, ALL_TILES), Random(f"deal {number}"))


def shuffle(board: Board, rng: Random) -> Deal:
    """Rearrange the tiles on the filled places so that the board can be cleared."""
    solution = _removal_order(board.layout, board.filled, rng, set())
    if solution is None:
        raise Refusal(Reason.NO_SHUFFLE)
    tiles = in_order(filter(None, board.faces))
    pairs = _shuffled(zip(tiles[::2], tiles[1::2], strict=True), rng)
    faces = {
        place: face
        for places, pair in zip(solution, pairs, strict=True)
        for place, face in zip(places, pair, strict=True)
    }
    return Deal(Board(board.layout, tuple(map(faces.get, range(len(board.faces))))), solution)


def _removal_order(
    layout: Layout, filled: Mask, rng: Random, dead_ends: set[Mask]
) -> tuple[Pair, ...] | None:
    """An order in which the places can be emptied two at a time, ignoring the tiles' faces."""
    if not filled:
        return ()
    for pair in combinations(_shuffled(layout.free(filled), rng), 2):
        left = filled & ~set_of(pair)
        if left in dead_ends or len(dead_ends) > MAX_DEAD_ENDS:
            continue
        if (rest := _removal_order(layout, left, rng, dead_ends)) is not None:
            return (pair, *rest)
    dead_ends.add(filled)
    return None


def _shuffled(items: Iterable[T], rng: Random) -> list[T]:
    """Python keeps `random()` the same for a seed in every version, but not `Random.shuffle`."""
    return sorted(items, key=lambda _: rng.random())
