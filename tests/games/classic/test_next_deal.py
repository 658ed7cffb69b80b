"""From deal to deal: who is East, the round's wind, the totals and the end of the game."""

import pytest

from tests.games.classic.tables import SEATS, Deal, shuffle_and_deal
from tiletell.games.classic.notation import read_holding
from tiletell.games.classic.rules.phases import end
from tiletell.games.classic.rules.scoring import Finish
from tiletell.games.protocol import Previous

WINNING = read_holding("[555m] 789m 123s 456p 99s")


def first_deal(**options):
    return Deal(shuffle_and_deal(1, **options)[0])


def finish(table, wind):
    """The seat with this wind wins. With None, the deal is drawn."""
    state = table.state.table
    if wind is None:
        return Deal(end(state))
    seat = [place.wind for place in table.view().places].index(wind)
    return Deal(
        end(state.with_holding(seat, hand=WINNING.hand, sets=WINNING.sets), Finish(seat, "4p"))
    )


def next_deal(over, seats=SEATS, **options):
    return Deal(shuffle_and_deal(2, Previous(over.state, seats), **options)[0])


def play_game(winners, **options):
    """The last view of each deal. South wins once `winners` have run out."""
    table, views = first_deal(**options), []
    for wind in [*winners, *"S" * 20]:
        over = finish(table, wind)
        views.append(over.view())
        if over.result.ends_game:
            return views
        table = next_deal(over, **options)
    pytest.fail("The game never ended")


def totals(seen):
    return [place.total for place in seen.places]


@pytest.mark.parametrize("wind", ["E", None], ids=["after winning", "after a drawn deal"])
def test_east_stays(wind):
    over = finish(first_deal(), wind)
    seen = next_deal(over).view()
    assert over.result.east_stays
    assert (seen.dealer, seen.prevailing, seen.deal) == (over.view().dealer, "E", 2)


@pytest.mark.parametrize("wind", "SWN")
def test_otherwise_the_seat_winds_move_on_by_one(wind):
    over = finish(first_deal(), wind)
    before, after = (table.view().places for table in (over, next_deal(over)))
    moved = {old.wind: new.wind for old, new in zip(before, after, strict=True)}
    assert not over.result.east_stays
    assert moved == {"S": "E", "W": "S", "N": "W", "E": "N"}


def test_a_full_game_is_four_rounds_in_which_everyone_is_east():
    views = play_game([])
    assert "".join(seen.prevailing for seen in views) == "EEEESSSSWWWWNNNN"
    assert len({(seen.prevailing, seen.dealer) for seen in views}) == 16
    assert [seen.deal for seen in views] == list(range(1, 17))


def test_a_round_lasts_longer_while_east_stays_even_in_the_last_deal():
    views = play_game(["E", None, *"S" * 15, "E", None])
    assert "".join(seen.prevailing for seen in views) == "EEEEEESSSSWWWWNNNNNN"


def test_a_table_may_choose_one_round():
    assert [seen.prevailing for seen in play_game(["E"], length="round")] == ["E"] * 5


@pytest.mark.parametrize("wind", ["E", "S", None])
def test_a_table_may_choose_one_deal(wind):
    assert len(play_game([wind], length="deal")) == 1


def test_in_simple_scoring_the_prevailing_wind_moves_on_with_each_new_dealer():
    views = play_game(["S", "E", None], scoring="simple")
    assert "".join(seen.prevailing for seen in views[:8]) == "ESSSWNES"


def test_the_rounds_wind_is_scored():
    table = first_deal()
    for _ in range(4):
        table = next_deal(finish(table, "S"))
    state = table.state.table
    west = (state.east + 2) % 4
    hand = read_holding("SSS 789m 123s 456p 99s").hand
    over = Deal(end(state.with_holding(west, hand=hand), Finish(west, "4p")))
    assert over.result.sheets[west].score == (8 + 20 + 2) * 2


def test_the_totals_add_up_every_deal():
    views = play_game("EWN", length="round")
    expected = [sum(seen.result.points[seat] for seen in views) for seat in SEATS]
    assert totals(views[-1]) == expected != [0] * 4


def test_a_new_game_follows_the_last_deal():
    seen = next_deal(finish(first_deal(length="deal"), "S"), length="deal").view()
    assert (seen.deal, seen.prevailing, totals(seen)) == (1, "E", [0] * 4)


@pytest.mark.parametrize("change", [{"scoring": "simple"}, {"length": "round"}])
def test_other_scoring_or_length_starts_a_new_game(change):
    seen = next_deal(finish(first_deal(), "S"), **change).view()
    assert (seen.deal, totals(seen)) == (1, [0] * 4)


def test_other_clocks_do_not():
    over = finish(first_deal(), "S")
    seen = next_deal(over, clocks="quick").view()
    assert (seen.deal, totals(seen)) == (2, list(over.result.points))


@pytest.mark.parametrize("gone", SEATS)
def test_a_newcomer_inherits_a_vacated_total(gone):
    over = finish(first_deal(), "E")
    stayed = [seat for seat in SEATS if seat != gone]
    seen = next_deal(over, seats=[*stayed, None]).view()
    assert totals(seen) == [over.result.points[seat] for seat in [*stayed, gone]]
    assert [*stayed, gone][seen.dealer] == over.view().dealer
