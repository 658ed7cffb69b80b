import sqlite3
from contextlib import closing

import httpx
import pytest
from sqlalchemy import select

from tests.cli.running import run
from tests.cli.test_commands import tiletell
from tests.clients import create, ok, start
from tests.conftest import Site
from tests.servers import PLAIN, ServerProcess
from tiletell.storage.tables import metadata


@pytest.fixture
def on(monkeypatch):
    """Runs a command on a site's data folder and database."""

    def command(site, *arguments):
        monkeypatch.setenv("TILETELL_DATA_DIR", str(site.data_dir))
        monkeypatch.setenv("TILETELL_DATABASE_URL", site.database_url)
        return run(*arguments)

    return command


@pytest.fixture
def players(site, on, tmp_path):
    """In the middle of their second ballot, with a published dictionary."""
    (site.data_dir / "deck.json").unlink()
    publish(site, on, tmp_path, "猫猫狗")
    mover, voter = sorted(start(site.http), key=lambda player: player.prompt is None)
    mover.act("lay", tiles=mover.view["hand"][:3])
    voter.act("vote", yes=True)
    mover.act("lay", tiles=mover.view["hand"])
    return mover, voter


def publish(site, on, folder, word):
    (folder / "words.txt").write_text(word, encoding="utf-8")
    assert "is live" in on(site, "dictionary", "import", folder / "words.txt", "--publish").stdout


def rows(site):
    with site.engine.connect() as connection:
        return {
            name: set(connection.execute(select(table))) for name, table in metadata.tables.items()
        }


@pytest.mark.parametrize(
    "by_way_of", ["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)]
)
def test_a_backup_moves_a_whole_installation_there_and_back(
    site, players, on, tmp_path, request, by_way_of
):
    voter, original = players[1], rows(site)
    rejoin_code, source = ok(voter.get("/rejoin")), site
    for name in (by_way_of, "home"):
        url = request.getfixturevalue("postgres").new_database() if name == "postgresql" else None
        (tmp_path / name).mkdir()
        target = Site(tmp_path / name, url)
        request.addfinalizer(target.close)
        assert on(source, "backup", tmp_path / f"{name}.backup").exit_code == 0
        assert on(target, "restore", tmp_path / f"{name}.backup").exit_code == 0
        assert rows(target) == original
        if source is not site:
            publish(source, on, tmp_path, "狗狗猫")
        source = target

    source.restart()
    voter.http = source.http
    assert ok(voter.get("/rejoin")) == rejoin_code
    assert voter.act("vote", yes=True)["phase"] == "over"
    assert on(source, "check").exit_code == 0


@pytest.mark.usefixtures("players")
def test_backup_and_restore_overwrite_nothing_and_refuse_what_is_no_backup(site, on, tmp_path):
    before, key = rows(site), (site.data_dir / "secret.key").read_bytes()
    on(site, "backup", backup := tmp_path / "backup")
    assert "exists already" in on(site, "backup", backup).stderr
    assert "there is no folder" in on(site, "backup", tmp_path / "typo" / "backup").stderr
    assert "Restore into a new one" in on(site, "restore", backup).stderr
    for content in (b"", b"Not a database. " * 99, backup.read_bytes()[:30_000]):
        (tmp_path / "bad").write_bytes(content)
        assert "not a whole backup" in on(site, "restore", tmp_path / "bad").stderr
    with closing(sqlite3.connect(backup)) as newer:
        newer.executescript("UPDATE alembic_version SET version_num = '9999'")
    assert f"{backup} is from a newer release" in on(site, "restore", backup).stderr
    assert (rows(site), (site.data_dir / "secret.key").read_bytes()) == (before, key)


@pytest.mark.parametrize("arguments", [["backup", "saved"], ["check"]])
def test_a_wrong_data_folder_is_not_taken_for_an_empty_database(monkeypatch, tmp_path, arguments):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TILETELL_DATA_DIR", "typo")
    result = run(*arguments)
    assert (result.exit_code, "there is no database at" in result.stderr) == (1, True)
    assert list(tmp_path.iterdir()) == []


def test_a_file_as_the_data_folder_and_an_unknown_dictionary_are_explained(monkeypatch, tmp_path):
    monkeypatch.setenv("TILETELL_DATA_DIR", str(tmp_path))
    assert "tiletell dictionary list" in run("tiles", "--dictionary", "typo").stderr
    monkeypatch.setenv("TILETELL_DATA_DIR", str(tmp_path / "secret.key"))
    assert "TILETELL_DATA_DIR must name a folder" in run("dictionary", "list").stderr


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        ("DELETE FROM log WHERE revision = 3", "its log has a gap"),
        ("""UPDATE rooms SET state = replace(state, '"score":0', '"score":9')""", "another state"),
        ("DROP TRIGGER votes_no_update; UPDATE votes SET yes = 0", "its votes disagree"),
        ("UPDATE log SET seed = '1' WHERE seed IS NOT NULL", "its log"),
    ],
)
@pytest.mark.slow
def test_check_names_the_room_and_its_fault(site, players, on, damage, fault):
    create(site.http)
    assert on(site, "check").stdout == "Rooms checked: 2. Faults: 0.\n"
    with closing(sqlite3.connect(site.data_dir / "tiletell.db")) as database:
        database.executescript(damage)
    result = on(site, "check")
    assert result.exit_code == 1
    assert any(players[0].code in line and fault in line for line in result.stdout.splitlines())


@pytest.mark.slow
def test_a_second_server_on_one_sqlite_file_is_refused_and_the_first_stops_cleanly(tmp_path):
    with ServerProcess(tmp_path, PLAIN) as first:
        second = tiletell(tmp_path, "serve", "--port", "0")
        assert (second.returncode, "another Tile & Tell is serving" in second.stderr) == (1, True)
        assert httpx.get(f"{first.url}/healthz").is_success
        first.process.terminate()
        assert first.process.wait(10) == 0
