"""The tiles, the dice, the break, the dead wall, and flowers and seasons."""

from collections import Counter
from random import Random

import pytest

from tests.games.classic.tables import (
    EAST,
    NORTH,
    SEATS,
    SOUTH,
    WEST,
    Deal,
    deal,
    shuffle_and_deal,
    tiles,
)
from tiletell.games.classic.rules.dealing import break_wall, build_wall, deal_hands, roll
from tiletell.games.classic_tiles import ALL_TILES

NUMBERED = tuple(range(144))
PLAIN = "147m 147p 147s E S W N C"


def test_the_wall_has_four_of_each_playing_tile_and_one_of_each_flower_and_season():
    playing = tiles("123456789m 123456789p 123456789s ESWN CFP")
    expected = Counter(playing * 4 + tiles("f1 f2 f3 f4 j1 j2 j3 j4"))
    assert Counter(build_wall(ALL_TILES, Random(1))) == expected
    assert expected.total() == 144


def test_there_are_three_dice_of_six_faces():
    rolls = [roll(Random(seed)) for seed in range(50)]
    assert {len(dice) for dice in rolls} == {3}
    assert {die for dice in rolls for die in dice} == {1, 2, 3, 4, 5, 6}


@pytest.mark.parametrize(
    ("dice", "first"),
    [
        pytest.param((1, 2, 2), 10, id="five: East's side"),
        pytest.param((1, 1, 2), 36 + 8, id="four: North's side"),
        pytest.param((1, 1, 1), 72 + 6, id="three: West's side"),
        pytest.param((2, 2, 2), 108 + 12, id="six: South's side"),
        pytest.param((6, 6, 6), 0, id="eighteen: the very end of South's side"),
    ],
)
def test_the_dice_count_off_a_side_and_then_its_stacks(dice, first):
    assert break_wall(NUMBERED, dice) == NUMBERED[first:] + NUMBERED[:first]


def test_tiles_are_dealt_from_the_break_starting_with_east():
    hands, rest = deal_hands(NUMBERED, east=2)
    assert hands[2] == (0, 1, 2, 3, 16, 17, 18, 19, 32, 33, 34, 35, 48, 52)
    assert [hand[0] for hand in hands] == [8, 12, 0, 4]
    assert rest == NUMBERED[53:]


@pytest.mark.parametrize("seed", range(5))
def test_east_takes_fourteen_tiles_and_discards_first(seed):
    table = Deal(shuffle_and_deal(seed)[0])
    seen = table.view()
    from_east = [seen.places[(seen.dealer + step) % 4] for step in SEATS]
    assert [place.wind for place in from_east] == ["E", "S", "W", "N"]
    assert [place.concealed for place in from_east] == [14, 13, 13, 13]
    assert seen.wall == 144 - 53 - 14 - sum(len(place.bonuses) for place in seen.places)
    assert table.waiting == (seen.dealer,)


def test_the_dice_may_pick_any_seat_as_the_first_east():
    assert {shuffle_and_deal(seed)[1].dealer for seed in range(30)} == set(SEATS)


def test_the_seed_decides_the_deal():
    one, same, other = (shuffle_and_deal(seed) for seed in (7, 7, 8))
    assert one == same != other


def test_the_dead_wall_is_kept_at_fourteen_from_the_end_of_the_live_wall():
    table = deal("1111m 47p 147s E S W N C", wall="2p 3p 5p", dead="9s")
    table.play(EAST, "kong", tile="1m")
    assert (table.view(EAST).turn.drawn, table.view().wall) == ("9s", 2)
    table.discard_unclaimed(EAST, "9s")
    table.discard_unclaimed(SOUTH, "2p")
    table.discard_unclaimed(WEST, "3p")
    assert table.phase == "over"
    assert table.state.table.wall[0] == "5p"
    assert len(table.state.table.wall) == 14


def test_dealt_flowers_and_seasons_are_shown_and_replaced_easts_first():
    hands = ["258m 258p 258s E S W f1", None, "147m 147p 147s E S W f2 j1", "369m 369p 369s ESW j4"]
    table = deal(*hands, east=2, dead="C F P N", wall="123456m")
    assert table.hand(2) == tiles("147m 147p 147s E S W C F")
    assert table.hand(3) == tiles("369m 369p 369s E S W P")
    assert table.hand(0) == tiles("258m 258p 258s E S W N")
    assert [place.bonuses for place in table.view().places] == [("f1",), (), ("f2", "j1"), ("j4",)]
    assert table.view().wall == 2


def test_a_drawn_flower_is_shown_at_once_and_so_is_a_season_that_replaces_it():
    table = deal(PLAIN, wall="f3 2345p", dead="j2 9s")
    table.discard_unclaimed(EAST, "C")
    place = table.view(NORTH).places[SOUTH]
    assert (place.bonuses, place.concealed) == (("f3", "j2"), 14)
    assert (table.view(SOUTH).turn.drawn, table.view().wall) == ("9s", 2)


def test_a_flowers_replacement_counts_as_a_replacement_tile():
    table = deal(PLAIN, "[555m] 789m 123s 56p 99s", wall="f1 23p", dead="4p")
    table.discard_unclaimed(EAST, "C")
    table.play(SOUTH, "win")
    assert table.result.sheets[SOUTH].score == 2 + 20 + 2 + 10


def test_a_flower_drawn_last_draws_the_deal():
    table = deal(PLAIN, wall="f1")
    table.discard_unclaimed(EAST, "C")
    assert table.result.winner is None
    assert table.view().places[SOUTH].bonuses == ("f1",)
    assert len(table.state.table.wall) == 14


def test_when_the_live_wall_is_empty_the_deal_is_drawn():
    table = deal("[CCC] 147p 147s E S W N F", wall="2p")
    table.discard_unclaimed(EAST, "F")
    assert (table.phase, table.view().wall) == ("turn", 0)
    table.discard_unclaimed(SOUTH, "2p")
    assert (table.result.winner, table.result.points) == (None, (0, 0, 0, 0))
    assert table.view().discards == ("F", "2p")
