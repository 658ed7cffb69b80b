"""Whether the database takes writes. A full, locked or read-only one still answers reads."""

import secrets
import time

import gevent

from tiletell.storage.room_store import StoreFailure
from tiletell.storage.store import Store
from tiletell.storage.tables import log, rooms

TIMEOUT_SECONDS = 3
SECONDS_BETWEEN_WRITES = 0.1
TEST_BYTES = 24_000
"""More than a move writes, so that it never fits on a disk where a move does not."""


class HealthCheck:
    """Anyone may ask, so all who ask at about the same time share one test write."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._write: gevent.Greenlet[[], StoreFailure | None] | None = None
        self._last_ended = 0.0

    def check(self) -> None:
        """Raises StoreFailure unless a write reaches the disk in time."""
        if self._write is None or self._write.ready():
            pause = self._last_ended + SECONDS_BETWEEN_WRITES - time.monotonic()
            self._write = gevent.spawn_later(max(0, pause), self._write_and_delete)
        with gevent.Timeout(TIMEOUT_SECONDS, StoreFailure("a test write is still waiting")):
            failure = self._write.get()
        if failure:
            raise StoreFailure(failure)

    def _write_and_delete(self) -> StoreFailure | None:
        """In one transaction, so nobody ever sees the rows."""
        code, filler = secrets.token_hex(8), secrets.token_hex(TEST_BYTES // 2)
        try:
            self._store.execute(
                rooms.insert().values(code=code, revision=1, state=filler, changed_at=0),
                log.insert().values(room=code, revision=1, at=0, entry=""),
                log.delete().where(log.c.room == code),
                rooms.delete().where(rooms.c.code == code),
            )
        except StoreFailure as failure:
            return failure
        finally:
            self._last_ended = time.monotonic()
        return None
