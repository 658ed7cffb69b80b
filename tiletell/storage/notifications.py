"""Messages between server processes that share PostgreSQL, sent by LISTEN and NOTIFY."""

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


class RoomChanged(Struct, frozen=True, tag="Changed", array_like=True):
    """Sent by the transaction that stores the revision, and only if that commits."""

    room: str
    revision: int


class MembersSeen(Struct, frozen=True, tag="Present", array_like=True):
    """When some members of the room last made a request to the sending process, by member id."""

    room: str
    members: dict[int, float]


class RoomDeleted(Struct, frozen=True, tag="Deleted", array_like=True):
    room: str


class ListenerConnected(Struct, frozen=True):
    """Made by the listener when it reconnects: earlier notifications may have been missed."""


Sendable = RoomChanged | MembersSeen | RoomDeleted
Notification = Sendable | ListenerConnected


def pg_notify(notifications: Iterable[Sendable]) -> Executable:
    payloads = [json.encode(notification).decode() for notification in notifications]
    each = "SELECT pg_notify(:channel, one) FROM unnest(CAST(:payloads AS text[])) AS one"
    return text(each).bindparams(channel=CHANNEL, payloads=payloads)


class Listener:
    """Calls `receive` on the event loop with each notification. It keeps retrying if cut off."""

    def __init__(self, engine: Engine, receive: Callable[[Notification], object]) -> None:
        self._engine = engine
        self._receive = receive
        self._connection: Any = None
        self._thread = ThreadPool(1)
        # Connect now, and drop the first notification: nothing is missed yet. The loop retries.
        self._thread.apply(self._poll)
        self._loop = gevent.spawn(self._listen)

    def close(self) -> None:
        self._loop.kill()
        self._thread.apply(self._disconnect)
        self._thread.kill()

    def _listen(self) -> None:
        is_down = False
        while True:
            outcome = self._thread.apply(self._poll)
            if not isinstance(outcome, Exception):
                is_down = False
                for notification in outcome:
                    self._receive(notification)
                continue
            if not is_down:
                logger.error("Lost the database's notifications, and will reconnect: %s", outcome)
            is_down = True
            gevent.sleep(RETRY_SECONDS)

    def _poll(self) -> list[Notification] | Exception:
        """Blocks until a notification arrives, or for 0.2 s at most."""
        try:
            if self._connection is None:
                self._connect()
                return [ListenerConnected()]
            notifications: list[Notification] = []
            for notice in self._connection.notifies(timeout=0.2, stop_after=1):
                # A later release may send kinds that this one does not know.
                with suppress(DecodeError):
                    notifications.append(json.decode(notice.payload, type=Sendable))
        except Exception as failure:
            self._disconnect()
            return failure
        return notifications

    def _connect(self) -> None:
        pooled = self._engine.raw_connection()
        self._connection = pooled.driver_connection
        pooled.detach()
        self._connection.autocommit = True
        self._connection.execute(f"LISTEN {CHANNEL}")

    def _disconnect(self) -> None:
        if self._connection is not None:
            self._connection.close()
            self._connection = None
