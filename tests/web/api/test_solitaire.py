from collections import Counter

import pytest

from tests.clients import API, ok, refusal
from tests.games.solitaire.boards import clears
from tiletell.games.solitaire.board import Board
from tiletell.games.solitaire.layout_files import built_in_layout

TURTLE = f"{API}/solitaire/turtle"
TOP, UNDER_TOP = 143, 142


def only(faces):
    return [faces.get(place) for place in range(144)]


def test_a_deal_can_be_won_and_a_shuffle_keeps_what_is_left(http):
    deal = ok(http.get(f"{TURTLE}/deals/5"))
    assert deal["places"][UNDER_TOP]["above"] == [TOP]
    position = {"faces": deal["faces"], "taken": deal["solution"][:30]}
    left = Board(built_in_layout("turtle"), tuple(deal["faces"])).play(position["taken"])[-1]

    outlook = ok(http.post(f"{TURTLE}/outlook", json=position))
    assert (outlook["answer"], outlook["winnable_after"]) == ("yes", 30)
    assert clears(left, outlook["solution"])
    shuffled = ok(http.post(f"{TURTLE}/shuffle", json=position))
    assert Counter(shuffled["faces"]) == Counter(left.faces)
    assert clears(Board(left.layout, tuple(shuffled["faces"])), shuffled["solution"])


def test_one_tile_on_another_can_be_neither_won_nor_shuffled(http):
    position = {"faces": only({TOP: "E", UNDER_TOP: "E", 0: "E", 11: "E"}), "taken": [[0, 11]]}
    assert refusal(http.post(f"{TURTLE}/shuffle", json=position)) == (422, "no_shuffle")
    outlook = ok(http.post(f"{TURTLE}/outlook", json=position))
    assert (outlook["answer"], outlook["winnable_after"]) == ("no", 0)


@pytest.mark.parametrize("route", ["shuffle", "outlook"])
@pytest.mark.parametrize(
    ("position", "expected"),
    [
        ({"faces": ["E", "E"]}, (422, "impossible_board")),
        ({"faces": only({0: "E"})}, (422, "impossible_board")),
        ({"faces": ["E"] * 144}, (422, "impossible_board")),
        ({"faces": only({0: "x", 1: "x"})}, (400, "malformed")),
        ({"faces": only({0: "E", 1: "E"}), "taken": [[0, 10**30]]}, (422, "no_such_tile")),
        (
            {"faces": only({TOP: "E", UNDER_TOP: "E"}), "taken": [[TOP, UNDER_TOP]]},
            (422, "blocked"),
        ),
    ],
)
def test_a_position_that_cannot_be_is_refused(http, route, position, expected):
    assert refusal(http.post(f"{TURTLE}/{route}", json=position)) == expected


@pytest.mark.parametrize("deal", ["dragon/{}1", "turtle/{}1000000000", "turtle/{}-1"])
def test_a_deal_that_does_not_exist_is_not_found(http, deal):
    assert http.get(f"/solitaire/{deal.format('')}").status_code == 404
    assert refusal(http.get(f"{API}/solitaire/{deal.format('deals/')}")) == (404, "not_found")
