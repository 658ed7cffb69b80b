import gevent
import pytest

from tests.clients import API, create, join, ok, start
from tests.lessons.classroom import Pupil, Teacher
from tests.web.limits.using_up import browser, is_limited, use_up
from tiletell.web.limits import guessing, rates

ELSEWHERE = {"X-Forwarded-For": "203.0.113.9"}


def guess_wrong_until_refused(site):
    use_up(site, rates.WRONG_GUESSES.address)
    assert is_limited(site.http.get("/r/AAAAA"))


def test_wrong_codes_of_every_kind_count(site, http):
    east = create(http)
    wrong = [
        lambda: http.get(f"{API}/rooms/AAAAA"),
        lambda: http.get("/join", params={"code": "aaaaaa"}),
        lambda: http.get("/l/AAAAAA"),
        lambda: http.post(f"{east.url}/rejoin", json={"rejoin_code": "A"}),
    ]
    for _ in range(rates.WRONG_GUESSES.address.requests - len(wrong)):
        site.services.limiter.count(rates.WRONG_GUESSES.address, "127.0.0.1")
    assert [guess().status_code for guess in wrong] == [404, 404, 404, 403]
    assert all(is_limited(guess()) for guess in wrong[:3])


def test_a_guesser_shuts_nobody_out_of_a_room_in_use_at_that_address(site, http):
    east, south = start(http)
    rejoin_code = ok(south.get("/rejoin"))
    guess_wrong_until_refused(site)
    assert http.get(f"/r/{east.code}").is_success
    assert http.get("/join", params={"code": east.code.lower()}).is_redirect
    assert join(http, east.code, "West").view["seat"] == 2
    assert http.post(f"{east.url}/rejoin", json=rejoin_code).status_code == 201
    assert east.act("discard", tile="了")["phase"] == "claims"


def test_pupils_join_a_lesson_that_their_teacher_has_open(site, http, curator):
    teacher = Teacher(curator)
    guess_wrong_until_refused(site)
    assert http.get(f"/l/{teacher.code}").is_success
    assert Pupil(http, teacher.code, "Late").table == 1


def test_any_other_room_is_found_by_only_one_try_in_two_seconds(site, http):
    site.host_with(proxies=1)
    code = create(browser(site, **ELSEWHERE)).code
    guess_wrong_until_refused(site)
    assert is_limited(http.get(f"/r/{code}"))
    assert is_limited(http.get(f"/r/{code}", headers={"Authorization": "Bearer x"}))
    site.now += 2
    assert http.get(f"/r/{code}").is_success


def test_guesses_made_at_once_take_turns_and_only_so_many_wait(site, http, monkeypatch):
    guess_wrong_until_refused(site)
    monkeypatch.setattr(guessing, "MOST_WAITING", 3)
    code, answered = create(http).code, []

    def ask(name, path):
        answered.append((name, http.get(path).status_code))

    asked = {"first": "/r/AAAAA", "second": "/r/BBBBB", "right": f"/r/{code}", "late": "/r/CCCCC"}
    gevent.joinall([gevent.spawn(ask, *request) for request in asked.items()], raise_error=True)
    assert answered == [("late", 429), ("first", 429), ("second", 429), ("right", 200)]


@pytest.mark.parametrize("kind", ["room", "lesson"])
def test_a_seated_browser_reloads_however_many_guesses_wait(site, curator, monkeypatch, kind):
    page = browser(site)
    if kind == "room":
        seat, paths = create(page), []
    else:
        pupil = Pupil(page, Teacher(curator).code, "Seated")
        seat, paths = pupil.seat, [f"/l/{pupil.code}"]
    paths.append(f"/r/{seat.view['code']}")
    site.restart()
    guess_wrong_until_refused(site)
    use_up(site, rates.WRONG_GUESSES.all_holders)
    monkeypatch.setattr(guessing, "MOST_WAITING", 0)
    assert all(is_limited(site.http.get(path)) for path in paths)
    assert all(page.get(path).is_success for path in paths)
