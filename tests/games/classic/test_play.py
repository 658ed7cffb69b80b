"""Turns, claims, kongs, waiting and winning."""

from itertools import permutations

import pytest

from tests.games.classic.tables import EAST, NORTH, SEATS, SOUTH, WEST, deal, sets, tiles
from tiletell.games.protocol import IllegalMove

DEALER = "147m 158p 147s E S W N C"
CHOWS = "3467p 258m 258s E S W"
PAIR = "55p 369m 369s E S W N F"
THREE = "555p 369m 369s E S W N"
WAITING = "[222m] 789m 123s 46p 99s"
ALSO_WAITING = "[888s] 345m 456s 46p FF"
NOTHING = "258m 19p 369s N C F P 2s"


def offer(*rivals, **table):
    """East has discarded 5p."""
    dealt = deal(DEALER, *rivals, **table)
    dealt.discard(EAST, "5p")
    return dealt


def refusal(table, seat, action, **fields):
    with pytest.raises(IllegalMove) as caught:
        table.play(seat, action, **fields)
    return caught.value.cause.code


def test_play_runs_east_south_west_north_and_an_unclaimed_discard_is_dead():
    table = offer(wall="2m 3m 6m 9m 2p")
    table.others_pass()
    for seat, tile in [(SOUTH, "2m"), (WEST, "3m"), (NORTH, "6m"), (EAST, "9m")]:
        assert (table.waiting, table.view(seat).turn.drawn) == ((seat,), tile)
        table.discard_unclaimed(seat, tile)
    assert table.view().discards == ("5p", "2m", "3m", "6m", "9m")


def test_the_next_seat_is_offered_every_chow_that_fits():
    table = offer(CHOWS)
    assert table.view(SOUTH).chows == [tiles("345p"), tiles("456p"), tiles("567p")]


@pytest.mark.parametrize(("chow", "kept"), [("345p", "67p"), ("645p", "37p"), ("765p", "34p")])
def test_the_player_picks_among_the_chows(chow, kept):
    table = offer(CHOWS)
    table.claim(SOUTH, "chow", tiles=[f"{number}p" for number in chow[:3]])
    assert table.sets(SOUTH) == sets(f"[{chow}]")
    assert table.hand(SOUTH) == tiles(f"{kept} 258m 258s E S W")


def test_the_only_chow_needs_no_naming():
    table = offer(WAITING)
    table.claim(SOUTH, "chow")
    assert table.sets(SOUTH) == sets("[222m] [456p]")


@pytest.mark.parametrize(
    ("tile", "held"),
    [
        ("1m", "89m 258p"),
        ("8p", "9p 1s 258m"),
        ("4m", "56p 258s"),
        ("E", "S W 258m"),
        ("C", "FP 258m"),
    ],
)
def test_a_chow_does_not_wrap_round_cross_suits_or_use_honours(tile, held):
    table = deal(DEALER, f"{held} [333s] [666s] 99s", wall="2p")
    table.discard(EAST, tile)
    assert table.prompt(SOUTH).types == ("pass",)
    assert refusal(table, SOUTH, "chow") == "not_a_chow"


@pytest.mark.parametrize("seat", [SOUTH, WEST, NORTH])
def test_anyone_may_pung_and_play_goes_on_from_the_claimer(seat):
    table = offer(*[None] * (seat - 1), PAIR, wall="12p")
    table.claim(seat, "pung")
    assert (table.sets(seat), table.hand(seat)) == (sets("[555p]"), tiles("369m 369s ESWN F"))
    assert (table.waiting, table.view().wall, table.view().discards) == ((seat,), 2, ())
    table.discard_unclaimed(seat, "F")
    assert table.waiting == ((seat + 1) % 4,)


def test_a_kong_from_a_discard_is_exposed_and_earns_a_replacement():
    table = offer(None, THREE, wall="12p", dead="P")
    table.claim(WEST, "kong")
    assert (table.sets(WEST), table.hand(WEST)) == (sets("[5555p]"), tiles("369m 369s ESWN P"))
    assert (table.waiting, table.view().wall) == ((WEST,), 1)


def test_three_alike_may_pung_instead():
    table = offer(None, THREE)
    table.claim(WEST, "pung")
    assert (table.sets(WEST), table.hand(WEST)) == (sets("[555p]"), tiles("5p 369m 369s ESWN"))


def test_a_kong_from_the_hand_is_concealed_and_may_follow_any_draw():
    table = deal(DEALER, "2222m 369p 369s E S W", wall="F 12p", dead="P")
    table.discard_unclaimed(EAST, "C")
    assert table.view(SOUTH).turn.kongs == ("2m",)
    table.play(SOUTH, "kong", tile="2m")
    assert (table.sets(SOUTH), table.hand(SOUTH)) == (sets("(2222m)"), tiles("369p 369s ESW F P"))


def test_a_tile_added_to_an_exposed_pung_makes_an_exposed_kong_that_nobody_robs():
    table = deal("[555p] 5p 147m 147s E S W N", WAITING, dead="P")
    table.play(EAST, "kong", tile="5p")
    assert (table.sets(EAST), table.hand(EAST)) == (sets("[5555p]"), tiles("147m 147s ESWN P"))
    assert (table.phase, table.waiting) == ("turn", (EAST,))


def test_a_replacement_may_make_another_kong_and_then_win():
    table = deal("2222m 888p 789m 56s 99s", dead="8p 4s")
    table.play(EAST, "kong", tile="2m")
    table.play(EAST, "kong", tile="8p")
    table.play(EAST, "win")
    assert table.result.sheets[EAST].score == 16 + 16 + 20 + 2 + 10


@pytest.mark.parametrize(
    ("rivals", "claims", "granted"),
    [
        pytest.param((WAITING, PAIR), {SOUTH: "chow", WEST: "pung"}, WEST, id="pung over chow"),
        pytest.param(
            (WAITING, None, THREE), {SOUTH: "chow", NORTH: "kong"}, NORTH, id="kong over chow"
        ),
        pytest.param((PAIR, WAITING), {SOUTH: "pung", WEST: "win"}, WEST, id="win over pung"),
        pytest.param((THREE, WAITING), {SOUTH: "kong", WEST: "win"}, WEST, id="win over kong"),
        pytest.param(
            (WAITING, PAIR, ALSO_WAITING),
            {SOUTH: "chow", WEST: "pung", NORTH: "win"},
            NORTH,
            id="win over both",
        ),
        pytest.param(
            (None, WAITING, ALSO_WAITING), {WEST: "win", NORTH: "win"}, WEST, id="the nearer win"
        ),
    ],
)
def test_claims_are_ranked_whatever_their_order(rivals, claims, granted):
    for order in permutations((SOUTH, WEST, NORTH)):
        table = offer(*rivals)
        before = {seat: table.hand(seat) for seat in SEATS if seat != granted}
        for seat in order:
            assert table.phase == "claims"
            table.play(seat, claims.get(seat, "pass"))
        taker = table.result.winner if claims[granted] == "win" else table.view().turn.seat
        assert taker == granted
        assert {seat: table.hand(seat) for seat in before} == before


def test_the_nearest_seat_is_counted_from_the_discarder():
    table = deal(WAITING, None, DEALER, ALSO_WAITING, east=2)
    table.discard(2, "5p")
    table.play(0, "win")
    table.claim(3, "win")
    assert table.result.winner == 3


@pytest.mark.parametrize(
    ("south", "west", "types"),
    [
        (NOTHING, NOTHING, [{"pass"}, {"pass"}]),
        (CHOWS, "3467p 369m 369s N F P", [{"pass", "chow"}, {"pass"}]),
        (NOTHING, PAIR, [{"pass"}, {"pass", "pung"}]),
        (THREE, NOTHING, [{"pass", "pung", "kong"}, {"pass"}]),
        (WAITING, ALSO_WAITING, [{"pass", "chow", "win"}, {"pass", "win"}]),
    ],
)
def test_every_rival_is_asked_in_secret_but_only_for_what_they_can_claim(south, west, types):
    table = offer(south, west)
    assert table.waiting == (SOUTH, WEST, NORTH)
    for seat, expected in zip((SOUTH, WEST), types, strict=True):
        prompt = table.prompt(seat)
        assert (set(prompt.types), prompt.secret) == (expected, True)
        assert bool(prompt.bluff) == (expected == {"pass"})


def test_a_waiting_player_is_told_so_privately():
    table = offer("[222m] 789m 23456s 99s", NOTHING)
    assert table.view(SOUTH).prospect.waits == tiles("147s")
    assert table.view(WEST).prospect.waits == ()
    assert table.view().prospect is None


@pytest.mark.parametrize(
    ("hand", "helps"),
    [
        pytest.param("55p 123m 789m 23s 99s W", True, id="a pung"),
        pytest.param("46p 123m 789m 23s 99s W", True, id="a chow"),
        pytest.param("456p 123m 789m 2s 99s W", False, id="a chow that is held already"),
        pytest.param("55p 123m 789m 123s 78s", False, id="a pung of the only pair"),
    ],
)
def test_the_player_is_told_privately_whether_a_claim_helps(hand, helps):
    table = offer(hand, NOTHING)
    assert table.view(SOUTH).claim_helps is helps
    assert not table.view().claim_helps


def test_the_player_is_told_what_each_discard_would_leave():
    prospects = deal(f"{WAITING} C").view(EAST).turn.prospects
    assert (prospects["C"].distance, prospects["C"].waits) == (1, ("5p",))
    assert (prospects["7m"].distance, prospects["7m"].waits) == (2, ())


@pytest.mark.parametrize("hand", ["2222m 345p 789p 123s", "[222m] 2m 345p 789p 123s"])
def test_nobody_waits_for_a_fifth_copy(hand):
    table = deal(DEALER, hand)
    prospect = table.view(SOUTH).prospect
    assert (prospect.distance, prospect.waits) == (2, ())


def test_a_drawn_tile_wins():
    table = deal(DEALER, WAITING, wall="5p 1p")
    table.discard_unclaimed(EAST, "C")
    assert table.prompt(SOUTH).types == ("discard", "win")
    table.play(SOUTH, "win")
    assert (table.result.winner, table.result.sheets[SOUTH].score) == (SOUTH, 2 + 20 + 2 + 2)


def test_east_may_win_with_the_tiles_dealt():
    table = deal("222m 789m 123s 99s 456p")
    table.play(EAST, "win")
    assert table.result.sheets[EAST].score == 4 + 20 + 2


def test_the_walls_last_tile_doubles():
    table = deal(DEALER, WAITING, wall="5p")
    table.discard_unclaimed(EAST, "C")
    table.play(SOUTH, "win")
    assert table.result.sheets[SOUTH].score == (2 + 20 + 2 + 2) * 2


@pytest.mark.parametrize(("wall", "score"), [("1p", 24), ("", 48)])
def test_only_the_final_discard_counts_as_the_last_tile(wall, score):
    table = offer(None, WAITING, wall=wall)
    table.claim(WEST, "win")
    assert table.result.sheets[WEST].score == score


def test_in_simple_scoring_the_discarder_pays_for_the_winners_flowers():
    table = offer(None, "[222m] 789m 123s 46p 9s f1", dead="9s", scoring="simple")
    table.claim(WEST, "win")
    assert table.result.points == (-12, 0, 12, 0)


def test_when_time_runs_out_the_drawn_tile_goes_and_a_claim_is_passed():
    table = deal(DEALER, WAITING, PAIR, wall="5p 12p")
    table.discard_unclaimed(EAST, "C")
    table.play(SOUTH, "timeout")
    for seat in table.waiting:
        table.play(seat, "timeout")
    assert (table.view().discards, table.waiting) == (("C", "5p"), (WEST,))


def test_an_abandoned_deal_is_drawn_even_with_a_win_claimed():
    table = offer(WAITING)
    table.play(SOUTH, "win")
    table.play(EAST, "abandon")
    assert (table.result.abandoned, table.result.points) == (True, (0, 0, 0, 0))
    assert table.view().discards == ("5p",)


@pytest.mark.parametrize(
    ("rivals", "seat", "action", "fields", "code"),
    [
        ((), EAST, "pass", {}, "not_your_move"),
        ((CHOWS,), SOUTH, "discard", {"tile": "3p"}, "not_your_move"),
        ((THREE,), SOUTH, "kong", {"tile": "3m"}, "not_your_move"),
        ((None, CHOWS), WEST, "chow", {"tiles": ["3p", "4p", "5p"]}, "chow_not_allowed"),
        ((None, None, WAITING), NORTH, "chow", {}, "chow_not_allowed"),
        ((CHOWS,), SOUTH, "chow", {}, "which_chow"),
        ((NOTHING,), SOUTH, "chow", {}, "not_a_chow"),
        ((CHOWS,), SOUTH, "chow", {"tiles": ["3p", "5p", "7p"]}, "not_a_chow"),
        ((CHOWS,), SOUTH, "chow", {"tiles": ["3p", "4p"]}, "not_a_chow"),
        ((WAITING,), SOUTH, "chow", {"tiles": ["5p", "6p", "7p"]}, "not_a_chow"),
        ((WAITING,), SOUTH, "chow", {"tiles": ["7m", "8m", "9m"]}, "not_a_chow"),
        (("5p 369m 369s E S W N F P",), SOUTH, "pung", {}, "tiles_not_held"),
        ((PAIR,), SOUTH, "kong", {}, "tiles_not_held"),
        (("[555p] 369m 369s E S W N",), SOUTH, "kong", {}, "tiles_not_held"),
        ((PAIR,), SOUTH, "win", {}, "not_a_win"),
    ],
)
def test_an_illegal_claim_is_refused(rivals, seat, action, fields, code):
    assert refusal(offer(*rivals), seat, action, **fields) == code


@pytest.mark.parametrize(
    ("hand", "seat", "action", "fields", "code"),
    [
        (DEALER, SOUTH, "discard", {"tile": "1m"}, "not_your_move"),
        (DEALER, 4, "discard", {"tile": "1m"}, "not_your_move"),
        (DEALER, EAST, "pass", {}, "not_your_move"),
        (DEALER, EAST, "pung", {}, "not_your_move"),
        (DEALER, EAST, "chow", {}, "not_your_move"),
        (DEALER, EAST, "discard", {"tile": "9m"}, "tiles_not_held"),
        (f"{WAITING} C", EAST, "discard", {"tile": "2m"}, "tiles_not_held"),
        (f"{THREE} C", EAST, "kong", {"tile": "5p"}, "not_a_kong"),
        (f"{THREE} 5p", EAST, "kong", {}, "not_a_kong"),
        (f"{WAITING} C", EAST, "kong", {"tile": "2m"}, "not_a_kong"),
        ("[567p] 555p 369m 369s E S", EAST, "kong", {"tile": "5p"}, "not_a_kong"),
        (f"{WAITING} C", EAST, "win", {}, "not_a_win"),
        pytest.param("1144m 2277p 3399s EE", EAST, "win", {}, "not_a_win", id="seven pairs"),
        pytest.param("19m 19p 19s ESWN CFPP", EAST, "win", {}, "not_a_win", id="thirteen orphans"),
    ],
)
def test_an_illegal_turn_is_refused(hand, seat, action, fields, code):
    assert refusal(deal(hand), seat, action, **fields) == code


def test_a_seat_answers_a_discard_once():
    table = offer(PAIR)
    table.play(SOUTH, "pass")
    assert refusal(table, SOUTH, "pung") == "not_your_move"


def test_a_kong_from_the_hand_needs_a_draw():
    table = offer(THREE)
    table.claim(SOUTH, "pung")
    assert table.prompt(SOUTH).types == ("discard",)
    assert refusal(table, SOUTH, "kong", tile="5p") == "kong_needs_draw"


def test_a_chow_cannot_be_turned_into_a_drawn_win():
    table = offer(WAITING)
    table.claim(SOUTH, "chow")
    assert refusal(table, SOUTH, "win") == "not_your_move"


@pytest.mark.parametrize(("seat", "action"), [(SOUTH, "chow"), (WEST, "pung"), (WEST, "kong")])
def test_the_final_discard_can_be_claimed_only_to_win(seat, action):
    table = offer(WAITING, THREE, wall="")
    assert [table.prompt(one).types for one in (SOUTH, WEST)] == [("pass", "win"), ("pass",)]
    assert refusal(table, seat, action) == "wall_empty"


def test_there_is_no_kong_with_an_empty_live_wall():
    table = deal(f"{THREE} 5p", wall="")
    assert table.prompt(EAST).types == ("discard",)
    assert refusal(table, EAST, "kong", tile="5p") == "wall_empty"


@pytest.mark.parametrize("action", ["pass", "win", "timeout", "abandon"])
def test_nothing_is_played_after_the_end(action):
    table = offer(WAITING)
    table.claim(SOUTH, "win")
    assert refusal(table, SOUTH, action) == "not_your_move"
