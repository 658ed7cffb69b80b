"""How many requests are allowed, and counting them.

A holder is someone with a seat or a lesson's token. A holder first uses an allowance of their own,
so nobody else at their address can shut them out.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from cachetools import TTLCache

from tiletell.errors import RateLimited, Refusal

MINUTE, TEN_MINUTES, HOUR = 60, 600, 3600
CLIENTS_COUNTED = 100_000


@dataclass(frozen=True, eq=False)
class Rate:
    requests: int
    seconds: int


@dataclass(frozen=True)
class Allowance:
    address: Rate
    """More than a class of forty behind one address needs."""
    holder: Rate
    all_holders: Rate | None = None
    """At one address. Seats are easy to get, so this bounds what is stored or could be guessed."""


MOVES = Rate(1800, MINUTE)
COMMANDS = Rate(300, MINUTE)
NEW_SEATS = Rate(800, TEN_MINUTES)
NEW_ROOMS = Allowance(Rate(800, TEN_MINUTES), Rate(20, TEN_MINUTES), Rate(800, TEN_MINUTES))
APPEALS = Allowance(Rate(300, TEN_MINUTES), Rate(10, TEN_MINUTES), Rate(300, TEN_MINUTES))
QUESTIONS = Allowance(Rate(4000, MINUTE), Rate(300, MINUTE))
REPLAYS = Allowance(Rate(600, MINUTE), Rate(60, MINUTE))
WRONG_GUESSES = Allowance(Rate(400, HOUR), Rate(10, HOUR), Rate(200, HOUR))
LATE_GUESSES = Rate(1, 2)
"""For an address that has used up its wrong guesses."""

Budget = list[tuple[Rate, str]]
"""What a request counts against, and whose each is."""


@dataclass(slots=True)
class _Window:
    ends: float
    requests: int = 0


class RateLimiter:
    """A client's window opens with their first request. If it is off, it counts nothing."""

    def __init__(self, is_on: bool, now: Callable[[], float]) -> None:
        self._is_on = is_on
        self._now = now
        self._windows: Callable[[Rate], TTLCache[str, _Window]] = cache(
            lambda rate: TTLCache(CLIENTS_COUNTED, rate.seconds, now)
        )

    def seconds_to_wait(self, rate: Rate, who: str) -> int:
        """0 if a request is allowed now."""
        window = self._windows(rate).get(who)
        if window is None or window.requests < rate.requests:
            return 0
        return max(1, math.ceil(window.ends - self._now()))

    def count(self, rate: Rate, who: str) -> None:
        if self._is_on:
            window = self._windows(rate).setdefault(who, _Window(self._now() + rate.seconds))
            window.requests += 1

    def first_open(self, *budgets: Budget) -> Budget:
        """Raises a Refusal if each is used up."""
        waits = [max(self.seconds_to_wait(*part) for part in budget) for budget in budgets]
        if min(waits):
            raise Refusal(RateLimited.TOO_MANY_REQUESTS, seconds=min(waits))
        return budgets[waits.index(0)]

    def spend(self, budget: Budget) -> None:
        for part in budget:
            self.count(*part)


def budgets(allowance: Allowance, address: str, holder: str | None) -> list[Budget]:
    """In the order in which they are used."""
    shared = [(allowance.address, address)]
    if holder is None:
        return [shared]
    bound = [(allowance.all_holders, address)] if allowance.all_holders else []
    return [[(allowance.holder, holder), *bound], shared]
