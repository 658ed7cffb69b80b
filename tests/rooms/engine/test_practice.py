from random import Random

import pytest

from tests.clients import API, create, ok, refusal, start
from tests.rigging import stack_deck
from tiletell.bots.word.player import WordBots
from tiletell.games.claims import Pass
from tiletell.games.word.actions import Discard

JUNK = "么电班球啊呢得过个"
WALL = "雨雪风机机机机机"
USELESS = "见"  # It is not in the tile set, so a bot that draws it discards it.


@pytest.fixture
def practise(site):
    def begin(hand, wall=WALL):
        stack_deck(site.data_dir, [hand, JUNK], wall)
        player = create(site.http, bots=["hard"])
        player.act("ready")
        return player

    return begin


def next_prompt(site, player):
    for _ in range(60):
        if prompt := player.prompt:
            return prompt
        site.wait(1)
    pytest.fail("The bots never gave the move back")


def test_the_dictionary_rules_and_its_verdict_enters_the_ledger(site, practise):
    player = practise("我想吃鱼么电球啊班")
    assert player.act("lay", tiles="我想吃鱼")["phase"] == "ruling"
    next_prompt(site, player)
    player.act("lay", tiles="电么球")
    assert next_prompt(site, player)["types"] == ["discard"]
    accepted, rejected = player.rulings
    assert (accepted["judge"], accepted["accepted"], accepted["votes"]) == ("dictionary", True, [])
    assert accepted["hearing"]["verdicts"][0]["words"] == ["我", "想", "吃", "鱼"]
    assert (rejected["accepted"], rejected["hearing"]) == (False, player.view["hearing"])


def test_a_reason_is_in_the_readers_language(site, practise):
    player = practise("我想吃鱼么电球啊班")
    player.act("lay", tiles="电么球")
    next_prompt(site, player)
    player.headers["Accept-Language"] = "zh"
    assert player.view["hearing"]["reason"]["message"].startswith("词典")
    assert player.rulings[0]["hearing"] == player.view["hearing"]


def test_a_peng_inside_a_win_needs_no_meaning(site, practise):
    player = practise("我想吃鱼太好了见见", wall=f"电{USELESS}雨")
    player.act("discard", tile="电")
    assert "peng" in next_prompt(site, player)["types"]
    player.act("win", phrases=[{"tiles": tiles} for tiles in ("我想吃鱼", "太好了", "见见见")])
    next_prompt(site, player)
    assert player.view["table"]["result"]["winner"] == 0


@pytest.mark.parametrize(
    ("hand", "first"), [("明天班球雨雪风糖茶", "pass"), ("么么啊啊呢呢吗吗吧", "discard")]
)
def test_the_player_is_asked_only_about_a_discard_that_they_could_use(site, practise, hand, first):
    player = practise(hand, wall=f"机{USELESS}机机")
    player.act("discard", tile="机")
    assert next_prompt(site, player)["types"][0] == first
    assert not player.view["players"][0]["away"]


def test_practice_waits_for_ever_and_resumes_after_a_restart_in_mid_ruling(site, practise):
    player = practise("我想吃鱼么电球啊班")
    before = player.view
    site.wait(400)
    assert player.view == before
    player.act("lay", tiles="我想吃鱼")
    site.restart(down_for=86_400)
    assert next_prompt(site, player)["seconds"] is None
    assert [ruling["accepted"] for ruling in player.rulings] == [True]


def test_bots_stop_when_the_player_leaves(site, practise):
    player = practise("我想吃鱼么电球啊班")
    player.act("discard", tile="么")
    player.order("leave")
    assert site.rooms.store.codes_with_deadlines() == []


def test_nobody_joins_a_practice_game(http, practise):
    url = practise(JUNK).url
    assert refusal(http.post(f"{url}/seats", json={"name": "South"})) == (403, "practice")


def test_a_hint_gives_a_phrase_and_then_the_discard_that_keeps_most_tiles_live(practise):
    hint = ok(practise("太好了么电班球我很").get("/hint"))
    assert hint["idea"]["wins"] is False
    [part] = hint["idea"]["parts"]
    assert len(part["tiles"]) >= 3
    assert hint["discard"]["tile"] not in part["tiles"]
    assert hint["discard"]["count"] >= len(hint["discard"]["live"]) > 0


def test_friends_get_no_hints(http):
    east, _ = start(http)
    assert refusal(east.get("/hint")) == (403, "not_practice")


def test_a_missed_win_is_shown_after_the_round(site, practise):
    player = practise("我上班猫吃鱼今天很", wall="冷雨雪")
    assert refusal(player.get("/rounds/1/missed")) == (404, "no_such_round")
    player.act("discard", tile="冷")
    player.order("end_round")
    idea = ok(player.get("/rounds/1/missed"))["idea"]
    assert idea["wins"]
    assert sorted("".join(part["tiles"] for part in idea["parts"])) == sorted(
        "我上班猫吃鱼今天很冷"
    )


def test_an_appeal_is_stored_once_and_only_for_a_rejected_phrase(site, practise):
    player = practise(JUNK)
    for _ in range(2):
        assert player.post("/appeals", {"tiles": "电么球", "note": "A pun"}).status_code == 201
    assert refusal(player.post("/appeals", {"tiles": "我上班"})) == (422, "already_counts")
    assert refusal(player.post("/appeals", {"tiles": "=cmd()"})) == (422, "not_a_phrase")
    [appeal] = site.rooms.store.appeals(player.code)
    assert (appeal.meaning, appeal.name, appeal.note) == ("电么球", "East", "A pun")


def test_following_the_hints_plays_a_whole_round_of_the_standard_set(site):
    tiles = [tile for tile, copies in site.compiled.tile_set.items() for _ in range(copies)]
    deck = "".join(Random(3).sample(tiles, len(tiles)))
    stack_deck(site.data_dir, [deck[seat * 9 : seat * 9 + 9] for seat in range(4)], deck[36:])
    player = create(site.http, bots=["easy"] * 3)
    player.act("ready")
    while (types := next_prompt(site, player)["types"]) != ["ready"]:
        hint = ok(player.get("/hint"))
        if hint["idea"] and hint["idea"]["wins"]:
            player.act("win", phrases=hint["idea"]["parts"])
        elif hint["idea"]:
            player.act("chi" if "pass" in types else "lay", **hint["idea"]["parts"][0])
        elif hint["discard"]:
            player.act("discard", tile=hint["discard"]["tile"])
        else:
            player.act("pass")
    assert player.view["table"]["result"]["winner"] is not None
    assert all(ruling["accepted"] for ruling in player.rulings)


def test_the_judge_answers_over_http(http):
    verdict = ok(http.post(f"{API}/judge", json={"tiles": "我家有小雨", "meaning": "我家有小魚"}))
    assert (verdict["meaning"], verdict["grade"]) == ("我家有小鱼", "natural")
    assert ok(http.post(f"{API}/judge", json={"tiles": "x" * 9000}))["grade"] == "rejected"
    unknown = http.post(f"{API}/judge", json={"tiles": "我上班", "judge": "oracle"})
    assert refusal(unknown) == (422, "no_such_judge")


def throw_the_drawn_tile(_bots, _level, _options, seen, _types, _seed):
    return Discard(seen.table.turn.drawn) if seen.table.turn else Pass()


def test_a_hint_does_not_teach_a_long_phrase_that_is_only_plausible(practise):
    player = practise("早小人有猪别跳我有", wall="电")
    hint = ok(player.get("/hint"))
    assert (hint["unusual"], hint["discard"] is None) == (False, False)


def test_a_hint_finds_a_win_that_is_only_plausible(site, practise, monkeypatch):
    player = practise("我想吃鱼太好了个那", wall="电要")
    player.act("lay", tiles="我想吃鱼")
    next_prompt(site, player)
    player.act("lay", tiles="太好了")
    next_prompt(site, player)
    monkeypatch.setattr(WordBots, "play", throw_the_drawn_tile)
    player.act("discard", tile="电")
    next_prompt(site, player)
    hint = ok(player.get("/hint"))
    assert (hint["idea"]["wins"], hint["unusual"]) == (True, True)
    player.act("win", phrases=hint["idea"]["parts"])
    next_prompt(site, player)
    assert player.view["table"]["result"]["winner"] == 0


def test_a_hint_finds_a_sentence_round_the_laid_groups(site, practise):
    player = practise("我家的小猫不想吃鱼", wall="吗")
    player.act("lay", tiles="小猫不想吃鱼")
    next_prompt(site, player)
    player.act("win", sentence=ok(player.get("/hint"))["sentence"])
    next_prompt(site, player)
    assert player.rulings[-1]["accepted"]
    assert player.view["table"]["result"]["winner"] == 0
