from collections import Counter

import pytest

from tests.clients import API, refusal
from tests.games.word.tables import EDITION, deal
from tiletell.games.protocol import Move, NonVoters
from tiletell.games.word.options import Options
from tiletell.games.word.targets import targets_in

CAT, PLAIN = "我家小猫也不想上班", "你他好的是有吃很要"


@pytest.mark.parametrize(
    "targets", [("妈妈",), ("学生", "学校", "学习", "同学", "学"), ("榴莲", "图书馆", "一心一意")]
)
def test_every_opening_hand_spells_a_target_and_no_tile_is_lost(targets):
    setup = EDITION.games_and_bots().round_setup("word", Options(targets=targets))
    for seed in range(40):
        _, record = EDITION.word_game.deal(setup, 2 + seed % 3, seed, None)
        assert all(any(Counter(word) <= Counter(hand) for word in targets) for hand in record.hands)
        assert Counter("".join(record.hands) + record.wall) == Counter(setup.tiles)


def test_a_character_counts_for_the_longest_target_only():
    assert targets_in(["我是学生", "他学生"], ["学", "学生", "生"]) == ["学生"]
    assert targets_in(["我学", "生气了"], ["学生"]) == []


def test_each_target_earns_two_points_even_if_the_round_is_ended_early():
    table = deal(CAT, PLAIN, targets=("小猫", "上班", "很好"))
    table.lay(0, "小猫不想上班")
    table.vote()
    table.play(0, "abandon")
    assert table.points == [4, 0]


def test_a_ballot_stops_waiting_for_a_seat_that_a_bot_takes_over():
    table = deal(CAT, PLAIN, PLAIN)
    table.lay(0, "我家小猫")
    table.play(1, "vote", yes=True)
    table.state = EDITION.word_game.apply(table.state, Move(None, NonVoters((2,)))).state
    assert (table.phase, len(table.state.table.groups[0])) == ("turn", 1)


@pytest.mark.parametrize(
    ("targets", "refused"),
    [
        (["apple"], (422, "bad_target")),
        (["蘋果"], (422, "bad_target")),
        (["□"], (422, "bad_target")),
        (["好" * 8], (400, "malformed")),
        (["好"] * 61, (400, "malformed")),
        (
            ["".join(chr(0x4E00 + 7 * n + k) for k in range(7)) for n in range(20)],
            (400, "malformed"),
        ),
    ],
)
def test_bad_targets_are_refused(http, targets, refused):
    body = {"name": "E", "bots": ["easy"], "options": {"targets": targets}}
    assert refusal(http.post(f"{API}/rooms", json=body)) == refused
