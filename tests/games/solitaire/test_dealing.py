from collections import Counter
from random import Random
from zlib import crc32

import pytest

from tests.games.solitaire.boards import board, can_be_cleared, clears, play_at_random, small_board
from tiletell.errors import Refusal
from tiletell.games.classic_tiles import ALL_TILES
from tiletell.games.solitaire.dealing import deal, shuffle
from tiletell.games.solitaire.layout_files import NAMES, built_in_layout
from tiletell.games.solitaire.reasons import Reason


@pytest.mark.parametrize("name", NAMES)
def test_a_deal_is_the_whole_set_and_its_solution_clears_it(name):
    for number in range(5):
        dealt = deal(built_in_layout(name), number)
        assert Counter(dealt.board.faces) == Counter(ALL_TILES)
        assert clears(dealt.board, dealt.solution)


def test_a_shared_number_keeps_its_deal():
    deals = [deal(built_in_layout(name), 1).board for name in NAMES]
    assert [crc32(repr((one.layout.places, one.faces)).encode()) for one in deals] == [
        136656089,
        3902267208,
        2078974443,
        1154074781,
        2161908458,
    ]


@pytest.mark.parametrize("name", NAMES)
def test_a_shuffle_keeps_the_tiles_and_their_places_and_can_be_cleared(name):
    rng = Random(name)
    for before in play_at_random(deal(built_in_layout(name), 2).board, rng)[::8]:
        after = shuffle(before, rng)
        assert Counter(after.board.faces) == Counter(before.faces)
        assert after.board.filled == before.filled
        assert clears(after.board, after.solution)


def test_one_tile_on_another_cannot_be_shuffled():
    with pytest.raises(Refusal) as caught:
        shuffle(board("E@0,0,0 E@0,0,1"), Random(1))
    assert caught.value.cause is Reason.NO_SHUFFLE


def test_a_shuffle_is_refused_only_if_no_faces_could_be_cleared():
    rng, outcomes = Random(1), Counter()
    for _ in range(300):
        start = small_board(rng, rng.choice([2, 4, 6, 8]))
        is_possible = can_be_cleared(start, alike=lambda _one, _other: True)
        outcomes[is_possible] += 1
        if is_possible:
            shuffled = shuffle(start, rng)
            assert clears(shuffled.board, shuffled.solution)
        else:
            with pytest.raises(Refusal):
                shuffle(start, rng)
    assert min(outcomes[True], outcomes[False]) > 20
