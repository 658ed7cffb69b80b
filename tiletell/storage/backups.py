"""Backup and restore. A backup is a SQLite file with every table, plus one for the secret key."""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import URL, Column, Connection, Engine, LargeBinary, MetaData, Table, func, select

from tiletell.storage.database import UnusableDatabase, is_shared, open_database
from tiletell.storage.tables import dictionaries, editions, metadata

_ROWS_AT_ONCE = 500
_secrets = Table("backup", MetaData(), Column("secret_key", LargeBinary, nullable=False))


def back_up(engine: Engine, secret_key: bytes, path: Path) -> None:
    """Copy a consistent snapshot while the server runs. The file is written atomically."""
    if path.exists():
        raise UnusableDatabase(f"{path} exists already")
    if not path.parent.is_dir():
        raise UnusableDatabase(f"there is no folder {path.parent}")
    snapshot = {"isolation_level": "REPEATABLE READ"} if is_shared(engine) else {}
    with tempfile.TemporaryDirectory(dir=path.absolute().parent) as folder:
        temporary = Path(folder) / "backup"
        with (
            engine.execution_options(**snapshot).begin() as source,
            _transaction(temporary, display_name=path) as target,
        ):
            _copy(source, target)
            _secrets.create(target)
            target.execute(_secrets.insert().values(secret_key=secret_key))
        temporary.chmod(0o600)
        temporary.replace(path)


def restore(path: Path, engine: Engine) -> bytes:
    """Fill an unused database, in one transaction. Returns the backup's secret key."""
    with tempfile.TemporaryDirectory() as folder:
        # An older backup is migrated, and the user's file must stay as it is.
        copy = shutil.copyfile(path, Path(folder) / "backup")
        secret_key = _secret_key(copy, display_name=path)
        with _transaction(copy, display_name=path) as source, engine.begin() as target:
            if _is_used(target):
                name = engine.url.database
                raise UnusableDatabase(f"{name} already holds data. Restore into a new one.")
            _copy(source, target)
            if is_shared(engine):
                counter = func.pg_get_serial_sequence("editions", "id")
                target.execute(select(func.setval(counter, func.max(editions.c.id))))
    return secret_key


def _secret_key(path: Path, display_name: Path) -> bytes:
    try:
        with closing(sqlite3.connect(path)) as backup:
            [(key,)] = backup.execute("SELECT secret_key FROM backup")
            [(integrity,)] = backup.execute("PRAGMA quick_check(1)")
    except (sqlite3.Error, ValueError) as error:
        raise UnusableDatabase(f"{display_name} is not a whole backup: {error}") from None
    if integrity != "ok":
        raise UnusableDatabase(f"{display_name} is damaged: {integrity}")
    return bytes(key)


@contextmanager
def _transaction(path: Path, display_name: Path) -> Iterator[Connection]:
    engine = open_database(URL.create("sqlite", database=str(path)), display_name)
    try:
        with engine.begin() as connection:
            yield connection
    finally:
        engine.dispose()


def _is_used(connection: Connection) -> bool:
    """A new database has one row: the standard dictionary's."""
    counts = (select(func.count()).select_from(table) for table in metadata.sorted_tables)
    return sum(connection.scalar(count) or 0 for count in counts) > 1


def _copy(source: Connection, target: Connection) -> None:
    target.execute(dictionaries.delete())
    for table in metadata.sorted_tables:
        found = source.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE))
        for rows in found.mappings().partitions():
            target.execute(table.insert(), [dict(row) for row in rows])
