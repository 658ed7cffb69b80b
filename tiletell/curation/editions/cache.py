"""Caches for values that are slow to compute, such as a compiled edition."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

from gevent.lock import RLock

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


class KeyLocks(Generic[K]):
    """A lock for each key, which exists only while someone has it or waits for it."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[K, RLock] = WeakValueDictionary()

    def __getitem__(self, key: K) -> RLock:
        return self._locks.setdefault(key, RLock())


class WeakCache(Generic[K, V]):
    """Has each value while something else holds it. Making one does not delay any other key."""

    def __init__(self) -> None:
        self._values: WeakValueDictionary[K, V] = WeakValueDictionary()
        self._locks: KeyLocks[K] = KeyLocks()

    def get(self, key: K, make: Callable[[], V]) -> V:
        """Concurrent requests for a key make its value only once."""
        if (value := self._values.get(key)) is None:
            with self._locks[key]:
                if (value := self._values.get(key)) is None:
                    value = self._values[key] = make()
        return value

    def items(self) -> list[tuple[K, V]]:
        return list(self._values.items())

    def forget(self, key: K) -> None:
        """If the value is being made, this waits for it."""
        with self._locks[key]:
            self._values.pop(key, None)


class RecentValues(Generic[V]):
    """Holds the most recently used values up to a total size, and the latest whatever its size."""

    def __init__(self, capacity: float) -> None:
        self._free = capacity
        self._sizes: OrderedDict[V, float] = OrderedDict()

    def use(self, value: V, size: float) -> None:
        self._free += self._sizes.pop(value, 0) - size
        self._sizes[value] = size
        while self._free < 0 and len(self._sizes) > 1:
            self._free += self._sizes.popitem(last=False)[1]


class LruCache(Generic[K, V]):
    """Keeps the most recently used values. Concurrent requests for a key compute it only once."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._values: dict[K, V] = {}
        self._locks: KeyLocks[K] = KeyLocks()

    def get(self, key: K, make: Callable[[], V]) -> V:
        if key not in self._values:
            with self._locks[key]:
                if key not in self._values:
                    self._values[key] = make()
        value = self._values[key] = self._values.pop(key)
        for old in list(self._values)[: -self._size]:
            del self._values[old]
        return value
