import json
from collections import Counter
from contextlib import ExitStack

import httpx
import pytest

from tests.clients import PARTY, Player, create, gather, join_jury, ok, refusal, start
from tests.rigging import HANDS
from tiletell.rooms.history.audit import audit

WIN = [{"tiles": "我家小猫了"}, {"tiles": "也不想上班"}]


def is_sound(site, player):
    return audit(site.rooms.store, site.library, player.code) == []


def test_the_fifth_person_is_refused_a_seat_and_can_be_a_juror(http):
    east, *_ = start(http, 4)
    assert refusal(http.post(f"{east.url}/seats", json={"name": "Fifth"})) == (409, "room_full")
    assert 'data-is-full="true"' in http.get(f"/r/{east.code}").text
    response = http.post(f"{east.url}/jurors", json={"name": "East"})
    assert (response.status_code, set(response.json())) == (201, {"code", "token"})
    view = Player(http, response.json()).view
    assert {"hand", "seat"}.isdisjoint(view)
    assert (view["prompt"], view["jurors"][0]["name"]) == (None, "East 2")
    assert view["table"] == ok(http.get(east.gallery))["table"]


def test_a_jury_has_forty_places_and_only_among_friends(http):
    host = create(http)
    for number in range(40):
        join_jury(http, host.code, f"Juror {number}")
    late = {"name": "Late"}
    assert refusal(http.post(f"{host.url}/jurors", json=late)) == (409, "jury_full")
    for body, code in (({"bots": ["easy"]}, "practice"), ({"companions": ["B"]}, "one_device")):
        assert refusal(http.post(f"{create(http, **body).url}/jurors", json=late)) == (403, code)


def test_a_jurors_vote_is_in_the_ledger_and_the_record(site, http):
    east, south = start(http)
    jurors = [join_jury(http, east.code, name) for name in ("Third", "Fourth")]
    east.act("win", phrases=WIN)
    asked = jurors[0].prompt["id"]
    south.act("vote", yes=False)
    for juror in jurors:
        juror.act("vote", yes=True)
    jurors[0].act("vote", yes=True, prompt=asked)
    votes = [(vote["seat"], vote["name"], vote["yes"]) for vote in jurors[0].rulings[0]["votes"]]
    assert votes == [(1, "South", False), (None, "Third", True), (None, "Fourth", True)]
    replay = ok(http.post("/api/v1/replays", content=east.get("/rounds/1").content))
    won = replay["frames"][-1]["seats"][0]["table"]["win"]
    assert [vote["name"] for vote in won["jury"]] == ["Third", "Fourth"]
    assert is_sound(site, east)


def test_a_ballot_waits_five_seconds_for_jurors_and_never_marks_them_away(site, http):
    east, south = start(http, clocks="off")
    juror = join_jury(http, east.code, "Third")
    for phrase in ("我上班", "猫不想", "也家小了"):
        east.act("lay", tiles=phrase)
        site.wait(7, present=[east, south, juror])
        south.act("vote", yes=True)
        site.wait(4, present=[juror])
        assert juror.prompt["seconds"] == 1
        site.wait(1)
        assert juror.prompt is None
    assert [[vote["name"] for vote in one["votes"]] for one in east.rulings] == [["South"]] * 3
    assert not juror.view["jurors"][0]["away"]
    assert is_sound(site, east)


def test_nobody_waits_for_a_juror_who_has_gone(site, http):
    east, south = start(http, clocks="off")
    silent, leaving = (join_jury(http, east.code, name) for name in ("Third", "Fourth"))
    site.wait(61, present=[east, south, leaving])
    east.act("lay", tiles="我上班")
    south.act("vote", yes=True)
    leaving.order("leave")
    assert east.view["phase"] == "turn"
    assert silent.prompt is None
    east.act("lay", tiles="猫不想")
    assert silent.prompt["types"] == ["vote"]
    assert is_sound(site, east)


def test_a_juror_chats_and_reacts_but_cannot_play_or_run_the_room(http):
    east, _ = start(http)
    juror = join_jury(http, east.code, "Third")
    juror.order("chat", text="加油")
    juror.order("react", face="laugh")
    view = east.view
    assert (view["chat"][0]["name"], view["jurors"][0]["reaction"]["face"]) == ("Third", "laugh")
    stolen = juror.attempt("discard", tile="我", prompt=view["prompt"]["id"])
    assert refusal(stolen) == (409, "prompt_closed")
    for command, code in (
        ("pause", "not_dealt_in"),
        ("rotate", "host_only"),
        ("take_seat", "mid_round"),
    ):
        assert refusal(juror.request(command))[1] == code
    east.order("remove", player=view["jurors"][0]["id"])
    assert juror.get().status_code == 401


def test_a_juror_takes_a_free_seat_between_rounds(http):
    east, south, *_ = gather(http, 4)
    juror = join_jury(http, east.code, "Fifth")
    assert refusal(juror.request("take_seat")) == (409, "room_full")
    south.order("leave")
    moved = Player(http, ok(http.post(f"{juror.url}/rejoin", json=ok(juror.get("/rejoin")))))
    view = moved.order("take_seat")
    assert (view["seat"], view["jurors"], view["prompt"]["types"]) == (3, [], ["ready"])


def play_round(people):
    """Whoever has the turn wins at once, and everyone agrees. Gives the view at the end."""
    for person in people:
        if person.prompt:
            person.act("ready")
    while True:
        for person in people:
            view = person.view
            if view["phase"] == "over":
                return view
            match view["prompt"] and view["prompt"]["types"]:
                case ["discard", *_]:
                    person.act("win", phrases=[{"tiles": view["hand"]}])
                case ["vote"]:
                    person.act("vote", yes=True)
                case ["pass", "lay"]:
                    person.act("lay", tiles=view["hand"][:5])
                case ["pass", "pick"]:
                    owners = [line["seat"] for line in view["table"]["picking"]["lines"]]
                    person.act("pick", line=int(owners[0] == view.get("seat")))


def test_when_seats_rotate_everyone_plays_equally_and_keeps_their_score(site, http):
    people = gather(http, 4, rounds=2)
    people += [join_jury(http, people[0].code, name) for name in ("Fifth", "Sixth")]
    people[0].order("rotate")
    ends = [play_round(people) for _ in range(3)]
    assert [end["match"]["rounds"] for end in ends] == [3] * 3
    played = Counter(who["name"] for end in ends for who in end["dealt"])
    assert list(played.values()) == [2] * 6
    podium = ends[-1]["match"]["podium"]
    assert (len(podium), sum(placing["score"] for placing in podium)) == (6, 3 * 20)
    assert is_sound(site, people[0])


def test_a_host_who_is_on_the_jury_can_still_pause(http):
    people = gather(http, 4)
    people += [join_jury(http, people[0].code, f"Juror {number}") for number in range(4)]
    people[0].order("rotate")
    play_round(people)
    for person in people[4:]:
        person.act("ready")
    assert people[0].order("pause")["paused_by"] == "East"
    assert refusal(people[1].request("resume")) == (403, "not_dealt_in")


def test_no_reply_shows_a_last_line_or_a_pick_early_or_a_hand_to_a_juror(site, http):
    east, south, west = start(http, 3, **PARTY)
    juror = join_jury(http, east.code, "Fourth")
    gallery = east.gallery

    def seen_by(*people):
        replies = [one.get(route) for one in people for route in ("", "/ledger")]
        return [
            reply.text for reply in (*replies, http.get(gallery), http.get(f"{gallery}/evening"))
        ]

    east.act("win", phrases=WIN)
    for voter in (south, west, juror):
        voter.act("vote", yes=True)
    before = seen_by(east, west, juror)
    south.act("lay", tiles="你很好", note="A secret")
    assert seen_by(east, west, juror) == before
    west.act("lay", tiles="她来吗")
    assert not any("她" in text for text in seen_by(east, south, juror))
    for voter in (east, west, juror, east, south, juror):
        voter.act("vote", yes=True)

    juror.act("pick", line=2)
    for text in seen_by(east, south, west, juror):
        assert json.loads(text).get("picks", []) == []
    assert not any(
        tile in text for text in seen_by(juror) for tile in set(HANDS[1]) - set("你很好")
    )
    east.act("pick", line=2)
    south.act("pass")
    west.act("pass")
    picks = [
        (one["name"], one["owner"], one["meaning"]) for one in ok(east.get("/ledger"))["picks"]
    ]
    assert picks == [("East", "South", "你很好"), ("Fourth", "South", "你很好")]
    assert [ruling["last_call"] for ruling in east.rulings] == [False, True, True]
    assert ok(http.get(f"{gallery}/evening"))["favourite"]["meaning"] == "你很好"
    assert is_sound(site, east)


@pytest.mark.slow
def test_four_players_and_forty_jurors_at_one_address_play_a_match(own_server):
    """The server has its default limits, and the match is many times faster than people play."""
    with httpx.Client(base_url=own_server.url) as http, ExitStack() as streams:
        people = gather(http, 4, rounds=4, **PARTY)
        people += [join_jury(http, people[0].code, f"Juror {number}") for number in range(40)]
        for one in people:
            assert http.get(f"/r/{one.code}").is_success
            events = http.stream("GET", f"{one.url}/events", headers=one.headers)
            assert streams.enter_context(events).is_success
        for _ in range(4):
            end = play_round(people)
            assert len(end["table"]["win"]["jury"]) == 40
        assert len(end["match"]["podium"]) == 4
        assert ok(http.get(f"{people[-1].gallery}/rounds/4/replay"))["frames"]
