"""Letting each client's requests through one at a time, in the order in which they came."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from gevent.lock import Semaphore


class Turns:
    def __init__(self) -> None:
        self.waiting: Counter[str] = Counter()
        """By client. It counts the request whose turn it is, too."""
        self._locks: dict[str, Semaphore] = {}

    @contextmanager
    def take(self, client: str) -> Iterator[None]:
        lock = self._locks.setdefault(client, Semaphore())
        self.waiting[client] += 1
        try:
            with lock:
                yield
        finally:
            self.waiting[client] -= 1
            if not self.waiting[client]:
                del self.waiting[client], self._locks[client]
