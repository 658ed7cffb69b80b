import pytest

from tests.games.classic.tables import EAST, NORTH, SOUTH, WEST
from tiletell.games.classic.notation import read_holding
from tiletell.games.classic.rules.payments import settle
from tiletell.games.classic.rules.scoring import Finish

WINNING = "[555m] 789m 123s 456p 99s"  # 22 on a discarded 4p, and 2 in simple scoring.
NOTHING = "13579m 1379p 2468s"
TWO = "[222m] 13579p 13579s"
EIGHT = "[8888p] 13579m 13579s"


def settled(hands, finish, scoring="classical", east=EAST):
    return settle([*map(read_holding, hands)], finish, scoring, east, "E")


def test_the_rule_books_example():
    hands = [
        "[111m] 999s 345m 67p 2s W",
        "[777m] 999p 444s 234p 88s",
        "[NNN] 666m 123s 56s 1p F",
        "[555p] CC 2349m 678p 7s",
    ]
    settlement = settled(hands, Finish(SOUTH, "4p"))
    assert [sheet.score for sheet in settlement.sheets] == [12, 36, 8, 4]
    assert settlement.net == (-48, 144, -40, -56)
    assert {(one.payer, one.payee, one.amount, one.doubled) for one in settlement.payments} == {
        (EAST, SOUTH, 72, True),
        (WEST, SOUTH, 36, False),
        (NORTH, SOUTH, 36, False),
        (WEST, EAST, 8, True),
        (NORTH, EAST, 16, True),
        (NORTH, WEST, 4, False),
    }


@pytest.mark.parametrize("discarder", [EAST, WEST, NORTH])
def test_each_loser_pays_the_winner_and_east_pays_double_whoever_discarded(discarder):
    settlement = settled([NOTHING, WINNING, NOTHING, NOTHING], Finish(SOUTH, "4p", discarder))
    assert settlement.net == (-44, 88, -22, -22)
    assert len(settlement.payments) == 3


def test_east_receives_double():
    settlement = settled([WINNING, NOTHING, NOTHING, NOTHING], Finish(EAST, "4p", WEST))
    assert settlement.net == (132, -44, -44, -44)


def test_each_pair_of_losers_settles_the_difference():
    settlement = settled([WINNING, NOTHING, TWO, EIGHT], Finish(EAST, "4p", WEST))
    assert settlement.net == (132, -44 - 2 - 8, -44 + 2 - 6, -44 + 8 + 6)


def test_east_settles_a_difference_double_either_way():
    settlement = settled([TWO, WINNING, NOTHING, EIGHT], Finish(SOUTH, "4p", WEST))
    assert settlement.net == (-44 + 4 - 12, 88, -22 - 4 - 8, -22 + 12 + 8)


def test_the_winner_pays_nothing_to_a_loser_with_more():
    rich = "(NNNN) 13579p 13579s"
    settlement = settled([NOTHING, WINNING, rich, NOTHING], Finish(SOUTH, "4p", WEST))
    assert settlement.net == (-44 - 64, 88, -22 + 64 + 32, -22 - 32)


def test_the_double_and_the_seat_winds_follow_east_round_the_table():
    souths = "[SSS] 13579p 13579s"
    settlement = settled([souths, WINNING, NOTHING, NOTHING], Finish(1, "4p", 2), east=3)
    assert settlement.sheets[0].score == 8
    assert settlement.net == (-22 + 8 + 16, 88, -22 - 8, -44 - 16)


@pytest.mark.parametrize(
    ("winner", "discarder", "net"),
    [
        pytest.param(SOUTH, None, (-4, 8, -2, -2), id="drawn: all three pay, the dealer double"),
        pytest.param(EAST, None, (12, -4, -4, -4), id="drawn: the dealer receives double"),
        pytest.param(SOUTH, WEST, (0, 2, -2, 0), id="discard: only the discarder pays"),
        pytest.param(SOUTH, EAST, (-4, 4, 0, 0), id="discard: the dealer pays double"),
        pytest.param(EAST, NORTH, (4, 0, 0, -4), id="discard: the dealer receives double"),
    ],
)
def test_simple_payments(winner, discarder, net):
    hands = [NOTHING, TWO, EIGHT]
    hands.insert(winner, WINNING)
    assert settled(hands, Finish(winner, "4p", discarder), "simple").net == net


@pytest.mark.parametrize("scoring", ["classical", "simple"])
def test_nobody_pays_for_a_drawn_deal(scoring):
    settlement = settled([NOTHING, TWO, EIGHT, NOTHING], None, scoring)
    assert (settlement.payments, settlement.net) == ((), (0, 0, 0, 0))
