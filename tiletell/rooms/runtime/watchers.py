"""The streams and long polls that wait for a room."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import gevent
from gevent.event import Event

from tiletell.rooms.engine.room import Room


class Watcher:
    """One stream or long poll. Its wait is interrupted once in every `seconds`."""

    def __init__(self, seconds: float) -> None:
        self.is_closed = False
        self._is_interrupted = False
        self._woken = Event()
        self._timer = gevent.get_hub().loop.timer(seconds, seconds)
        self._timer.start(self._interrupt, update=True)

    def wait(self, has_changed: Callable[[], bool]) -> bool:
        """False if it is interrupted or closed first."""
        while not has_changed():
            if self._is_interrupted or self.is_closed:
                self._is_interrupted = False
                return False
            self._woken.clear()
            self._woken.wait()
        return True

    def wake(self) -> None:
        self._woken.set()

    def close(self) -> None:
        if not self.is_closed:
            self.is_closed = True
            self._timer.stop()
            self._timer.close()
            self.wake()

    def _interrupt(self) -> None:
        self._is_interrupted = True
        self.wake()


class Watchers:
    def __init__(self) -> None:
        self._token_hashes: dict[Watcher, str | None] = {}
        """An onlooker's is None."""

    @contextmanager
    def including(self, watcher: Watcher, token_hash: str | None) -> Iterator[None]:
        self._token_hashes[watcher] = token_hash
        try:
            yield
        finally:
            del self._token_hashes[watcher]

    def wake(self, before: Room, after: Room) -> None:
        """A secret step wakes only the seat that took it."""
        pairs = zip(before.members, after.members, strict=False)
        stepped = [new.token_hash for old, new in pairs if new.secret_steps != old.secret_steps]
        for watcher, token_hash in self._token_hashes.items():
            if after.version != before.version or token_hash in stepped:
                watcher.wake()
