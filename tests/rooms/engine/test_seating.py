import pytest

from tests.clients import API, Player, create, gather, join, ok, refusal, start
from tests.rigging import CAT, PLAIN
from tiletell.rooms.runtime.attendance import GRACE, LOBBY_GRACE
from tiletell.rooms.runtime.credentials import new_room_code


def names(player):
    return [other["name"] for other in player.view["players"]]


def test_a_round_starts_once_two_are_seated_and_all_are_ready(http):
    east = create(http)
    assert east.act("ready")["phase"] == "lobby"
    south, west = join(http, east.code, "South"), join(http, east.code, "West")
    assert south.act("ready")["phase"] == "lobby"
    assert west.act("ready")["phase"] == "turn"
    assert (east.view["hand"], south.view["hand"]) == (CAT + "了", PLAIN)


def test_ready_can_be_taken_back(http):
    east, south = gather(http)
    east.act("ready")
    east.order("unready")
    assert south.act("ready")["phase"] == "lobby"


def test_a_fifth_person_is_turned_away(http):
    east, *_ = gather(http, 4)
    assert refusal(http.post(f"{east.url}/seats", json={"name": "Five"})) == (409, "room_full")


def test_two_people_with_one_name_are_told_apart(http):
    east = create(http, "小满")
    assert names(join(http, east.code, " 小满 ")) == ["小满", "小满 2"]


def full_width(text):
    return "".join(chr(ord(character) + 0xFEE0) for character in text)


@pytest.mark.parametrize(
    "typed",
    [
        lambda code: f" {code.lower()} ",
        full_width,
        lambda code: f"来玩！https://tiletell.test/r/{code}?from=groupmessage",
    ],
    ids=["lower case", "full width", "link"],
)
def test_a_code_is_found_however_it_was_typed(http, typed):
    code = create(http).code
    response = http.get("/join", params={"code": typed(code)})
    assert response.headers["Location"] == f"/r/{code}#join"


def test_codes_hold_no_look_alikes():
    used = set("".join(new_room_code() for _ in range(500)))
    assert not any(used >= set(pair) for pair in ["O0", "I1", "L1", "S5", "Z2", "B8", "UV"])


def test_the_host_role_passes_on_when_the_host_leaves(http):
    east, south, west = gather(http, 3)
    assert east.request("leave").status_code == 204
    assert [(p["name"], p["host"]) for p in west.view["players"]] == [
        ("South", True),
        ("West", False),
    ]
    assert refusal(east.get()) == (401, "bad_token")
    assert south.order("configure", options={"chi": "next"})["options"]["chi"] == "next"


def test_a_guest_who_vanishes_frees_the_seat_after_a_grace_time(site, http):
    east, _ = gather(http)
    site.wait(LOBBY_GRACE - 5, present=[east])
    assert names(east) == ["East", "South"]
    site.wait(10, present=[east])
    assert names(east) == ["East"]


def test_only_the_host_removes_a_guest_or_changes_the_settings(http):
    east, south = gather(http)
    assert refusal(south.request("remove", player=1)) == (403, "host_only")
    assert refusal(south.request("configure", options={})) == (403, "host_only")
    east.order("remove", player=2)
    assert refusal(south.get()) == (401, "bad_token")


def test_new_settings_need_a_new_ready(http):
    east, south = gather(http, homophones=True)
    south.act("ready")
    east.order("configure", options={"mode": "sentence"})
    assert east.act("ready")["phase"] == "lobby"
    options = south.act("ready")["options"]
    assert (options["mode"], options["homophones"]) == ("sentence", True)


def test_settings_and_seats_are_fixed_during_a_round(http):
    east, _ = start(http)
    assert refusal(east.request("configure", options={"chi": "next"})) == (409, "mid_round")
    assert refusal(east.request("remove", player=2)) == (409, "mid_round")


def test_scores_carry_over_and_the_next_seat_deals(http):
    east, south = start(http)
    east.act("win", sentence=[CAT + "了"])
    south.act("vote", yes=True)
    east.act("ready")
    view = south.act("ready")
    assert [player["score"] for player in view["players"]] == [20, 0]
    assert (view["round"], view["table"]["dealer"]) == (2, 1)


def test_a_latecomer_watches_and_is_dealt_into_the_next_round(http):
    east, south = start(http)
    west = join(http, east.code, "West")
    assert (west.view["phase"], west.view["hand"], west.prompt) == ("turn", "", None)
    east.act("win", sentence=[CAT + "了"])
    south.act("vote", yes=True)
    for player in (east, south, west):
        player.act("ready")
    assert len(west.view["hand"]) == 9


def test_a_round_ends_when_its_last_rival_leaves(http):
    east, south = start(http)
    south.order("leave")
    assert (east.view["phase"], names(east)) == ("over", ["East"])


def test_a_rejoin_code_moves_the_seat_to_a_new_token(site, http):
    _, south = start(http)
    code = ok(south.get("/rejoin"))["rejoin_code"]
    site.wait(GRACE + 10)
    typed = {"rejoin_code": code.lower().replace("-", " ")}
    moved = Player(http, ok(http.post(f"{south.url}/rejoin", json=typed)))
    assert (moved.view["seat"], moved.view["hand"]) == (1, PLAIN)
    assert refusal(south.get()) == (401, "bad_token")


def test_a_rejoin_code_opens_no_other_room(http):
    code = ok(create(http).get("/rejoin"))
    other = create(http).code
    assert refusal(http.post(f"{API}/rooms/{other}/rejoin", json=code)) == (403, "bad_rejoin_code")
