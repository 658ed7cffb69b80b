"""Quotas for the AI judges: questions from one asker in a minute, and from everyone in a day."""

import time
from collections.abc import Callable

from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import MovingWindowRateLimiter

from tiletell.judges.errors import NoVerdict, QuotaExceeded
from tiletell.settings import DAY
from tiletell.storage.judging import JudgingStore

PER_MINUTE = 30


class Quota:
    def __init__(
        self, daily_cap: int, rate_limited: bool, store: JudgingStore, now: Callable[[], float]
    ) -> None:
        self._daily_cap = daily_cap
        self._rate_limited = rate_limited
        self._store = store
        self._now = now
        self._limiter = MovingWindowRateLimiter(MemoryStorage())

    def spend(self, judge: str, asker: str) -> None:
        """Counted beforehand, since a reply that is no verdict is paid for too."""
        rate, cap = RateLimitItemPerMinute(PER_MINUTE), self._daily_cap
        if self._rate_limited and not self._limiter.hit(rate, asker):
            seconds = self._limiter.get_window_stats(rate, asker).reset_time - time.time()
            raise NoVerdict(QuotaExceeded.TOO_MANY_RULINGS, limit=PER_MINUTE, retry_after=seconds)
        if not self._store.count_question(self._today, judge, cap):
            raise NoVerdict(QuotaExceeded.DAILY_CAP, limit=cap, retry_after=DAY - self._now() % DAY)

    def spent_today(self, judge: str) -> int:
        return self._store.questions(self._today, judge)

    @property
    def _today(self) -> int:
        return int(self._now() // DAY)
