from contextlib import contextmanager

import pytest
from sqlalchemy import event

from tests.clients import create, refusal
from tests.storage.test_database import execute
from tiletell.storage import health


@contextmanager
def each_connection_runs(site, statement):
    engine = site.rooms.store._engine

    def run(connection, _):
        connection.execute(statement)
        connection.commit()

    event.listen(engine, "connect", run)
    engine.dispose()
    yield
    event.remove(engine, "connect", run)
    engine.dispose()


def read_only(site):
    on_sqlite = site.engine.name == "sqlite"
    setting = "PRAGMA query_only=ON" if on_sqlite else "SET default_transaction_read_only=on"
    return each_connection_runs(site, setting)


@contextmanager
def full(site):
    if site.engine.name == "sqlite":
        with each_connection_runs(site, "PRAGMA max_page_count=1"):
            yield
    else:
        execute(site, "ALTER TABLE log ADD CONSTRAINT is_full CHECK (false) NOT VALID")
        yield
        execute(site, "ALTER TABLE log DROP CONSTRAINT is_full")


@contextmanager
def locked(site):
    lock = "BEGIN IMMEDIATE" if site.engine.name == "sqlite" else "LOCK rooms IN EXCLUSIVE MODE"
    with site.engine.begin() as other, pytest.MonkeyPatch.context() as patch:
        other.exec_driver_sql(lock)
        patch.setattr(health, "TIMEOUT_SECONDS", 0.3)
        yield


@pytest.mark.parametrize("fault", [read_only, full, locked])
def test_health_fails_for_as_long_as_writes_do(site, http, fault):
    east = create(http)
    with fault(site):
        assert refusal(http.get("/healthz")) == (503, "unavailable")
        assert site.rooms.store.codes() == [east.code]
    assert http.get("/healthz").json() == {"status": "ok"}
    assert site.rooms.store.codes() == [east.code]
