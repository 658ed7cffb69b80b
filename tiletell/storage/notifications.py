"""Messages between server processes that share PostgreSQL, sent by LISTEN and NOTIFY.

Each room has a channel, and a process listens only to those of the rooms in its memory.
"""

import logging
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from typing import Any

import gevent
from gevent.event import Event
from gevent.threadpool import ThreadPool
from msgspec import DecodeError, Struct, json
from sqlalchemy import Engine, Executable, text

CHANNEL_PREFIX = "tiletell "
RETRY_SECONDS = 0.5
_READABLE = 1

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


class Subscribed(Struct, frozen=True):
    """Made by the listener when it starts on a room: earlier notifications were missed."""

    room: str


class ListenerConnected(Struct, frozen=True):
    """Made by the listener when it reconnects: earlier notifications may have been missed."""


Sendable = RoomChanged | MembersSeen | RoomDeleted
Notification = Sendable | Subscribed | ListenerConnected

_DECODER = json.Decoder(Sendable)

# The parameter is a JSON array of `Sendable`, whose second item is the room.
NOTIFY_EACH = f"""SELECT count(pg_notify('{CHANNEL_PREFIX}' || (one ->> 1), CAST(one AS text)))
    FROM json_array_elements(CAST(:notifications AS json)) AS one"""


def pg_notify(notifications: Iterable[Sendable]) -> Executable:
    return text(NOTIFY_EACH).bindparams(notifications=json.encode(list(notifications)).decode())


class Listener:
    """Calls `receive` on the event loop with each notification. It keeps retrying if cut off."""

    def __init__(self, engine: Engine, receive: Callable[[Notification], object]) -> None:
        self._engine = engine
        self._receive = receive
        self._rooms: set[str] = set()
        self._changed: set[str] = set()
        """The rooms that were added or removed since PostgreSQL was last told."""
        self._has_work = Event()
        self._connection: Any = None
        self._thread = ThreadPool(1)
        self._loop = gevent.spawn(self._keep_listening)

    def add(self, room: str) -> None:
        self._rooms.add(room)
        self._changed.add(room)
        self._has_work.set()

    def remove(self, room: str) -> None:
        self._rooms.discard(room)
        self._changed.add(room)
        self._has_work.set()

    def close(self) -> None:
        self._loop.kill()
        self._thread.apply(self._disconnect)
        self._thread.kill()

    def _keep_listening(self) -> None:
        is_down = False
        while True:
            try:
                self._on_thread(self._connect)
                if is_down:
                    self._changed = set(self._rooms)
                    self._receive(ListenerConnected())
                is_down = False
                self._listen()
            except Exception as failure:
                if not is_down:
                    logger.error("Lost the notifications, and will reconnect: %s", failure)
                is_down = True
            self._disconnect()
            gevent.sleep(RETRY_SECONDS)

    def _listen(self) -> None:
        with closing(gevent.get_hub().loop.io(self._connection.fileno(), _READABLE)) as readable:
            while True:
                self._has_work.clear()
                if self._changed:
                    self._change_channels()
                for notification in self._arrived():
                    self._receive(notification)
                readable.start(self._has_work.set)
                self._has_work.wait()
                readable.stop()

    def _change_channels(self) -> None:
        added, removed = self._changed & self._rooms, self._changed - self._rooms
        self._changed = set()
        statements = [
            *(f"LISTEN {_channel(room)}" for room in added),
            *(f"UNLISTEN {_channel(room)}" for room in removed),
        ]
        self._on_thread(lambda: self._connection.execute(";".join(statements)))
        for room in added:
            self._receive(Subscribed(room))

    def _arrived(self) -> Iterator[Notification]:
        for notice in self._connection.notifies(timeout=0):
            # A later release may send kinds that this one does not know.
            with suppress(DecodeError):
                yield _DECODER.decode(notice.payload)

    def _on_thread(self, work: Callable[[], object]) -> None:
        def attempt() -> Exception | None:
            try:
                work()
            except Exception as failure:
                return failure
            return None

        if failure := self._thread.apply(attempt):
            raise failure

    def _connect(self) -> None:
        pooled = self._engine.raw_connection()
        self._connection = pooled.driver_connection
        pooled.detach()
        self._connection.autocommit = True

    def _disconnect(self) -> None:
        if self._connection is not None:
            self._connection.close()
            self._connection = None


def _channel(room: str) -> str:
    return '"{}{}"'.format(CHANNEL_PREFIX, room.replace('"', '""'))
