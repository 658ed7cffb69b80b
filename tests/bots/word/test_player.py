import json

import pytest

from tests.cli.running import lines, run
from tests.games.word.tables import EDITION, deal
from tiletell.games.claims import Pass
from tiletell.games.word.actions import Chi, Discard, Gang, Lay, Peng, Win

JUNK = "么电班球啊呢得过个"
OTHER = "雨雪风花茶糖钱书歌"
judge = EDITION.judge.rule


def move(table, seat, level="hard", seed=0):
    options, types = table.state.table.options, table.prompt(seat).types
    return EDITION.word_bots.play(level, options, table.view(seat), types, seed)


def offered(tile, hand, **options):
    table = deal(OTHER, JUNK, hand, wall=tile + "机机", **options)
    table.discard(0, tile)
    return table


def test_a_bot_wins_when_it_can():
    action = move(deal("我上班猫吃鱼今天很", JUNK, wall="冷"), 0)
    assert sorted("".join(phrase.tiles for phrase in action.phrases)) == sorted(
        "我上班猫吃鱼今天很冷"
    )


def test_a_bot_says_a_long_phrase_when_it_can():
    action = move(deal("妈妈给我买了糖么电", JUNK, wall="呢"), 0)
    assert sorted(action.tiles) == sorted("妈妈给我买了糖")


def test_a_bot_claims_a_chi_a_peng_a_gang_or_nothing():
    assert move(offered("饿", "我很么电班球机瓜什"), 2) == Chi("我很饿")
    assert move(offered("么", "么么什电班球机瓜呢"), 2) == Peng()
    assert move(offered("的", "的的的电班球机瓜呢"), 2) == Gang()
    assert move(offered("什", "我很呢电班球机瓜熊"), 2) == Pass()


def test_a_bot_declares_four_of_a_kind():
    assert move(deal("的的的电班球机么呢", JUNK, wall="的雨"), 0) == Gang("的")


def test_where_only_the_next_seat_may_chi_a_bot_claims_only_to_win():
    assert move(offered("饿", "我很么电班球机瓜熊", chi="next"), 2) == Pass()
    assert isinstance(move(offered("冷", "我上班猫吃鱼今天很", chi="next"), 2), Win)


def test_only_the_hard_bot_puns_and_only_with_homophones_on():
    hand = "猫吃雨么电班机呢得"
    assert move(deal(hand, JUNK, wall="么", homophones=True), 0) == Lay("猫吃雨", "猫吃鱼")
    assert not isinstance(move(deal(hand, JUNK, wall="么"), 0), Lay)
    assert not isinstance(move(deal(hand, JUNK, wall="么", homophones=True), 0, "normal"), Lay)


def test_a_bot_varies_what_it_says():
    table = deal("我你他很好想不吃了", JUNK, wall="么")
    assert len({move(table, 0, "normal", seed) for seed in range(12)}) > 4


@pytest.fixture(scope="module")
def records():
    arguments = ("--bots", "hard,normal,easy", "--rounds", 9, "--seed", 4, "--homophones")
    return lines(run("simulate", "--json", *arguments))


def test_simulated_rounds_are_legal_and_the_deal_rotates(records):
    outcomes = lines(run("replay", "--json", "-", stdin=json.dumps(records)))
    assert [(one["phase"], one["refused"]) for one in outcomes] == [("over", None)] * 9
    assert [one["dealer"] for one in records] == [(records[0]["dealer"] + n) % 3 for n in range(9)]


def test_bots_say_only_natural_phrases(records):
    outcomes = lines(run("replay", "--json", "-", stdin=json.dumps(records)))
    groups = [group for outcome in outcomes for laid in outcome["groups"] for group in laid]
    grades = {judge(g["tiles"], g["meaning"]).grade for g in groups if g["kind"] == "phrase"}
    assert grades == {"natural"}


def test_a_seed_always_gives_the_same_rounds(records):
    arguments = ("--bots", "hard,normal,easy", "--seed", 4, "--homophones")
    assert lines(run("simulate", "--json", *arguments)) == records[:1]


@pytest.mark.parametrize(("bots", "cause"), [("hard", "give 2 to 4"), ("hard,wise", "“wise”")])
def test_a_bad_table_of_bots_is_refused(bots, cause):
    result = run("simulate", "--bots", bots)
    assert (result.exit_code, cause in result.stderr) == (2, True)


def test_under_flair_a_bot_lets_a_short_phrase_go_and_lays_a_long_one():
    assert move(offered("饿", "我很么电班球机瓜什"), 2) == Chi("我很饿")
    assert move(offered("饿", "我很么电班球机瓜什", scoring="flair"), 2) == Pass()
    assert len(move(deal("妈妈给我买了糖么电", JUNK, wall="呢", scoring="flair"), 0).tiles) == 7


def test_a_bot_uses_a_blank_and_never_throws_one_away():
    action = move(deal("很饿么电班球机瓜□", JUNK, wall="什"), 0)
    assert "□" in action.tiles
    assert judge(action.tiles, action.meaning).grade == "natural"
    for seed in range(10):
        table = deal("么电班球机瓜什□□", JUNK, wall="得", scoring="flair")
        assert move(table, 0, "easy", seed) != Discard("□")


def test_with_flair_and_last_call_bots_say_long_lines_and_nearly_all_score(tmp_path):
    flags = "--deck", "office", "--scoring", "flair", "--ending", "last_call"
    path = tmp_path / "records.jsonl"
    simulated = run(
        "simulate", "--json", "--rounds", 4, "--bots", "normal,hard,normal,hard", *flags
    )
    path.write_text(simulated.stdout, encoding="utf-8")
    outcomes = lines(run("replay", "--json", path))
    laid = [group["tiles"] for end in outcomes for groups in end["groups"] for group in groups]
    assert sum(len(tiles) >= 5 for tiles in laid) / len(laid) >= 0.3
    assert sum(points > 0 for end in outcomes for points in end["points"]) >= 14


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_a_bot_lays_a_target_word_at_once_and_keeps_one_that_it_cannot_lay_yet(level):
    for seed in range(5):
        ready = deal("苹果买" + JUNK[:6], OTHER, wall="机", targets=("苹果",))
        assert "苹果" in move(ready, 0, level, seed).tiles
        waiting = deal("苹果么啊呢得过哪谁", OTHER, wall="吧", targets=("苹果",))
        assert move(waiting, 0, level, seed).tile not in "苹果"
