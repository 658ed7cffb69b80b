"""Opening the database, SQLite or PostgreSQL, and running its migrations."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, Engine, create_engine, event, func, make_url, select
from sqlalchemy.exc import ArgumentError, DBAPIError

from tiletell import MIGRATIONS

_MIGRATION_LOCK = 0x74696C65
_CONNECTIONS = 7  # One for each of a store's threads.
# If the database is unreachable, a request must fail in seconds. The URL can override these.
_CONNECTION_DEFAULTS = {
    "connect_timeout": "2",
    "tcp_user_timeout": "5000",
    "keepalives_idle": "5",
    "keepalives_interval": "1",
    "keepalives_count": "3",
    "client_encoding": "utf8",
}


class UnusableDatabase(Exception):
    """The database cannot be opened. The message says why."""


def open_database(url: str | URL, display_name: object = None) -> Engine:
    """Connect, and run any pending migrations. Errors call the database `display_name`."""
    parsed = _parse(url)
    engine = _sqlite(parsed) if parsed.get_backend_name() == "sqlite" else _postgresql(parsed)
    display_name = display_name or parsed.database
    try:
        _migrate(engine, display_name)
    except DBAPIError as error:
        raise UnusableDatabase(f"cannot open {display_name}: {error.orig}") from error
    return engine


def check_exists(url: str) -> None:
    """For commands that are useless on a new, empty database, such as a backup."""
    parsed = _parse(url)
    if parsed.get_backend_name() == "sqlite" and not Path(str(parsed.database)).exists():
        raise UnusableDatabase(
            f"there is no database at {parsed.database}. Set TILETELL_DATA_DIR or "
            "TILETELL_DATABASE_URL as the server has them."
        )


def is_shared(engine: Engine) -> bool:
    """Whether other processes may be serving the same rooms."""
    return engine.dialect.name == "postgresql"


@contextmanager
def lock_database(url: str) -> Iterator[None]:
    """Allow only one server for a SQLite file. The lock is released even if the process crashes."""
    parsed = _parse(url)
    if parsed.get_backend_name() != "sqlite":
        yield
        return
    lock = FileLock(f"{Path(str(parsed.database)).resolve()}.lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise UnusableDatabase(
            f"another Tile & Tell is serving {parsed.database}. Stop it, or choose another "
            "TILETELL_DATA_DIR. Only PostgreSQL can be shared."
        ) from None
    try:
        yield
    finally:
        lock.release()


def _parse(url: str | URL) -> URL:
    try:
        parsed = make_url(url)
    except (ArgumentError, ValueError):
        raise UnusableDatabase("TILETELL_DATABASE_URL is not a SQLAlchemy URL") from None
    backend = parsed.get_backend_name()
    is_file = backend == "sqlite" and parsed.database not in (None, "", ":memory:")
    if not is_file and backend not in ("postgresql", "postgres"):
        raise UnusableDatabase(
            "TILETELL_DATABASE_URL must name a SQLite file, as sqlite:///PATH, or a PostgreSQL "
            "database, as postgresql://USER:PASSWORD@HOST/NAME"
        )
    return parsed


def _sqlite(url: URL) -> Engine:
    # Parameters contain hands and secret votes, which must not appear in logged errors.
    engine = create_engine(url, hide_parameters=True)
    event.listen(engine, "connect", _make_durable)
    event.listen(engine, "connect", _overwrite_what_is_deleted)
    event.listen(engine, "connect", _read_damaged_text)
    event.listen(engine, "begin", _begin)
    return engine


def _postgresql(url: URL) -> Engine:
    url = url.set(drivername="postgresql+psycopg", query={**_CONNECTION_DEFAULTS, **url.query})
    try:
        return create_engine(url, hide_parameters=True, pool_pre_ping=True, pool_size=_CONNECTIONS)
    except ImportError:
        raise UnusableDatabase('PostgreSQL needs an extra: pip install ".[postgresql]"') from None


def _make_durable(connection: sqlite3.Connection, _: object) -> None:
    # By default, the driver would commit before DDL and read outside any transaction.
    connection.isolation_level = None
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "fullfsync=ON", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _overwrite_what_is_deleted(connection: sqlite3.Connection, _: object) -> None:
    """Otherwise a deleted pupil's name could still be read from the file."""
    connection.execute("PRAGMA secure_delete=ON")


def _read_damaged_text(connection: sqlite3.Connection, _: object) -> None:
    """Otherwise invalid UTF-8 in one row would fail every query that reads that row."""
    connection.text_factory = lambda data: data.decode(errors="replace")


def _begin(connection: Connection) -> None:
    connection.exec_driver_sql("BEGIN")


def _migrate(engine: Engine, display_name: object) -> None:
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    newest_first = [step.revision for step in ScriptDirectory.from_config(config).walk_revisions()]
    with engine.begin() as connection:
        if is_shared(engine):
            # If several processes start together, one migrates while the others wait.
            connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        version = MigrationContext.configure(connection).get_current_revision()
        if version == newest_first[0]:
            return
        if version is not None and version not in newest_first:
            raise UnusableDatabase(f"{display_name} is from a newer release ({version})")
        if version is not None and not is_shared(engine):
            _copy_before_migrating(str(engine.url.database), version)
        config.attributes["connection"] = connection
        command.upgrade(config, "head")


def _copy_before_migrating(path: str, version: str) -> None:
    with (
        closing(sqlite3.connect(path)) as original,
        closing(sqlite3.connect(f"{path}.version-{version}")) as copy,
    ):
        original.backup(copy)
