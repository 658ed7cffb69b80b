"""What `cases.json` leaves out: prompts, views, dealing, and typed meanings."""

from collections import Counter

import pytest

from tests.games.word.tables import EDITION, deal, refused
from tests.rigging import CAT, FOURTH, PLAIN, THIRD
from tiletell.games.protocol import Previous, Timeout
from tiletell.games.word.actions import Discard
from tiletell.games.word.options import Options
from tiletell.games.word.reasons import Reason

GAME = EDITION.games["word"]
SETUP = EDITION.games_and_bots().round_setup("word", Options())


def test_eight_plus_two_is_refused():
    table = deal(CAT, PLAIN)
    with refused(Reason.LEAVES_TOO_FEW):
        table.lay(0, "我家小猫不想上班")


def test_a_rejection_leaves_only_the_discard():
    table = deal(CAT, PLAIN)
    table.lay(0, "我上班")
    table.vote(yes=False)
    assert table.prompt(0).types == ("discard",)


def test_a_win_goes_before_a_peng_that_was_claimed_sooner():
    table = deal(PLAIN, "了了她在去来大人天", CAT)
    table.discard(0, "了")
    table.play(1, "peng")
    table.play(2, "win", sentence=[CAT + "了"])
    table.vote()
    assert table.points == [0, 0, 18]


def test_peng_and_gang_are_offered_only_to_a_seat_that_holds_the_tiles():
    table = deal(PLAIN, "了了了在去来大人天", CAT)
    table.discard(0, "了")
    assert table.prompt(1).types == ("pass", "wait", "chi", "peng", "gang", "win")
    assert table.prompt(2).types == ("pass", "wait", "chi", "win")


def test_more_time_is_given_once():
    table = deal(CAT, PLAIN)
    table.discard(0, "了")
    assert table.prompt(1).seconds == 12
    table.play(1, "wait")
    assert table.prompt(1).seconds == 45
    with refused(Reason.NOT_YOUR_MOVE):
        table.play(1, "wait")


def test_a_timeout_names_its_tile_only_when_the_drawn_one_is_gone():
    table = deal(CAT, PLAIN)
    assert table.prompt(0).default == Timeout()
    table.lay(0, "上班了")
    table.vote()
    assert table.prompt(0).default == Discard("想")


@pytest.mark.parametrize("typed", ["我愛你", "我爱你！", " 我 爱 你 ", "我\u200b爱你"])
def test_a_meaning_matches_however_it_was_typed(typed):
    table = deal("我爱你家小猫也不想", PLAIN)
    table.lay(0, "我爱你", meaning=typed)
    table.vote()
    assert table.state.table.groups[0][0].meaning == "我爱你"


def test_only_the_drawer_sees_the_drawn_tile():
    table = deal(CAT, PLAIN)
    assert table.view(0).table.turn.drawn == "了"
    assert table.view(1).table.turn.drawn is None


def test_votes_are_shown_only_once_the_ballot_closes():
    table = deal(CAT, PLAIN, THIRD, FOURTH)
    table.lay(0, "我上班")
    table.play(1, "vote", yes=True)
    table.play(2, "timeout")
    assert table.view(3).table.decision is None
    table.play(3, "vote", yes=False)
    decision = table.view(3).table.decision
    assert (decision.ayes, decision.silent, decision.noes) == ([1], [2], [3])


def test_an_abandoned_round_scores_nothing():
    table = deal(CAT, PLAIN)
    table.lay(0, "我上班")
    table.vote()
    table.play(1, "abandon")
    assert (table.phase, table.points) == ("over", [0, 0])


def test_a_deal_is_the_whole_tile_set_and_depends_only_on_its_seed():
    _, record = GAME.deal(SETUP, 4, 7, None)
    assert Counter("".join(record.hands) + record.wall) == EDITION.tile_set
    assert GAME.deal(SETUP, 4, 7, None)[1] == record
    assert GAME.deal(SETUP, 4, 8, None)[1].wall != record.wall


def test_any_seat_may_deal_first():
    assert {GAME.deal(SETUP, 3, seed, None)[1].dealer for seed in range(30)} == {0, 1, 2}


@pytest.mark.parametrize(
    ("last_dealer", "sat_before", "dealer"),
    [(0, [0, 1, 2], 1), (2, [0, 1, 2], 0), (1, [0, 2], 1), (2, [0, 1, 2, None], 3)],
)
def test_the_next_seat_deals_whoever_has_come_or_gone(last_dealer, sat_before, dealer):
    previous = Previous(deal(CAT, PLAIN, THIRD, dealer=last_dealer).state, sat_before)
    assert GAME.deal(SETUP, len(sat_before), 1, previous)[1].dealer == dealer
