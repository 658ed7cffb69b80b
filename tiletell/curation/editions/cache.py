"""A small cache for values that are slow to compute, such as a compiled edition."""

from collections.abc import Callable
from typing import Generic, TypeVar

from gevent.lock import RLock

K = TypeVar("K")
V = TypeVar("V")


class LruCache(Generic[K, V]):
    """Keeps the most recently used values. Concurrent requests for a key compute it only once."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._values: dict[K, V] = {}
        self._lock = RLock()

    def get(self, key: K, make: Callable[[], V]) -> V:
        if key not in self._values:
            with self._lock:
                if key not in self._values:
                    self._values[key] = make()
        value = self._values[key] = self._values.pop(key)
        for old in list(self._values)[: -self._size]:
            del self._values[old]
        return value

    def forget(self, key: K) -> None:
        self._values.pop(key, None)
