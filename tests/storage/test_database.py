import shutil
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text
from sqlalchemy.exc import IntegrityError

from tests.clients import refusal, start
from tests.releases.keep import RELEASES
from tiletell.rooms.runtime.room_registry import IDLE_SECONDS
from tiletell.settings import DAY
from tiletell.storage.database import UnusableDatabase, open_database
from tiletell.storage.room_store import DuplicateKey
from tiletell.storage.rows import PickRow, VoteRow
from tiletell.storage.tables import metadata


def execute(site, statement):
    with site.engine.begin() as connection:
        result = connection.execute(text(statement))
        return result.all() if result.returns_rows else None


@pytest.fixture
def voted(http):
    east, south = start(http)
    east.act("lay", tiles="我上班")
    south.act("vote", yes=True)
    return east


def test_the_migrations_match_the_tables(site):
    with site.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


@pytest.mark.parametrize("table", ["proposals", "votes", "verdicts", "picks"])
@pytest.mark.parametrize("statement", ["UPDATE {} SET at = 0", "DELETE FROM {}"])
def test_the_ledger_is_append_only(site, voted, table, statement):
    site.rooms.store.save([PickRow(voted.code, 1, 1, None, 0, "我上班", "我上班", at=0)])
    with pytest.raises(IntegrityError, match="append-only"):
        execute(site, statement.format(table))


def test_the_database_takes_one_vote_from_a_seat(site, voted):
    with pytest.raises(DuplicateKey, match=r"(?i)unique"):
        site.rooms.store.save([VoteRow(voted.code, 1, 1, yes=False, silent=False, at=0)])


def test_a_move_whose_ledger_row_fails_is_not_made(site, http):
    east, _ = start(http)
    before = east.view
    execute(site, "ALTER TABLE proposals RENAME TO hidden")
    assert refusal(east.attempt("lay", tiles="我上班")) == (503, "unavailable")
    assert east.view == before
    execute(site, "ALTER TABLE hidden RENAME TO proposals")
    site.restart()
    assert east.view["phase"] == "turn"
    assert east.act("lay", tiles="我上班")["phase"] == "ruling"


def test_no_token_is_stored(site, voted):
    stored = str([execute(site, f"SELECT * FROM {table}") for table in metadata.tables])
    assert voted.code in stored
    assert voted.token not in stored


def test_a_database_from_a_newer_release_is_left_alone(site):
    execute(site, "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(UnusableDatabase, match="newer release"):
        open_database(site.database_url)


def test_a_file_that_is_no_database_is_left_alone(tmp_path):
    path = tmp_path / "notes.txt"
    path.write_text("Not a database. " * 100)
    with pytest.raises(UnusableDatabase, match="not a database"):
        open_database(f"sqlite:///{path}")
    assert path.read_text() == "Not a database. " * 100


def test_a_nul_in_an_explanation_is_stored_by_either_database(http):
    east, south = start(http)
    east.act("lay", tiles="我上班", note="a\0b")
    south.act("vote", yes=True)
    assert east.rulings[0]["note"] == "a\ufffdb"


def test_an_outage_does_not_cost_a_turn(site, http):
    east, south = start(http, clocks="quick")
    site.wait(25, [east, south])
    execute(site, "ALTER TABLE log RENAME TO hidden")
    assert refusal(east.attempt("discard", tile="我")) == (503, "unavailable")
    site.wait(30)
    execute(site, "ALTER TABLE hidden RENAME TO log")
    site.wait(10)
    assert east.act("discard", tile="我")["table"]["offer"]["tile"] == "我"


def test_a_sqlite_file_is_copied_before_it_is_migrated(tmp_path):
    path = shutil.copy(RELEASES / "0.1.0" / "tiletell.db", tmp_path / "old.db")
    open_database(f"sqlite:///{path}")
    with closing(sqlite3.connect(f"{path}.version-0006")) as copy:
        assert copy.execute("SELECT * FROM alembic_version").fetchall() == [("0006",)]


def test_an_idle_room_leaves_memory_and_comes_back_whole(site, http):
    east, _ = start(http, clocks="off")
    hand, live = east.view["hand"], site.rooms.find(east.code)
    site.now += IDLE_SECONDS
    site.wait(2)
    assert site.rooms.find(east.code) is not live
    assert east.view["hand"] == hand


@pytest.mark.parametrize(("keep_days", "kept"), [(0, True), (31, True), (29, False)])
def test_an_old_room_and_its_ledger_go_only_under_a_retention_setting(site, voted, keep_days, kept):
    gallery = voted.gallery
    site.wait(200)
    site.now += 30 * DAY
    site.host_with(keep_days=keep_days)
    east, south = start(site.http)
    east.act("lay", tiles="我上班")
    south.act("vote", yes=True)
    site.rooms.delete_old_rooms()
    assert site.http.get(gallery).is_success == voted.get().is_success == kept
    for table in ("rooms", "rounds", "proposals", "votes", "verdicts"):
        assert execute(site, f"SELECT count(*) FROM {table}") == [(1 + kept,)]
