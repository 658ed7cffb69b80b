"""Party options in a room: matches, pace, bots among friends, decks and own characters."""

import pytest

from tests.clients import API, PARTY, create, gather, join, ok, refusal, start
from tests.judges.chat_servers import evidence_in, fails
from tests.rigging import CAT, PLAIN, THIRD, stack_deck
from tests.rooms.party.test_jury import WIN, is_sound, play_round


def scores(view):
    return [player["score"] for player in view["players"]]


def test_every_party_option_is_off_by_default(http):
    view = create(http).view
    names = ("scoring", "ending", "best_line", "rounds", "blanks", "deck")
    assert [view["options"][name] for name in names] == ["standard", "win", False, None, 0, None]
    assert view["match"] is None


@pytest.mark.parametrize(
    "options",
    [{"rounds": 0}, {"rounds": 21}, {"blanks": 5}, {"blanks": -1}, {"scoring": "x"}, {"deck": 1}],
)
def test_an_option_out_of_range_is_refused(http, options):
    assert refusal(create(http).request("configure", options=options)) == (400, "malformed")


def test_a_match_ends_on_a_podium_and_starts_again_from_zero(site, http):
    people = gather(http, 3, rounds=2)
    match = play_round(people)["match"]
    assert (match["round"], match["rounds"], match["podium"]) == (1, 2, [])
    match = play_round(people)["match"]
    podium = [(one["place"], one["name"], one["score"]) for one in match["podium"]]
    assert podium == [(1, "East", 20), (1, "South", 20), (3, "West", 0)]
    assert (match["best"]["name"], match["best"]["line"]["meaning"]) == ("East", CAT + "了")
    people.pop(0).order("leave")
    assert people[0].view["match"] == match
    people.append(join(http, people[0].code, "East"))
    for person in people:
        view = person.act("ready")
    assert (view["round"], view["match"]["round"], scores(view)) == (3, 1, [0, 0, 0])
    assert is_sound(site, people[0])


def test_the_host_can_change_the_length_of_a_match_between_rounds(http):
    people = gather(http, rounds=5)
    play_round(people)
    people[0].order("configure", options={"rounds": 1})
    match = play_round(people)["match"]
    assert (match["round"], match["rounds"], len(match["podium"])) == (2, 2, 2)


def test_doing_nothing_passes_in_four_seconds_and_is_not_stepping_away(site, http):
    people = start(http, 4, **PARTY)
    for turn in range(4):
        mover = people[turn]
        mover.act("discard", tile=mover.view["hand"][0])
        site.wait(4, present=people)
        view = mover.view
        assert view["phase"] == "turn"
        assert not any(player["away"] for player in view["players"])


def test_bots_play_among_friends_and_friends_judge_them(site, http):
    stack_deck(site.data_dir, [CAT, PLAIN, "猫吃鱼今天很冷我哭"], wall="了啊呢吧")
    east, south = gather(http, clocks="off")
    east.order("add_bot", level="hard")
    for person in (east, south):
        person.act("ready")
    east.act("lay", tiles="我上班")
    assert south.act("vote", yes=True)["phase"] == "turn"
    east.act("discard", tile="了")
    south.act("pass")
    site.wait(1)
    ballot = east.view["table"]["ballot"]
    assert (ballot["proposal"]["seat"], ballot["voters"]) == (2, 2)
    assert is_sound(site, east)


def test_with_no_voter_the_dictionary_rules_and_the_ledger_says_so(site, http):
    stack_deck(site.data_dir, [CAT, "猫吃鱼今天很冷我哭"])
    host = create(http)
    host.order("add_bot", level="hard")
    host.act("ready")
    host.act("lay", tiles="班想不")
    site.wait(1)
    host.act("discard", tile="了")
    site.wait(1)
    host.act("vote", yes=True)
    rulings = [(one["judge"], one["accepted"], bool(one["hearing"])) for one in host.rulings]
    assert rulings == [("dictionary", False, True), ("vote", True, False)]
    assert is_sound(site, host)


def test_bots_and_sentence_mode_do_not_mix(http):
    host = create(http, options={"mode": "sentence"})
    assert refusal(host.request("add_bot")) == (422, "bots_need_phrases")
    host.order("configure", options={"mode": "phrase"})
    host.order("add_bot")
    assert refusal(host.request("configure", options={"mode": "sentence"})) == (
        422,
        "bots_need_phrases",
    )


def test_the_ai_judge_rules_on_blanks_and_last_call(site, http, chat):
    site.set_up_ai(chat=chat.server, in_rooms="chat")
    stack_deck(site.data_dir, [CAT, "□" + PLAIN[1:]])
    east, south = start(http, judge="ai", **PARTY)
    east.act("win", sentence=[CAT + "了"])
    site.wait(1)
    south.act("lay", tiles="□很好吃", meaning="鱼很好吃")
    site.wait(3)
    assert evidence_in(chat.requests[-1])["meaning"] == "鱼很好吃"
    assert scores(east.view) == [44, 1]


def test_if_the_ai_judge_fails_and_nobody_can_vote_the_dictionary_rules(site, http, chat):
    site.set_up_ai(chat=chat.server, in_rooms="chat")
    chat.script(fails(400))
    host = create(http, options={"judge": "ai"})
    host.order("add_bot")
    host.act("ready")
    host.act("lay", tiles="我上班")
    site.wait(2)
    assert [(one["judge"], one["accepted"]) for one in host.rulings] == [("dictionary", True)]


def test_practice_has_hints_for_blanks_and_last_call_and_the_bots_answer_it(site, http):
    stack_deck(site.data_dir, ["猫吃鱼今天很冷我哭", "妈给我买糖么电呢□"], wall="了机")
    person = create(http, bots=["hard"], options=PARTY)
    person.act("ready")
    person.act("win", phrases=[{"tiles": tiles} for tiles in ("猫吃鱼", "今天很冷", "我哭了")])
    site.wait(10)
    assert [(one["seat"], one["accepted"]) for one in person.rulings] == [(0, True), (1, True)]
    assert person.view["phase"] == "over"

    stack_deck(site.data_dir, ["妈给我买糖么电呢□", "猫吃鱼今天很冷我哭"], wall="了机")
    person.act("ready")
    site.wait(5)
    assert person.view["phase"] == "last_call"
    [part] = ok(person.get("/hint"))["idea"]["parts"]
    assert len(part["tiles"]) >= 5
    person.act("lay", **part)
    site.wait(3)
    assert person.rulings[-1]["accepted"]
    assert ok(http.get(f"{person.gallery}/rounds/2/replay", params={"review": 0}))["frames"]


def test_one_device_hides_each_last_line_and_each_pick(site, http):
    stack_deck(site.data_dir, [CAT, PLAIN, THIRD])
    device = create(http, companions=["South", "West"], options=PARTY)
    device.act("ready")
    device.act("win", phrases=WIN)
    for _ in range(2):
        view = device.act("vote", yes=True)
    assert (view["phase"], view["hand"]) == ("last_call", "")
    assert device.order("uncover", seat=2)["hand"] == THIRD
    view = device.act("lay", tiles="她来吗")
    assert (view["seat"], view["hand"], view["table"]["ballot"]) == (1, "", None)
    device.act("pass")
    for action, fields in [("vote", {"yes": True})] * 2 + [("pick", {"line": 2})] * 2:
        device.act(action, **fields)
    assert scores(device.act("pass")) == [20, 0, 7]


def test_a_room_deals_its_deck_and_everyones_own_characters(site, http):
    (site.data_dir / "deck.json").unlink()
    east, south = gather(http, deck="office", blanks=2)
    assert refusal(east.request("configure", options={"deck": "moon"})) == (422, "unknown_deck")
    for typed in ("周刘陈赵", "Bob", "□"):
        assert refusal(south.request("own_tiles", characters=typed)) == (422, "bad_own_tiles")
    assert south.order("own_tiles", characters=" 劉，陳 ")["players"][1]["own_tiles"] == "刘陈"
    for person in (east, south):
        view = person.act("ready")
    office = site.compiled.decks.get("office").tile_set
    assert view["table"]["wall"] == sum(office.values()) + 2 + 2 - 19
    assert (view["table"]["own_tiles"], view["pinyin"]["刘"]) == ("刘陈", "liú")
    assert refusal(south.request("own_tiles", characters="")) == (409, "mid_round")
    assert is_sound(site, east)


def test_the_decks_are_listed_in_the_callers_language(http):
    decks = ok(http.get(f"{API}/decks", headers={"Accept-Language": "zh"}))["decks"]
    office = next(deck for deck in decks if deck["id"] == "office")
    assert (decks[0]["id"], office["name"], len(office["samples"])) == ("standard", "职场", 3)
    assert http.get(f"{API}/decks", params={"dictionary": "none"}).status_code == 404
