import pytest

from tests.clients import API, create, join, refusal, start
from tiletell.web.middleware.rate_limits import Rate

OTHER = {"X-Forwarded-For": "203.0.113.9"}


def use_up(site, rate, who="127.0.0.1"):
    for _ in range(int(rate.value.split()[0])):
        site.services.limiter.count(rate, who)


def test_a_class_of_forty_that_mistypes_and_starts_again_meets_no_limit(http):
    for _ in range(40):
        for _ in range(3):
            assert http.get("/join", params={"code": "AAAAA"}).status_code == 404
        join(http, create(http).code, "South").order("leave")
        create(http, bots=["easy"])


def test_guessing_stops_even_right_guesses_but_not_those_who_have_a_seat(site, http):
    east, _ = start(http)
    statuses = [http.get(f"{API}/rooms/AAAAA").status_code for _ in range(401)]
    assert statuses[-2:] == [404, 429]
    refused = http.post(f"{east.url}/seats", json={"name": "West"})
    assert refusal(refused) == (429, "too_many_requests")
    assert 0 < int(refused.headers["Retry-After"]) <= 600
    assert http.get("/join", params={"code": east.code}).status_code == 429
    assert east.act("discard", tile="了")["phase"] == "claims"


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
    use_up(site, Rate.NEW_SEATS)
    assert site.http.post(f"{API}/rooms", json={"name": "E"}, headers=OTHER).status_code == status


def test_addresses_of_one_ipv6_network_count_together(site):
    site.host_with(proxies=1)
    use_up(site, Rate.NEW_SEATS, "2001:db8::/64")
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
    metrics = http.get("/metrics").text
    assert "tiletell_rooms 1.0" in metrics
    assert 'tiletell_request_seconds_count{route="rooms.act",status="200"} 2.0' in metrics
    assert east.code not in metrics
