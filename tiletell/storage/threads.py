"""Running blocking work on a thread. Only the calling greenlet waits, so other rooms continue.

Each kind of work has its own threads, so that a table never waits behind a review or an import.
A browser has no threads and no other rooms, so there the work is done at once.
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from enum import Enum
from functools import cache
from typing import ParamSpec, TypeVar

from tiletell.errors import Refusal

P = ParamSpec("P")
T = TypeVar("T")


class Workload(Enum):
    INTERACTIVE = "bots, verdicts, hints and look-ups"
    BULK = "replays, reviews and long batches, which anyone may ask for"
    SOLVING = "Solitaire's searches, which each have a deadline"
    CURATION = "the curators' pages and their background jobs"


INTERACTIVE, BULK, SOLVING, CURATION = Workload
# Threads share one interpreter lock, so each busy one slows the tables down.
_THREADS = {BULK: 2, SOLVING: 1, CURATION: 3}

_workload = ContextVar("workload", default=INTERACTIVE)

if sys.platform == "emscripten":

    class ThreadPool:
        def apply(self, work: Callable[[], T]) -> T:
            return work()

    def _pool(workload: Workload) -> ThreadPool:
        return ThreadPool()

else:
    from gevent import get_hub
    from gevent.threadpool import ThreadPool

    @cache
    def _slow_pool(workload: Workload) -> ThreadPool:
        return ThreadPool(_THREADS[workload])

    def _pool(workload: Workload) -> ThreadPool:
        return get_hub().threadpool if workload is INTERACTIVE else _slow_pool(workload)


@contextmanager
def running_in(workload: Workload) -> Iterator[None]:
    """For this greenlet. One that it spawns starts as `INTERACTIVE`."""
    before = _workload.set(workload)
    try:
        yield
    finally:
        _workload.reset(before)


def is_interactive() -> bool:
    return _workload.get() is INTERACTIVE


def on_thread(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    return on_pool(_pool(_workload.get()), work, *args, **kwargs)


def on_pool(pool: ThreadPool, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    outcome = pool.apply(lambda: _return_refusal(work, *args, **kwargs))
    if isinstance(outcome, Refusal):
        raise outcome
    return outcome


def _return_refusal(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T | Refusal:
    """Returns the Refusal: if a thread or a greenlet raised it, gevent would print a crash."""
    try:
        return work(*args, **kwargs)
    except Refusal as refusal:
        return refusal
