"""One timer per room, set to its next deadline."""

import math
from collections.abc import Callable

import gevent


class DeadlineTimer:
    """It may fire early: most moves make the deadline later, and moving a timer has a cost."""

    def __init__(self, callback: Callable[[], None], now: Callable[[], float]) -> None:
        self._callback = callback
        self._now = now
        self._waiting: gevent.Greenlet[[], None] | None = None
        self._at = math.inf

    def fire_by(self, deadline: float) -> None:
        if deadline < self._at:
            self.cancel()
            self._at = deadline
            self._waiting = gevent.spawn_later(max(0, deadline - self._now()), self._fire)

    def cancel(self) -> None:
        if self._waiting is not None:
            self._waiting.kill(block=False)
        self._waiting, self._at = None, math.inf

    def _fire(self) -> None:
        # The callback may write to the database, so from here on it must not be cancelled.
        self._waiting, self._at = None, math.inf
        self._callback()
