"""Opening the database, and bringing it up to date."""

import sqlite3

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from tiletell.resources import MIGRATIONS


class UnusableDatabase(Exception):
    """The database cannot be opened. The message says why."""


def open_database(url: str) -> Engine:
    """Connect, and run any migrations that have not run yet."""
    try:
        parsed = make_url(url)
    except ArgumentError:
        raise UnusableDatabase("TILETELL_DATABASE_URL is not a SQLAlchemy URL") from None
    if parsed.get_backend_name() != "sqlite" or parsed.database in (None, "", ":memory:"):
        raise UnusableDatabase("TILETELL_DATABASE_URL must name a SQLite file: sqlite:///PATH")

    # Parameters hold hands and open votes, which an error's text would carry into the log.
    engine = create_engine(parsed, hide_parameters=True)
    event.listen(engine, "connect", _make_durable)
    event.listen(engine, "begin", _begin)
    try:
        _migrate(engine)
    except DBAPIError as error:
        raise UnusableDatabase(f"cannot open {parsed.database}: {error.orig}") from error
    except CommandError as error:
        raise UnusableDatabase(f"{parsed.database} is from a newer release ({error})") from error
    return engine


def _make_durable(connection: sqlite3.Connection, _: object) -> None:
    # Left to itself, the driver would commit before DDL and read outside any transaction.
    connection.isolation_level = None
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "fullfsync=ON", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _begin(connection: Connection) -> None:
    connection.exec_driver_sql("BEGIN")


def _migrate(engine: Engine) -> None:
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    with engine.begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
