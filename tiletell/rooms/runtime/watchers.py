"""The streams and long polls that wait for a room, by token hash. An onlooker's is None."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress

import gevent
from gevent.event import Event

from tiletell.rooms.engine.room import Room


class Watchers:
    def __init__(self) -> None:
        self._waiting: defaultdict[str | None, Event] = defaultdict(Event)

    def wait(
        self, token_hash: str | None, has_changed: Callable[[], bool], timeout_seconds: float
    ) -> bool:
        """False if `timeout_seconds` pass with no change."""
        with suppress(gevent.Timeout), gevent.Timeout(timeout_seconds):
            while not has_changed():
                self._waiting[token_hash].wait()
            return True
        return False

    def wake(self, before: Room, after: Room) -> None:
        """A secret step wakes only the seat that took it."""
        woken = list(self._waiting)
        if after.version == before.version:
            pairs = zip(before.members, after.members, strict=False)
            woken = [new.token_hash for old, new in pairs if new.secret_steps != old.secret_steps]
        for token_hash in woken:
            if event := self._waiting.pop(token_hash, None):
                event.set()
