from random import Random

import pytest

from tests.clients import API, create, refusal, start
from tiletell.web.json_bodies import MAX_BODY


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ({}, (400, "malformed")),
        ([], (400, "malformed")),
        ({"name": 7}, (400, "malformed")),
        ({"name": " \u3000"}, (422, "bad_name")),
        ({"name": "\u200b"}, (422, "bad_name")),
        ({"name": "\u3164"}, (422, "bad_name")),
        ({"name": "a\x00b"}, (422, "bad_name")),
        ({"name": "\u202eEast"}, (422, "bad_name")),
        ({"name": "长" * 21}, (422, "bad_name")),
        ({"name": "East", "game": "chess"}, (422, "unknown_game")),
        ({"name": "East", "companions": list("ABCD")}, (422, "seat_count")),
        ({"name": "East", "options": {"mode": "poem"}}, (400, "malformed")),
        ({"name": "East", "options": {"homophone": True}}, (400, "malformed")),
        ({"name": "East", "options": {"clocks": {"turn": -1}}}, (400, "malformed")),
        ({"name": "East", "options": {"judge": "dictionary"}}, (422, "practice_only")),
        ({"name": "East", "bots": ["genius"]}, (400, "malformed")),
        ({"name": "East", "bots": ["easy"] * 4}, (422, "seat_count")),
        ({"name": "East", "bots": ["easy"], "companions": ["A"]}, (422, "bots_with_companions")),
        ({"name": "A", "bots": ["easy"], "options": {"judge": "vote"}}, (422, "fixed_in_practice")),
    ],
)
def test_a_bad_room_is_refused_with_its_cause(http, body, expected):
    assert refusal(http.post(f"{API}/rooms", json=body)) == expected


@pytest.mark.parametrize(
    "content",
    [b"", b"{", b"\xff\xfe", b'{"name": "\\ud800"}', b"[" * 10_000, b'{"name": 1e999}'],
    ids=["empty", "cut short", "binary", "surrogate", "deep", "huge number"],
)
def test_a_body_that_is_not_json_is_refused(http, content):
    assert refusal(http.post(f"{API}/rooms", content=content)) == (400, "malformed")


def test_a_body_past_the_limit_is_refused(http):
    assert refusal(http.post(f"{API}/rooms", content=b" " * (MAX_BODY + 1))) == (413, "too_large")


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"action": "timeout", "seat": 0}, (400, "malformed")),
        ({"action": "verdict", "accepted": True}, (400, "malformed")),
        ({"action": "abandon"}, (400, "malformed")),
        ({"action": "discard", "tile": "我家"}, (400, "malformed")),
        ({"action": "discard", "tile": "龙"}, (422, "tiles_not_held")),
        ({"action": "lay", "tiles": "我上班", "note": "长" * 201}, (400, "malformed")),
        ({"action": "win"}, (400, "malformed")),
        ({"action": "win", "sentence": [-1]}, (422, "incomplete_win")),
        ({"action": "vote", "yes": True}, (422, "not_your_move")),
        ({"action": "ready"}, (422, "not_your_move")),
    ],
)
def test_a_bad_move_is_refused_with_its_cause(http, fields, expected):
    east, _ = start(http)
    assert refusal(east.attempt(**fields)) == expected


def test_a_missing_room_route_or_token_is_refused(http):
    east, stranger = create(http), create(http)
    assert refusal(http.get(east.url)) == (401, "no_token")
    assert refusal(http.get(east.url, headers=stranger.headers)) == (401, "bad_token")
    assert refusal(http.get(f"{API}/rooms/OOOOO")) == (404, "no_such_room")
    assert refusal(http.get(f"{API}/rooms/%00")) == (404, "bad_code")
    assert refusal(http.get(f"{API}/nothing")) == (404, "not_found")
    assert refusal(http.delete(east.url)) == (405, "method_not_allowed")
    assert refusal(east.get(after="soon")) == (400, "malformed")


TYPES = ["discard", "lay", "gang", "pass", "wait", "peng", "chi", "win", "vote", "ready"]
TYPES += ["remove", "configure", "chat", "uncover"]
FIELDS = ["tile", "tiles", "meaning", "note", "phrases", "sentence", "yes"]
FIELDS += ["player", "options", "text", "seat"]
VALUES = [None, True, -1, 0, 2**70, 1.5, "", "我", "我上班", "{x}", "\x00", [], [0], [[]], [{}], {}]


@pytest.mark.parametrize("seed", range(4))
def test_random_requests_never_give_a_500_and_refused_ones_change_nothing(http, seed):
    chance = Random(seed)
    players = start(http, 3, clocks="off", homophones=True)
    for _ in range(250):
        player = chance.choice(players)
        before = player.view
        body = {name: chance.choice(VALUES) for name in chance.sample(FIELDS, chance.randint(0, 5))}
        body |= {"type": chance.choice(TYPES), "prompt": (before["prompt"] or {"id": 1})["id"]}
        response = player.post(chance.choice(["/actions", "/commands"]), body)
        assert response.status_code < 500, body
        assert response.is_success or player.view == before
