import json

import pytest

from tests.clients import API, create, ok, refusal, start
from tests.rigging import CAT, PLAIN
from tests.rooms.history.test_ledger import play_a_round


def test_only_a_seat_gets_the_key_and_it_outlasts_a_restart(site):
    east = create(site.http)
    assert refusal(site.http.post(f"{east.url}/gallery")) == (401, "no_token")
    gallery = east.gallery
    site.restart()
    assert east.gallery == gallery
    assert ok(site.http.get(gallery))["phase"] == "lobby"


@pytest.mark.parametrize("key", ["aaaaaaaaaaaaaa", "%00", "雨" * 500])
def test_a_wrong_key_leads_nowhere(http, key):
    assert refusal(http.get(f"{API}/galleries/{key}")) == (404, "no_such_gallery")


def test_an_onlooker_sees_no_hand_no_code_and_no_round_in_play(http):
    east, _ = start(http)
    gallery = east.gallery
    shown = http.get(gallery).text + http.get(f"{gallery}/evening").text
    assert not set(CAT + PLAIN + "了") & set(shown)
    assert east.code not in shown + http.get(gallery.replace(f"{API}/galleries", "/w")).text
    for route in ("/rounds/1", "/rounds/1/replay"):
        assert refusal(http.get(gallery + route)) == (404, "no_such_round")


def test_an_onlooker_cannot_tell_that_a_claim_has_been_answered(http):
    east, south, _ = start(http, 3)
    east.act("discard", tile="了")
    before = ok(http.get(east.gallery))
    south.act("chi", tiles="你好了")
    assert ok(http.get(east.gallery)) == before


def test_a_peek_does_not_count_as_being_there(site):
    east, south = start(site.http, clocks="off")
    for _ in range(7):
        site.wait(10, [east])
        assert ok(south.get(peek=1))["hand"] == PLAIN
    assert east.view["players"][1]["away"]


def test_the_evening_adds_up_rounds_and_prefers_the_cheered_phrase(site):
    players = east, south = play_a_round(site)
    assert ok(site.http.get(f"{east.gallery}/evening"))["favourite"]["meaning"] == "你好乐"
    east.order("react", face="bravo", to_ruling=True)
    assert ok(site.http.get(f"{east.gallery}/evening"))["cheers"] == 0
    south.order("react", face="laugh", to_ruling=True)
    for player in players:
        player.act("ready")
    south.act("lay", tiles=PLAIN + "了")
    east.act("vote", yes=True)

    evening = ok(site.http.get(f"{east.gallery}/evening"))
    assert evening["standings"] == [
        {"name": "South", "score": 21, "points": [1, 20]},
        {"name": "East", "score": 18, "points": [18, 0]},
    ]
    assert (evening["favourite"]["number"], evening["cheers"]) == (3, 1)


def test_a_reaction_reaches_the_table_once_a_second_at_most(site):
    east, south = start(site.http)
    prompt = east.prompt["id"]
    south.order("react", face="puzzled")
    assert east.view["players"][1]["reaction"]["face"] == "puzzled"
    assert east.prompt["id"] == prompt
    assert refusal(south.request("react", face="sigh")) == (409, "reacted_just_now")
    site.wait(1)
    assert refusal(south.request("react", face="<b>")) == (400, "malformed")
    south.order("react", face="sigh")


def test_a_replay_shows_each_seat_its_own_hand_and_every_ruling(site):
    east, _ = play_a_round(site)
    frames = ok(site.http.get(f"{east.gallery}/rounds/1/replay"))["frames"]
    assert [seen["hand"] for seen in frames[0]["seats"]] == [CAT + "了", PLAIN]
    ballots = [seen["table"]["ballot"] for frame in frames for seen in frame["seats"][:1]]
    assert [ballot["proposal"]["note"] for ballot in ballots if ballot] == ["A cat café", "", ""]
    assert frames[-1]["seats"][0]["table"] == east.view["table"]


@pytest.fixture
def record(site):
    east, _ = play_a_round(site)
    return ok(site.http.get(f"{east.gallery}/rounds/1"))


def open_file(http, content, **params):
    content = content if isinstance(content, bytes) else json.dumps(content).encode()
    return http.post(f"{API}/replays", content=content, params=params)


def test_a_downloaded_record_opens_as_the_same_replay(site):
    east, _ = play_a_round(site)
    stored = ok(site.http.get(f"{east.gallery}/rounds/1/replay", params={"review": 0}))
    saved = json.dumps(ok(east.get("/rounds/1")), indent=2).encode("utf-16")
    assert ok(open_file(site.http, saved, review=0)) == {**stored, "hearings": []}


def test_a_file_of_several_rounds_opens_at_any_and_needs_no_names(http, record):
    replay = ok(open_file(http, [record, {**record, "names": [" "]}], round=2))
    assert (replay["round"], replay["rounds"]) == (2, 2)
    assert replay["names"] == ["Player 1", "Player 2"]
    assert refusal(open_file(http, record, round=2)) == (404, "fewer_records")
    assert refusal(open_file(http, record, review=2)) == (404, "no_such_player")


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda record: b"", "holds no record"),
        (lambda record: json.dumps(record).encode()[:90], "cut short: line 1"),
        (lambda record: b"\x89PNG\r\n\x1a\n", "is not text"),
        (lambda record: b" " * 1_000_001, "over the limit of 1,000,000 bytes"),
        (lambda record: {**record, "format": 2}, "needs a newer"),
        (lambda record: {**record, "hands": ["我"] * 2}, "Record 1 is damaged"),
        (lambda record: {**record, "wall": "\ud800"}, "Record 1 is damaged"),
        (lambda record: {**record, "actions": record["actions"][1:]}, "damaged at move 1"),
        (lambda record: {**record, "actions": [*record["actions"][:2], {}]}, "damaged at move 3"),
    ],
)
def test_a_damaged_record_is_refused_with_its_cause(http, record, damage, message):
    response = open_file(http, damage(record))
    assert response.is_client_error
    assert message in response.json()["error"]["message"]


def test_an_endless_record_is_refused(http, record):
    turns = [{"type": "timeout", "seat": seat} for seat in (0, 1, 1, 0) * 600]
    endless = {**record, "wall": "雨" * 2000, "actions": turns}
    assert refusal(open_file(http, endless)) == (422, "long_record")
