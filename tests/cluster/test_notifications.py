"""Two processes' worth of rooms, in this process, on one PostgreSQL database."""

from contextlib import closing

import pytest
from sqlalchemy import event

from tests.clients import ok, refusal, start
from tests.cluster.test_processes import through
from tests.conftest import Site
from tests.waiting import eventually
from tiletell.rooms.runtime.room_registry import RoomRegistry
from tiletell.storage.notifications import RoomChanged, Subscribed

pytestmark = pytest.mark.slow


@pytest.fixture
def heard(monkeypatch):
    """By registry. Nothing is delivered, so a room in memory stays as it was."""
    notifications = {}

    def note(registry, notification):
        notifications.setdefault(registry, []).append(notification)

    monkeypatch.setattr(RoomRegistry, "_receive", note)
    return notifications


@pytest.fixture
def sites(tmp_path, postgres, heard):
    url = postgres.new_database()
    with closing(Site(tmp_path, url)) as here, closing(Site(tmp_path, url)) as there:
        yield here, there


def test_a_process_hears_only_of_its_own_rooms(sites, heard):
    here, there = sites
    (other, _), (east, south) = start(here.http), start(here.http)
    assert through(there.http, south).view["phase"] == "turn"
    eventually(lambda: heard.get(there.rooms) == [Subscribed(east.code)])
    other.act("discard", tile="了")
    east.act("discard", tile="了")
    eventually(lambda: isinstance(heard[there.rooms][-1], RoomChanged))
    assert {notification.room for notification in heard[there.rooms]} == {east.code}


def test_a_move_and_a_poll_read_nothing_from_the_database(sites):
    here, _ = sites
    east, south = start(here.http)
    before, statements = east.view, []
    engine = here.rooms.store._reading_engine
    event.listen(engine, "before_cursor_execute", lambda *call: statements.append(call[2]))
    east.act("discard", tile="了", prompt=before["prompt"]["id"])
    assert ok(south.get(after=before["version"]))["phase"] == "claims"
    assert [statement for statement in statements if "rooms.code =" in statement] == []
    assert south.view["phase"] == "claims"
    assert [statement for statement in statements if "rooms.code =" in statement] != []


def test_a_move_on_a_stale_room_is_played_on_the_stored_one(sites):
    here, there = sites
    east, south, west = start(here.http, 3)
    east.act("lay", tiles="我上班")
    prompt = west.prompt["id"]
    through(there.http, south).act("vote", yes=True)
    assert west.act("vote", yes=True, prompt=prompt)["phase"] == "turn"
    assert len(east.rulings[0]["votes"]) == 2


def test_a_token_that_another_process_has_replaced_cannot_move(sites):
    here, there = sites
    east, _ = start(here.http)
    prompt = east.prompt["id"]
    ok(there.http.post(f"{east.url}/rejoin", json=ok(east.get("/rejoin"))))
    assert refusal(east.attempt("discard", tile="了", prompt=prompt)) == (401, "bad_token")
