import json
from random import Random

import pytest

from tests.cli.running import lines, run
from tests.clients import API, create, ok, refusal, start
from tests.rigging import stack_deck
from tiletell.bots.word.player import WordBots
from tiletell.games.claims import Pass
from tiletell.games.word.actions import Discard
from tiletell.games.word.game import WordGame
from tiletell.rooms.history.audit import audit

JUNK = "么电班球啊呢得过个"
WALL = "雨雪风机机机机机"
USELESS = "见"  # It is not in the tile set, so a bot that draws it discards it.


@pytest.fixture
def practise(site):
    def begin(hand, wall=WALL, **options):
        stack_deck(site.data_dir, [hand, JUNK], wall)
        player = create(site.http, bots=["hard"], options=options)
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
    player = practise("我想吃鱼么电呢啊班")
    assert player.act("lay", tiles="我想吃鱼")["phase"] == "ruling"
    next_prompt(site, player)
    player.act("lay", tiles="啊么呢")
    assert next_prompt(site, player)["types"] == ["discard"]
    accepted, rejected = player.rulings
    assert (accepted["judge"], accepted["accepted"], accepted["votes"]) == ("dictionary", True, [])
    assert accepted["hearing"]["verdicts"][0]["words"] == ["我", "想", "吃", "鱼"]
    assert (rejected["accepted"], rejected["hearing"]) == (False, player.view["hearing"])


def test_a_reason_is_in_the_readers_language(site, practise):
    player = practise("我想吃鱼么电呢啊班")
    player.act("lay", tiles="啊么呢")
    next_prompt(site, player)
    player.headers["Accept-Language"] = "zh"
    assert "词典" in player.view["hearing"]["reason"]["message"]
    assert player.rulings[0]["hearing"] == player.view["hearing"]


def test_a_peng_inside_a_win_needs_no_meaning(site, practise):
    player = practise("我想吃鱼太好了见见", wall=f"电{USELESS}雨")
    player.act("discard", tile="电")
    assert "peng" in next_prompt(site, player)["types"]
    player.act("win", phrases=[{"tiles": tiles} for tiles in ("我想吃鱼", "太好了", "见见见")])
    next_prompt(site, player)
    assert player.view["table"]["result"]["winner"] == 0


@pytest.mark.parametrize(("hand", "first"), [("明天班球雨雪风糖茶", "pass"), ("么" * 9, "discard")])
def test_the_player_is_asked_only_about_a_discard_that_they_could_use(site, practise, hand, first):
    player = practise(hand, wall=f"机{USELESS}机机")
    player.act("discard", tile="机")
    assert next_prompt(site, player)["types"][0] == first
    assert not player.view["players"][0]["away"]


@pytest.mark.parametrize(
    ("hand", "choice", "is_asked"),
    [
        ("猫吃个个个个个个个", {"discards": "useful"}, True),
        ("鱼鱼个个个个个个个", {"discards": "useful"}, True),
        ("我是么么么么么么么", {"discards": "usable"}, True),
        ("我是么么么么么么么", {"discards": "useful"}, False),
        ("么" * 9, {"discards": "useful", "wanted": "猫鱼"}, True),
        ("么" * 9, {"discards": "all"}, True),
    ],
)
def test_the_player_chooses_which_discards_to_be_asked_about(
    site, practise, monkeypatch, hand, choice, is_asked
):
    monkeypatch.setattr(WordBots, "play", throw_the_drawn_tile)
    player = practise(hand, wall="机鱼机机")
    assert player.order("ask_about", **choice)["ask_about"] == {"wanted": "", **choice}
    site.restart()
    player.act("discard", tile="机")
    assert ("pass" in next_prompt(site, player)["types"]) == is_asked


@pytest.mark.parametrize(("discard", "is_asked"), [("雨", True), ("么", False)])
def test_with_homophones_a_useful_discard_needs_an_everyday_phrase(
    site, practise, monkeypatch, discard, is_asked
):
    monkeypatch.setattr(WordBots, "play", throw_the_drawn_tile)
    player = practise("猫吃个个个个个个个", wall=f"机{discard}机机", homophones=True)
    player.order("ask_about", discards="useful")
    player.act("discard", tile="机")
    assert ("pass" in next_prompt(site, player)["types"]) == is_asked
    if is_asked:
        assert {"tiles": "猫吃雨", "meaning": "猫吃鱼"} in ok(player.get("/hint"))["idea"]["parts"]


def test_friends_are_asked_about_every_discard_and_can_count_nothing_anyway(http):
    east, _ = start(http)
    assert refusal(east.request("ask_about", discards="useful")) == (403, "not_practice")
    anyway = east.attempt("lay", tiles="猫上班", anyway=True)
    assert refusal(anyway) == (422, "anyway_in_practice_only")


def test_a_phrase_counted_anyway_is_laid_and_only_a_rejected_one_is_marked(site, practise):
    player = practise("我想吃鱼们们们啊班")
    for tiles in ("我想吃鱼", "们们们"):
        player.act("lay", tiles=tiles, anyway=True)
        site.restart()
        assert "lay" in next_prompt(site, player)["types"]
    table = player.view["table"]
    assert [group["tiles"] for group in table["places"][0]["groups"]] == ["我想吃鱼", "们们们"]
    assert table["decision"]["self_approved"]
    marks = [(one["accepted"], one["self_approved"], one["judge"]) for one in player.rulings]
    assert marks == [(True, False, "dictionary"), (True, True, "self")]
    assert audit(site.rooms.store, site.library, player.code) == []


def test_after_a_rejection_only_the_same_phrase_can_be_counted_anyway(site, practise):
    player = practise("我想吃鱼们们们啊班")
    player.act("lay", tiles="们们们")
    next_prompt(site, player)
    assert refusal(player.attempt("lay", tiles="们们们")) == (422, "must_discard")
    assert refusal(player.attempt("lay", tiles="我想吃鱼", anyway=True)) == (422, "must_discard")
    player.act("lay", tiles="们们们", anyway=True)
    assert "lay" in next_prompt(site, player)["types"]
    assert [ruling["accepted"] for ruling in player.rulings] == [False, True]


def test_counting_anyway_bends_no_other_rule(practise):
    player = practise("我想吃鱼们们们啊班", homophones=True)
    pun = player.attempt("lay", tiles="们们们", meaning="我很好", anyway=True)
    assert refusal(pun) == (422, "not_homophone")
    assert refusal(player.attempt("lay", tiles="们们", anyway=True)) == (422, "too_short")


def test_a_chi_and_a_win_counted_anyway_replay_from_their_record(site, practise, monkeypatch):
    monkeypatch.setattr(WordBots, "play", throw_the_drawn_tile)
    player = practise("吗的我想吃鱼们们们", wall="机们机机")
    player.act("discard", tile="机")
    next_prompt(site, player)
    player.act("chi", tiles="吗的们", anyway=True)
    next_prompt(site, player)
    player.act("win", phrases=[{"tiles": "我想吃鱼"}, {"tiles": "们们们"}], anyway=True)
    next_prompt(site, player)
    record = ok(player.get("/rounds/1"))
    assert record["actions"][-1] == {"type": "verdict", "accepted": True, "self_approved": True}
    [outcome] = lines(run("replay", "--json", "-", stdin=json.dumps(record)))
    assert outcome["winner"] == 0
    replay = ok(site.http.post(f"{API}/replays", json=record))
    assert replay["frames"][-1]["seats"][1]["table"]["decision"]["self_approved"]

    del record["actions"][-2]["anyway"]
    assert refusal(site.http.post(f"{API}/replays", json=record)) == (422, "broken_record")


def test_a_log_still_checks_when_the_dictionary_would_ask_about_other_discards(
    site, practise, monkeypatch
):
    monkeypatch.setattr(WordBots, "play", throw_the_drawn_tile)
    player = practise("猫吃么么么么么么么", wall="机个机鱼机")
    player.order("ask_about", discards="useful")
    for _ in range(2):
        player.act("discard", tile="机")
        next_prompt(site, player)
    for is_asked in (True, False):
        monkeypatch.setattr(WordGame, "has_choice", lambda *_, is_asked=is_asked: is_asked)
        assert audit(site.rooms.store, site.library, player.code) == []


def test_practice_waits_for_ever_and_resumes_after_a_restart_in_mid_ruling(site, practise):
    player = practise("我想吃鱼么电呢啊班")
    before = player.view
    site.wait(400)
    assert player.view == before
    player.act("lay", tiles="我想吃鱼")
    site.restart(down_for=86_400)
    assert next_prompt(site, player)["seconds"] is None
    assert [ruling["accepted"] for ruling in player.rulings] == [True]


def test_bots_stop_when_the_player_leaves(site, practise):
    player = practise("我想吃鱼么电呢啊班")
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
        assert player.post("/appeals", {"tiles": "啊么呢", "note": "A pun"}).status_code == 201
    assert refusal(player.post("/appeals", {"tiles": "我上班"})) == (422, "already_counts")
    assert refusal(player.post("/appeals", {"tiles": "=cmd()"})) == (422, "not_a_phrase")
    [appeal] = site.rooms.store.appeals(player.code)
    assert (appeal.meaning, appeal.name, appeal.note) == ("啊么呢", "East", "A pun")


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
