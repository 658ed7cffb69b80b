"""Prompts, secrets, the chat, and one device."""

import pytest

from tests.clients import create, gather, refusal, start
from tests.rigging import CAT, FOURTH, PLAIN, THIRD, WALL, stack_deck
from tiletell.rooms.engine.chat import MAX_CHATS_A_BALLOT


def test_repeating_an_answer_changes_nothing_even_after_a_restart(site, http):
    east, _ = start(http, clocks="off")
    prompt = east.prompt["id"]
    first = east.act("discard", tile="了", prompt=prompt)
    assert east.act("discard", tile="了", prompt=prompt) == first
    site.restart()
    assert east.act("discard", tile="了", prompt=prompt) == first
    assert refusal(east.attempt("discard", tile="我", prompt=prompt)) == (409, "prompt_closed")


def test_ready_sent_twice_deals_once(http):
    east, south = gather(http)
    east.act("ready")
    prompt = south.prompt["id"]
    assert south.act("ready", prompt=prompt) == south.act("ready", prompt=prompt)
    assert south.view["round"] == 1


def test_nobody_can_answer_for_another_seat(http):
    east, south = start(http)
    attempt = south.attempt("discard", tile="了", prompt=east.prompt["id"], seat=0)
    assert refusal(attempt) == (409, "prompt_closed")


def test_an_illegal_move_leaves_the_prompt_open(http):
    east, _ = start(http)
    before = east.view
    assert refusal(east.attempt("lay", tiles="我家小猫不想上班")) == (422, "leaves_too_few")
    assert east.view == before


@pytest.mark.parametrize(
    "answer", [{"action": "pass"}, {"action": "wait"}, {"action": "chi", "tiles": "你好了"}]
)
def test_an_answer_to_a_discard_shows_in_no_other_view(http, answer):
    east, south, west = start(http, 3)
    east.act("discard", tile="了")
    before = east.view, west.view
    south.act(**answer)
    assert (east.view, west.view) == before


def test_a_yes_and_a_no_look_the_same_until_the_ballot_closes(http):
    seen = []
    for yes in (True, False):
        east, south, west = start(http, 3)
        east.act("lay", tiles="我上班")
        south.act("vote", yes=yes)
        seen.append([{**player.view, "code": ""} for player in (east, south, west)])
        assert east.rulings == []
    assert seen[0] == seen[1]


def test_no_reply_holds_another_hand_the_wall_or_the_seed(site, http):
    east, south, *rest = start(http, 4)
    east.act("lay", tiles="我上班")
    south.act("vote", yes=True)
    [seed] = [row.seed for row in site.rooms.store.log(east.code) if row.seed]
    replies = "".join(east.get(route).text for route in ("", "/ledger", "/rounds/1", "/rejoin"))
    assert set(replies).isdisjoint(PLAIN + THIRD + FOURTH + WALL[1:])
    assert not any(secret in replies for secret in (seed, "votes", *(p.token for p in rest)))


def test_a_slower_win_goes_before_a_peng(site, http):
    stack_deck(site.data_dir, [PLAIN, "了了她在去来大人天", CAT])
    east, south, west = start(http, 3)
    east.act("discard", tile="了")
    south.act("peng")
    ballot = west.act("win", sentence=[CAT + "了"])["table"]["ballot"]
    assert (ballot["proposal"]["seat"], ballot["proposal"]["kind"]) == (2, "win")


def test_a_ballot_has_its_own_chat_and_the_rest_is_kept_as_earlier(http):
    east, south = start(http)
    assert [line["text"] for line in south.order("chat", text="Hello")["chat"]] == ["Hello"]
    east.act("lay", tiles="猫上班")
    south.order("chat", text="Where?")
    chat = east.order("chat", text="猫咖")["chat"]
    assert [(line["name"], line["text"]) for line in chat] == [
        ("South", "Where?"),
        ("East", "猫咖"),
    ]
    view = south.act("vote", yes=True)
    assert view["chat"] == []
    assert [line["text"] for line in view["earlier_chat"]] == ["Hello", "Where?", "猫咖"]


def test_one_player_cannot_flood_the_chat(http):
    east, south = start(http)
    east.act("lay", tiles="猫上班")
    for _ in range(MAX_CHATS_A_BALLOT):
        south.order("chat", text="?")
    assert refusal(south.request("chat", text="?")) == (409, "chat_full")
    assert east.request("chat", text="!").is_success


def test_one_device_shows_one_hand_at_a_time(http):
    device = create(http, companions=["South", "West"])
    assert device.act("ready")["hand"] == ""
    assert refusal(device.request("uncover", seat=1)) == (409, "prompt_closed")
    assert device.order("uncover", seat=0)["hand"] == CAT + "了"
    view = device.act("discard", tile="了")
    assert (view["hand"], view["device"]) == ("", {"covered": True, "waiting": [1, 2]})
    assert device.order("uncover", seat=2)["hand"] == THIRD
    assert device.act("pass")["hand"] == ""


def test_one_device_takes_no_guests_and_has_no_clocks(http):
    device = create(http, companions=["South"])
    assert refusal(http.post(f"{device.url}/seats", json={"name": "West"})) == (403, "one_device")
    assert device.act("ready")["prompt"]["seconds"] is None
