from collections import Counter
from itertools import chain, repeat
from random import Random

import pytest

from tests.games.solitaire.boards import board, can_be_cleared, clears, play_at_random, small_board
from tiletell.games.solitaire.board import Board
from tiletell.games.solitaire.dealing import deal
from tiletell.games.solitaire.layout_files import NAMES, built_in_layout
from tiletell.games.solitaire.solver import SolverResult, last_winnable, solve

TRAP = "E@0,0,0 E@0,0,1 E@4,0,0 E@8,0,0 S@12,0,0 S@16,0,0"
"""Pairing the two uncovered Easts on level 0 leaves the other two stacked, which loses."""


def solve_without_limit(start):
    return solve(start, lambda: True)


def check_against_every_order(boards):
    answers = Counter()
    for start in boards:
        result = solve_without_limit(start)
        assert result.answer == ("yes" if can_be_cleared(start) else "no")
        assert result.answer == "no" or clears(start, result.solution)
        answers[result.answer] += 1
    assert min(answers["yes"], answers["no"]) >= answers.total() / 10


def test_it_agrees_with_exhaustive_search_on_small_boards():
    rng = Random(1)
    check_against_every_order(small_board(rng, rng.randrange(4, 20, 2)) for _ in range(1500))


def test_it_agrees_with_exhaustive_search_on_the_ends_of_real_layouts():
    rng = Random(2)

    def ending(name):
        dealt = deal(built_in_layout(name), rng.randrange(1000))
        places = list(chain(*dealt.solution[-8:]))
        faces = dict(zip(places, rng.sample("EEEESSSSWWNNCCFF", 16), strict=True))
        return Board(dealt.board.layout, tuple(map(faces.get, range(144))))

    check_against_every_order(map(ending, NAMES * 20))


@pytest.mark.parametrize("name", NAMES)
def test_it_finds_its_own_way_through_a_whole_deal(name):
    start = deal(built_in_layout(name), 3).board
    assert clears(start, solve_without_limit(start).solution)


def test_a_search_that_is_cut_short_says_unknown_and_never_no():
    def within(sweeps, start):
        has_time = chain(repeat(True, sweeps), repeat(False))
        return solve(start, has_time.__next__).answer

    starts = [deal(built_in_layout("triangle"), number).board for number in range(4)]
    answers = {within(sweeps, start) for start in starts for sweeps in (1, 2, 5, 10, 50)}
    assert answers == {"yes", "unknown"}


def test_looking_back_finds_the_board_before_the_mistake():
    boards = board(TRAP).play([(4, 5), (2, 3)])
    winnability = last_winnable(boards, solve_without_limit)
    assert (winnability.answer, winnability.winnable_after) == ("no", 1)
    assert clears(boards[1], winnability.solution)


def test_looking_back_over_a_lost_game_gives_its_last_winnable_board():
    rng, start = Random(4), deal(built_in_layout("gate"), 4).board
    boards = next(game for _ in range(20) if (game := play_at_random(start, rng))[-1].filled)
    winnability = last_winnable(boards, solve_without_limit)
    assert clears(boards[winnability.winnable_after], winnability.solution)
    assert solve_without_limit(boards[winnability.winnable_after + 1]).answer == "no"


def test_what_the_search_did_not_prove_is_not_called_winnable():
    winnability = last_winnable(board(TRAP).play([(4, 5)]), lambda _board: SolverResult("unknown"))
    assert (winnability.answer, winnability.winnable_after) == ("unknown", None)
