"""What processes that share PostgreSQL tell each other, by LISTEN and NOTIFY."""

import logging
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

import gevent
from gevent.threadpool import ThreadPool
from msgspec import DecodeError, Struct, json
from sqlalchemy import Engine, Executable, text

CHANNEL = "tiletell"
RETRY_SECONDS = 0.5

logger = logging.getLogger(__name__)


class Changed(Struct, frozen=True, tag=True, array_like=True):
    """It is sent by the transaction that stores the revision, and only if that commits."""

    room: str
    revision: int


class Present(Struct, frozen=True, tag=True, array_like=True):
    """When the sender last heard from some members of the room, by their ids."""

    room: str
    members: dict[int, float]


class Deleted(Struct, frozen=True, tag=True, array_like=True):
    room: str


class Connected(Struct, frozen=True):
    """The listener's own news: whatever was sent before this has been missed."""


Sent = Changed | Present | Deleted
Notification = Sent | Connected


def announcement(bulletins: Iterable[Sent]) -> Executable:
    payloads = [json.encode(bulletin).decode() for bulletin in bulletins]
    each = "SELECT pg_notify(:channel, one) FROM unnest(CAST(:payloads AS text[])) AS one"
    return text(each).bindparams(channel=CHANNEL, payloads=payloads)


class Listener:
    """It hands bulletins to `receive` on the event loop, and reconnects for as long as it takes."""

    def __init__(self, engine: Engine, receive: Callable[[Notification], object]) -> None:
        self._engine = engine
        self._receive = receive
        self._connection: Any = None
        self._thread = ThreadPool(1)
        # Nothing has been missed yet. If this fails, the loop tries again.
        self._thread.apply(self._next)
        self._loop = gevent.spawn(self._listen)

    def close(self) -> None:
        self._loop.kill()
        self._thread.apply(self._hang_up)
        self._thread.kill()

    def _listen(self) -> None:
        is_down = False
        while True:
            outcome = self._thread.apply(self._next)
            if not isinstance(outcome, Exception):
                is_down = False
                for bulletin in outcome:
                    self._receive(bulletin)
                continue
            if not is_down:
                logger.error("Lost the database's notifications, and will reconnect: %s", outcome)
            is_down = True
            gevent.sleep(RETRY_SECONDS)

    def _next(self) -> list[Notification] | Exception:
        """Blocks until something comes, or for a moment."""
        try:
            if self._connection is None:
                self._connect()
                return [Connected()]
            bulletins: list[Notification] = []
            for notice in self._connection.notifies(timeout=0.2, stop_after=1):
                # A later release may send kinds that this one does not know.
                with suppress(DecodeError):
                    bulletins.append(json.decode(notice.payload, type=Sent))
        except Exception as failure:
            self._hang_up()
            return failure
        return bulletins

    def _connect(self) -> None:
        pooled = self._engine.raw_connection()
        self._connection = pooled.driver_connection
        pooled.detach()
        self._connection.autocommit = True
        self._connection.execute(f"LISTEN {CHANNEL}")

    def _hang_up(self) -> None:
        if self._connection is not None:
            self._connection.close()
            self._connection = None
