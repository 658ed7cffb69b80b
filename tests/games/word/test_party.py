"""The party rules, one by one."""

from collections import Counter

import pytest

from tests.games.word.tables import EDITION, deal, refused
from tiletell.games.protocol import RoundSetup
from tiletell.games.word.options import Options
from tiletell.games.word.reasons import Reason

CAT = "我家小猫也不想上班"
PLAIN = "你他好的是有吃很要"
THIRD = "她在去来大人天们吗"
GAME = EDITION.games["word"]
JUROR, OTHER_JUROR = 100, 101


def win(table, *phrases):
    table.play(0, "win", phrases=[{"tiles": tiles} for tiles in phrases])
    table.vote()


def won(*hands, **options):
    """Seat 0 has won with five and five, on its own draw."""
    table = deal(CAT, *hands, **options)
    win(table, "我家小猫了", "也不想上班")
    return table


@pytest.mark.parametrize(
    ("phrases", "points"),
    [
        (["我上班", "猫不想", "也家小了"], 11),
        (["我家小猫了", "也不想上班"], 18),
        ([CAT + "了"], 42),
    ],
)
def test_flair_pays_for_length(phrases, points):
    table = deal(CAT, PLAIN, scoring="flair")
    win(table, *phrases)
    assert table.points == [points + 2, 0]


@pytest.mark.parametrize(
    ("scoring", "last", "points"), [("flair", "了", 36), ("flair", "□", 28), ("standard", "□", 8)]
)
def test_a_sentence_scores_in_place_of_its_phrases(scoring, last, points):
    table = deal(CAT, PLAIN, wall=last, scoring=scoring)
    table.lay(0, "不想上班")
    table.vote()
    table.play(0, "win", sentence=["我家小猫也", 0, last], meaning=CAT + "了")
    table.vote()
    assert table.view(0).table.result.sheets[0][0].points == points


@pytest.mark.parametrize(("scoring", "points"), [("flair", 15), ("standard", 0)])
def test_when_the_wall_runs_out_only_flair_scores_laid_groups(scoring, points):
    table = deal(CAT, PLAIN, wall="了", scoring=scoring, ending="last_call")
    table.lay(0, "小猫也不想上班")
    table.vote()
    table.discard(0, "了")
    table.others_pass()
    assert (table.phase, table.points) == ("over", [points, 0])


def test_a_round_that_is_ended_early_scores_nothing():
    table = won(PLAIN, scoring="flair", ending="last_call")
    table.play(1, "abandon")
    assert (table.points, table.view(0).table.win) == ([0, 0], None)


def test_a_loser_cannot_undo_a_win_by_leaving_at_last_call():
    table = won(PLAIN, scoring="flair", ending="last_call")
    table.play(1, "abandon", cause="left")
    assert table.points == [20, 0]


def test_last_call_phrases_are_judged_in_seat_order_and_score():
    table = won(PLAIN, THIRD, scoring="flair", ending="last_call")
    outcome = GAME.outcome(table.state)
    assert (outcome.phase, outcome.waiting) == ("last_call", (1, 2))
    assert (outcome.winner, outcome.points) == (None, [0, 0, 0])
    table.lay(2, THIRD)
    table.lay(1, "你是要吃他的好有")
    assert (table.view(0).table.ballot.proposal.seat, table.waiting) == (1, (0, 2))
    table.vote(yes=False)
    table.vote()
    assert (table.phase, GAME.outcome(table.state).winner) == ("over", 0)
    assert table.points == [20, 0, 28]


def test_last_call_takes_only_a_phrase_from_the_hand_or_a_pass():
    table = won(PLAIN, THIRD, ending="last_call")
    for seat, action, fields, reason in [
        (0, "pass", {}, Reason.NOT_YOUR_MOVE),
        (1, "discard", {"tile": "你"}, Reason.NOT_YOUR_MOVE),
        (1, "win", {"phrases": [{"tiles": PLAIN}]}, Reason.NOT_YOUR_MOVE),
        (1, "lay", {"tiles": "你好"}, Reason.TOO_SHORT),
        (1, "lay", {"tiles": "你好吗"}, Reason.TILES_NOT_HELD),
        (1, "lay", {"tiles": "你很好", "anyway": True}, Reason.ANYWAY_IN_PRACTICE_ONLY),
    ]:
        with refused(reason):
            table.play(seat, action, **fields)
    table.play(1, "timeout")
    table.play(2, "pass")
    assert table.points == [18, 0, 0]


@pytest.mark.parametrize(
    ("scoring", "tiles", "points"),
    [
        ("flair", "我□想上班", 3),
        ("standard", "我□想上班", 2),
        ("flair", "□□□", 0),
        ("standard", "我□□", 0),
    ],
)
def test_a_blank_fills_a_slot_and_scores_nothing(scoring, tiles, points):
    table = deal("□□□我想上班猫了", CAT, wall="吗", scoring=scoring)
    table.lay(0, tiles, meaning=tiles.replace("□", "不"))
    table.vote()
    table.discard(0, "了")
    table.play(1, "win", sentence=[CAT + "了"])
    table.vote()
    assert table.points[0] == points


def test_a_blank_needs_a_meaning_and_no_homophones():
    table = deal("□家小猫也不想上班", PLAIN)
    for meaning in (None, "□上班", "A上班"):
        with refused(Reason.BLANK_NEEDS_MEANING):
            table.lay(0, "□上班", meaning=meaning)
    with refused(Reason.HOMOPHONES_OFF):
        table.lay(0, "□上班", meaning="鸟尚班")
    table.lay(0, "□上班", meaning="鳥上班。")
    assert table.view(1).table.ballot.proposal.parts[0].meaning == "鸟上班"


def test_a_blank_is_never_part_of_a_peng_or_a_gang():
    table = deal("□□□□也不想上班", "□□□的是有吃很要")
    assert "gang" not in table.prompt(0).types
    with refused(Reason.BLANK_IN_MATCH):
        table.play(0, "gang", tile="□")
    table.discard(0, "□")
    assert {"peng", "gang"}.isdisjoint(table.prompt(1).types)
    for claim in ("peng", "gang"):
        with refused(Reason.BLANK_IN_MATCH):
            table.play(1, claim)
    phrases = [
        {"tiles": "□□□", "meaning": "我爱你"},
        {"tiles": "□的是有吃很要", "meaning": "他的是有吃很要"},
    ]
    table.play(1, "win", phrases=phrases)
    table.vote()
    assert [group.kind for group in table.state.table.groups[1]] == ["phrase", "phrase"]


@pytest.mark.parametrize("seats", [2, 4])
def test_own_characters_turn_up_early_and_blanks_are_added(seats):
    tiles = [*Counter(EDITION.tile_set).elements()]
    for seed in range(20):
        setup = RoundSetup(Options(blanks=2), tiles, 0, own_tiles="周刘陈赵孙")
        _, record = GAME.deal(setup, seats, seed, None)
        dealt = "".join(record.hands) + record.wall
        assert Counter(dealt) == Counter([*tiles, *"□□周刘陈赵孙"])
        assert set("周刘陈赵孙") <= set(dealt[: seats * 11])


def test_a_large_rooms_characters_do_not_crowd_out_the_deck():
    setup = RoundSetup(Options(), "我" * 100, 0, own_tiles="周" * 132)
    assert GAME.deal(setup, 4, 0, None)[1].own_tiles == "周" * 12


def test_each_pick_gives_the_owner_of_another_line_three_points():
    table = won(PLAIN, THIRD, ending="last_call", best_line=True, jurors=["Fifth"])
    table.lay(1, "你很好")
    table.play(2, "pass")
    table.vote()
    lines = [line.meaning for line in table.view(None).table.picking.lines]
    assert lines == ["我家小猫了", "也不想上班", "你很好"]
    for line in (0, 3, -1):
        with refused(Reason.NO_SUCH_LINE):
            table.play(0, "pick", line=line)
    for seat, line in ((0, 2), (1, 1), (JUROR, 2)):
        table.play(seat, "pick", line=line)
    table.play(2, "timeout")
    assert table.points == [18 + 3, 1 + 6, 0]
    assert GAME.best_line(table.state)[0].meaning == "你很好"


def test_a_sentence_is_one_line_and_its_owner_has_nothing_to_pick():
    table = deal(CAT, PLAIN, THIRD, best_line=True)
    table.play(0, "win", sentence=[CAT + "了"])
    table.vote()
    assert [line.meaning for line in table.view(1).table.picking.lines] == [CAT + "了"]
    assert table.waiting == (1, 2)


def test_nobody_picks_among_fewer_than_three_people():
    assert won(PLAIN, THIRD, best_line=True, bots=(2,)).phase == "over"
    assert won(PLAIN, best_line=True, jurors=["Third"]).phase == "best_line"


def test_bots_do_not_vote_and_with_no_voter_the_dictionary_rules():
    table = deal(CAT, PLAIN, THIRD, bots=(1,))
    table.lay(0, "我上班")
    assert table.waiting == (2,)
    alone = deal(CAT, PLAIN, bots=(1,))
    alone.lay(0, "我上班")
    assert (alone.waiting, GAME.question(alone.state).judge) == ((), "dictionary")


def test_a_jurors_vote_counts_like_a_seats():
    table = deal(CAT, PLAIN, jurors=["Third", "Fourth"])
    table.lay(0, "我上班")
    for seat, yes in ((1, False), (JUROR, True), (OTHER_JUROR, True)):
        table.play(seat, "vote", yes=yes)
    assert table.view(0).table.decision.accepted


def test_jurors_have_five_seconds_after_the_seats_and_their_silence_is_not_counted():
    table = deal(CAT, PLAIN, jurors=["Third", "Fourth"], clocks="off")
    table.lay(0, "我上班")
    assert table.prompt(JUROR).seconds is None
    table.play(1, "vote", yes=True)
    assert table.prompt(JUROR).seconds == 5
    table.play(JUROR, "timeout")
    decision = table.view(0).table.decision
    assert (decision.accepted, decision.jury, decision.silent) == (True, [], [])


def test_if_only_jurors_could_vote_and_none_does_the_dictionary_rules():
    table = deal(CAT, PLAIN, bots=(1,), jurors=["Third"])
    table.lay(0, "我上班")
    table.play(None, "jury", jurors=[])
    assert GAME.question(table.state).judge == "dictionary"


@pytest.mark.parametrize(("clocks", "seconds"), [("relaxed", 4), ("quick", 4), ("off", None)])
def test_a_partys_discard_stays_open_for_four_seconds(clocks, seconds):
    table = deal(CAT, PLAIN, scoring="flair", ending="last_call", clocks=clocks)
    table.discard(0, "了")
    assert table.prompt(1).seconds == seconds
