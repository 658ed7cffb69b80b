"""A small cache for what is slow to make, such as a compiled edition."""

from collections.abc import Callable
from typing import Generic, TypeVar

from gevent.lock import RLock

K = TypeVar("K")
V = TypeVar("V")


class Recent(Generic[K, V]):
    """The last few values that were asked for. Those who ask at once share one making."""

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
