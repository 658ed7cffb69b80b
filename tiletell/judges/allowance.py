"""How much the AI judges may be asked: by one asker in a minute, and by everyone in a day."""

import time
from collections.abc import Callable

from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import MovingWindowRateLimiter

from tiletell.ai_settings import AiSettings
from tiletell.judges.outages import NoVerdict, Overuse
from tiletell.storage.judging import JudgingStore

PER_MINUTE = 30
DAY = 24 * 3600


class Allowance:
    def __init__(self, settings: AiSettings, store: JudgingStore, now: Callable[[], float]) -> None:
        self._settings = settings
        self._store = store
        self._now = now
        self._limiter = MovingWindowRateLimiter(MemoryStorage())

    def spend(self, judge: str, asker: str) -> None:
        """Counted beforehand, since a reply that is no verdict is paid for too."""
        rate, cap = RateLimitItemPerMinute(PER_MINUTE), self._settings.daily_cap
        if self._settings.rate_limited and not self._limiter.hit(rate, asker):
            seconds = self._limiter.get_window_stats(rate, asker).reset_time - time.time()
            raise NoVerdict(Overuse.TOO_MANY_RULINGS, limit=PER_MINUTE, retry_after=seconds)
        if not self._store.count_question(self._today, judge, cap):
            raise NoVerdict(Overuse.DAILY_CAP, limit=cap, retry_after=DAY - self._now() % DAY)

    def spent_today(self, judge: str) -> int:
        return self._store.questions(self._today, judge)

    @property
    def _today(self) -> int:
        return int(self._now() // DAY)
