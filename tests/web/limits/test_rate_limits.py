from contextlib import ExitStack

import pytest

from tests.clients import API, create, join, refusal, start
from tests.web.limits.using_up import browser, is_limited, use_up
from tiletell.rooms.runtime.credentials import hash_token
from tiletell.web.limits import rates, streams

OTHER = {"X-Forwarded-For": "203.0.113.9"}


def test_a_class_of_forty_that_mistypes_and_starts_again_meets_no_limit(http):
    for _ in range(40):
        for _ in range(3):
            assert http.get("/join", params={"code": "AAAAA"}).status_code == 404
        join(http, create(http).code, "South").order("leave")
        create(http, bots=["easy"])


def test_an_address_waits_until_its_window_ends(site, http):
    use_up(site, rates.NEW_ROOMS.address)
    site.now += 100
    refused = http.post(f"{API}/rooms", json={"name": "E"})
    assert (refusal(refused), refused.headers["Retry-After"]) == ((429, "too_many_requests"), "500")
    site.now += 500
    assert create(http).view["phase"] == "lobby"


def test_a_seat_has_hints_reviews_and_rooms_of_its_own_until_it_uses_them_up(site, http):
    pupil = create(http, bots=["easy"])
    pupil.act("ready")
    for allowance in (rates.NEW_ROOMS, rates.QUESTIONS, rates.REPLAYS):
        use_up(site, allowance.address)
    deal = f"{API}/solitaire/turtle/deals/1"
    assert is_limited(http.get(deal))
    assert pupil.get("/hint").is_success
    assert http.get(deal, headers=pupil.headers).is_success
    rooms = [
        http.post(f"{API}/rooms", json={"name": "E"}, headers=pupil.headers) for _ in range(21)
    ]
    assert [room.status_code for room in rooms[-2:]] == [201, 429]


def test_a_seat_is_recognised_after_a_restart(site, http):
    pupil = create(http, bots=["easy"])
    pupil.act("ready")
    site.restart()
    use_up(site, rates.QUESTIONS.address)
    assert pupil.get("/hint").is_success


def test_a_seated_browser_has_its_own_allowance_on_any_route_and_a_forged_one_has_none(site):
    page, question = browser(site), {"tiles": "我上班"}
    assert create(page).view
    site.restart()
    use_up(site, rates.QUESTIONS.address)
    assert page.post(f"{API}/judge", json=question).is_success
    for forged in ({"Cookie": f"player=x{page.cookies['player']}"}, {"Authorization": "Bearer x"}):
        assert is_limited(site.http.post(f"{API}/judge", json=question, headers=forged))


def test_new_seats_do_not_give_an_address_rooms_without_end(site, http):
    east = create(http)
    use_up(site, rates.NEW_ROOMS.address)
    use_up(site, rates.NEW_ROOMS.all_holders)
    assert is_limited(http.post(f"{API}/rooms", json={"name": "E"}, headers=east.headers))


def test_using_up_new_rooms_or_one_rooms_seats_leaves_other_rooms_open(site, http):
    flooded, east = create(http), create(http)
    use_up(site, rates.NEW_ROOMS.address)
    use_up(site, rates.NEW_SEATS, f"127.0.0.1 {flooded.code}")
    assert is_limited(http.post(f"{flooded.url}/seats", json={"name": "South"}))
    assert join(http, east.code, "South").view["seat"] == 1


def test_a_seats_moves_are_limited(site, http):
    east, south = start(http)
    use_up(site, rates.MOVES, hash_token(south.token))
    east.act("discard", tile="了")
    assert is_limited(south.attempt("pass"))


def test_a_seat_has_streams_of_its_own(http, monkeypatch):
    monkeypatch.setattr(streams, "AN_ADDRESS", 2)
    east, south = start(http)
    with ExitStack() as open_streams:

        def follow(player):
            stream = http.stream("GET", f"{player.url}/events", headers=player.headers)
            return open_streams.enter_context(stream)

        flood = [follow(east) for _ in range(streams.A_HOLDER + 3)]
        assert flood[-2].is_success
        assert is_limited(flood[-1])
        assert is_limited(http.get(east.gallery, params={"after": 0}))
        assert follow(south).is_success


def test_one_seat_that_floods_the_table_slows_only_itself(http):
    east, south = start(http)
    statuses = [east.request("back").status_code for _ in range(301)]
    assert statuses[-2:] == [200, 429]
    assert south.request("back").is_success


@pytest.mark.parametrize(
    ("settings", "status"), [({}, 429), ({"proxies": 1}, 201), ({"rate_limited": False}, 201)]
)
def test_a_forwarded_address_is_believed_only_behind_a_proxy(site, settings, status):
    site.host_with(**settings)
    use_up(site, rates.NEW_ROOMS.address)
    assert site.http.post(f"{API}/rooms", json={"name": "E"}, headers=OTHER).status_code == status


def test_addresses_of_one_ipv6_network_count_together(site):
    site.host_with(proxies=1)
    use_up(site, rates.NEW_ROOMS.address, "2001:db8::/64")
    headers = {"X-Forwarded-For": "2001:db8::77"}
    assert site.http.post(f"{API}/rooms", json={"name": "E"}, headers=headers).status_code == 429


def test_rooms_and_streams_have_caps_and_a_closed_stream_frees_its_place(site, http):
    site.host_with(max_rooms=1, max_streams=1)
    east = create(http)
    assert refusal(http.post(f"{API}/rooms", json={"name": "E"})) == (503, "too_many_rooms")
    with http.stream("GET", f"{east.url}/events", headers=east.headers):
        assert refusal(east.get(after=0)) == (503, "too_many_streams")
    assert east.get(after=0).is_success


def test_metrics_are_off_by_default_and_name_no_room(site, http):
    assert http.get("/metrics").status_code == 404
    site.host_with(metrics=True)
    east, _ = start(http)
    east.act("discard", tile="了")
    metrics = http.get("/metrics").text
    assert "tiletell_rooms 1.0" in metrics
    assert 'tiletell_request_seconds_count{route="rooms.act",status="200"} 3.0' in metrics
    assert east.code not in metrics
