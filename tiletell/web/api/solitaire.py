"""Solitaire's routes. The player's browser keeps the game, so nothing is stored here."""

import time
from random import Random
from typing import Annotated, Self

from flask import Blueprint, Response, abort
from msgspec import Meta, Struct

from tiletell.games.classic_tiles import ALL_TILES, Tile
from tiletell.games.solitaire import dealing, solver
from tiletell.games.solitaire.board import Board, Faces, Pair
from tiletell.games.solitaire.layout import Layout
from tiletell.games.solitaire.layout_files import NAMES, built_in_layout
from tiletell.language.grammar.bit_sets import bits
from tiletell.storage.threads import SOLVING, on_thread, running_in
from tiletell.web.api.openapi import documented
from tiletell.web.json_bodies import read_body, reply

MAX_NUMBER = 999_999_999
SECONDS_A_BOARD = 2.0
SECONDS_IN_ALL = 4.0

blueprint = Blueprint("solitaire", __name__)


class PlaceWithBlockers(Struct):
    """A place, in half tiles. Its tile is free once `above` is gone, and `left` or `right` too."""

    x: int
    y: int
    z: int
    above: list[int]
    left: list[int]
    right: list[int]


class Arrangement(Struct):
    """`faces` has null for an empty place. Taking the pairs of `solution` clears the board."""

    places: list[PlaceWithBlockers]
    faces: Faces
    solution: tuple[Pair, ...]

    @classmethod
    def of(cls, deal: dealing.Deal) -> Self:
        layout = deal.board.layout
        spots = [
            PlaceWithBlockers(place.x, place.y, place.z, *(list(bits(mask)) for mask in blockers))
            for place, blockers in zip(layout.places, layout.blockers, strict=True)
        ]
        return cls(spots, deal.board.faces, deal.solution)


class Position(Struct):
    """The `faces` of a deal or a shuffle, and the pairs `taken` since."""

    faces: Annotated[tuple[Tile | None, ...], Meta(max_length=len(ALL_TILES))]
    taken: Annotated[tuple[Pair, ...], Meta(max_length=len(ALL_TILES) // 2)] = ()


@blueprint.get("/solitaire/<layout>/deals/<int:number>")
@documented(Arrangement)
def deal(layout: str, number: int) -> Response:
    """A numbered deal, which is the same for everyone."""
    return reply(Arrangement.of(on_thread(dealing.deal, find_layout(layout, number), number)))


@blueprint.post("/solitaire/<layout>/shuffle")
@documented(Arrangement, Position)
def shuffle(layout: str) -> Response:
    """Deal the tiles that are left again, so that they can be cleared."""
    return reply(Arrangement.of(on_thread(dealing.shuffle, _boards(layout)[-1], Random())))


@blueprint.post("/solitaire/<layout>/outlook")
@documented(solver.Winnability, Position)
def outlook(layout: str) -> Response:
    """Whether the board can still be cleared and, if not, how far back it could."""
    boards, deadline = _boards(layout), time.monotonic() + SECONDS_IN_ALL

    def ask(board: Board) -> solver.SolverResult:
        until = min(deadline, time.monotonic() + SECONDS_A_BOARD)
        return solver.solve(board, lambda: time.monotonic() < until)

    with running_in(SOLVING):
        return reply(on_thread(solver.last_winnable, boards, ask))


def find_layout(name: str, number: int = 0) -> Layout:
    if name not in NAMES or number > MAX_NUMBER:
        abort(404)
    return built_in_layout(name)


def _boards(layout: str) -> list[Board]:
    found, position = find_layout(layout), read_body(Position)
    board = Board(found, position.faces)
    board.check()
    return board.play(position.taken)
