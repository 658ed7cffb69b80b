import pytest

from tests.games.solitaire.boards import board
from tiletell.errors import Refusal
from tiletell.games.solitaire.reasons import Reason


@pytest.mark.parametrize(
    ("neighbours", "is_free"),
    [
        pytest.param("", True, id="alone"),
        pytest.param("S@2,4,0", True, id="one side open"),
        pytest.param("S@2,4,0 S@6,4,0", False, id="both sides touched"),
        pytest.param("S@2,3,0 S@6,5,0", False, id="both sides half touched"),
        pytest.param("S@2,2,0 S@6,4,0", True, id="a corner is no side"),
        pytest.param("S@1,4,0 S@6,4,0", True, id="half a tile of room"),
        pytest.param("S@4,2,0 S@4,6,0", True, id="in front and behind"),
        pytest.param("S@2,4,1 S@6,4,1", True, id="beside it on another level"),
        pytest.param("S@4,4,1", False, id="covered"),
        pytest.param("S@5,5,1", False, id="a quarter covered"),
    ],
)
def test_a_tile_is_free_if_uncovered_with_a_side_open(neighbours, is_free):
    start = board(f"E@4,4,0 {neighbours}")
    assert (0 in start.layout.free(start.filled)) is is_free


@pytest.mark.parametrize("faces", ["5p 5p", "E E", "f1 f4", "j2 j3"])
def test_tiles_match_if_alike_or_both_flowers_or_both_seasons(faces):
    assert board("{}@0,0,0 {}@2,0,0".format(*faces.split())).take((0, 1)).faces == (None, None)


@pytest.mark.parametrize(
    ("tiles", "pair", "reason"),
    [
        ("5p@0,0,0 5s@4,0,0", (0, 1), Reason.NO_MATCH),
        ("f1@0,0,0 j1@4,0,0", (0, 1), Reason.NO_MATCH),
        ("F@0,0,0 f1@4,0,0", (0, 1), Reason.NO_MATCH),
        ("E@0,0,0 E@0,0,1", (0, 1), Reason.BLOCKED),
        ("E@0,0,0 E@2,0,0 S@4,0,0", (0, 1), Reason.BLOCKED),
        ("E@0,0,0 E@4,0,0", (0, 0), Reason.NO_SUCH_TILE),
        ("E@0,0,0 E@4,0,0", (0, -1), Reason.NO_SUCH_TILE),
        ("E@0,0,0 E@4,0,0", (0, 2), Reason.NO_SUCH_TILE),
    ],
)
def test_an_illegal_pair_is_refused_and_changes_nothing(tiles, pair, reason):
    start = board(tiles)
    with pytest.raises(Refusal) as caught:
        start.take(pair)
    assert caught.value.cause is reason
    assert start == board(tiles)


def test_three_free_tiles_alike_are_three_moves():
    assert board("E@0,0,0 E@4,0,0 E@8,0,0 E@8,0,1").moves() == [(0, 1), (0, 3), (1, 3)]
