"""The single database writer. It commits in groups on a thread, so fsync blocks no other room."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field

import gevent
from gevent.event import AsyncResult
from gevent.threadpool import ThreadPool
from sqlalchemy import Engine, Executable
from sqlalchemy.exc import OperationalError

from tiletell.storage import rows
from tiletell.storage.database import is_shared
from tiletell.storage.inserts import Inserts

GROUP_WAIT_SECONDS = 0.005


@dataclass
class _Write:
    rows: Sequence[rows.Row]
    failure: "AsyncResult[Exception | None]" = field(default_factory=AsyncResult)


class Writer:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._inserts = Inserts(engine)
        self._thread = ThreadPool(1)
        self._queue: list[_Write] = []
        self._draining = False

    def write(self, new_rows: Sequence[rows.Row]) -> None:
        """Return once all these rows are on disk, or raise with none of them stored."""
        write = _Write(new_rows)
        self._queue.append(write)
        if not self._draining:
            self._draining = True
            gevent.spawn(self._drain)
        if failure := write.failure.get():
            raise failure

    def execute(self, statements: Sequence[Executable]) -> list[int]:
        """Run in one transaction, between groups. Returns how many rows each one changed."""
        outcome = self._thread.apply(self._execute, (statements,))
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    def empty_log(self) -> None:
        """SQLite's write-ahead log keeps old copies of rows that have been deleted."""

        def checkpoint() -> None:
            with suppress(sqlite3.Error), closing(self._engine.raw_connection()) as connection:
                connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")

        if not is_shared(self._engine):
            self._thread.apply(checkpoint)

    def close(self) -> None:
        self._thread.join()
        self._thread.kill()

    def _drain(self) -> None:
        while self._queue:
            # Let requests that have already arrived join this group, so there are fewer commits.
            with suppress(gevent.Timeout), gevent.Timeout(GROUP_WAIT_SECONDS):
                gevent.idle()
            group, self._queue = self._queue, []
            failures = self._thread.apply(self._commit_group, (group,))
            for write, failure in zip(group, failures, strict=True):
                write.failure.set(failure)
        self._draining = False

    def _execute(self, statements: Sequence[Executable]) -> list[int] | Exception:
        try:
            with self._engine.begin() as connection:
                return [connection.execute(statement).rowcount for statement in statements]
        except Exception as failure:
            return failure

    def _commit_group(self, group: list[_Write]) -> list[Exception | None]:
        failure = self._commit([row for write in group for row in write.rows])
        if failure and len(group) > 1 and not isinstance(failure, OperationalError):
            # One room's bad write must not fail the others. An outage fails them all at once.
            return [self._commit(write.rows) for write in group]
        return [failure] * len(group)

    def _commit(self, new_rows: Sequence[rows.Row]) -> Exception | None:
        try:
            with self._engine.begin() as connection:
                self._inserts.run(connection, new_rows)
        except Exception as failure:
            return failure
        return None
