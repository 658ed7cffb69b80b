"""Reviews that wait for a signal stand in for slow ones."""

import threading

import gevent
import pytest
from msgspec import json

from tests.clients import API, create, ok, refusal
from tests.waiting import eventually
from tests.web.limits.using_up import is_limited
from tiletell.bots.word.review import Reviewer
from tiletell.games.word.tutorial import tutorial_record
from tiletell.web.limits import workloads

RECORD = json.encode(tutorial_record(vote=True))


class HeldReviews:
    def __init__(self, site):
        self.site, self.gate, self.running, self.requests = site, threading.Event(), [], []

    def hold(self, record, seat):
        self.running.append(record)
        self.gate.wait()
        return []

    def ask(self, client):
        headers = {"X-Forwarded-For": f"203.0.113.{client}"}
        return self.site.http.post(f"{API}/replays?review=0", content=RECORD, headers=headers)

    def start(self, clients, running):
        self.requests += [gevent.spawn(self.ask, client) for client in clients]
        eventually(lambda: len(self.running) == running)

    def finish(self):
        self.gate.set()
        return [request.get().status_code for request in self.requests]


@pytest.fixture
def reviews(site, monkeypatch):
    site.host_with(proxies=1)
    held = HeldReviews(site)
    monkeypatch.setattr(Reviewer, "review", held.hold)
    yield held
    held.finish()


def test_hints_verdicts_bots_and_curators_do_not_wait_for_reviews(site, http, reviews, curator):
    player = create(http, bots=["easy"])
    player.act("ready")
    reviews.start(range(40), running=2)
    assert player.get("/hint").is_success
    assert ok(http.post(f"{API}/judge", json={"tiles": "我上班"}))["accepted"]
    assert http.post(f"{API}/judge/batch", json={"questions": [{"tiles": "我上班"}]}).is_success
    player.act("discard", tile="了")
    site.wait(3)
    assert player.view["table"]["discards"]
    assert curator.page("/admin/d/standard/review").is_success
    assert reviews.finish() == [200] * 40


def test_one_clients_reviews_leave_a_thread_for_others(reviews):
    reviews.start([1] * 5, running=1)
    assert reviews.site.http.post(f"{API}/replays", content=RECORD).is_success


def test_the_queue_has_a_bound_for_each_client_and_one_for_all(reviews, monkeypatch):
    monkeypatch.setattr(workloads, "MOST_WAITING_A_CLIENT", 2)
    monkeypatch.setattr(workloads, "MOST_WAITING", 3)
    reviews.start([1, 1, 2], running=2)
    assert is_limited(reviews.ask(1))
    busy = reviews.ask(3)
    assert (refusal(busy), busy.headers["Retry-After"]) == ((503, "too_busy"), "5")
    assert reviews.finish() == [200] * 3
    assert reviews.ask(1).is_success
