"""Running blocking work on a thread. Only the calling greenlet waits, so other rooms continue."""

from collections.abc import Callable
from typing import ParamSpec, TypeVar

import gevent
from gevent.threadpool import ThreadPool

from tiletell.errors import Refusal

P = ParamSpec("P")
T = TypeVar("T")


def on_thread(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    return on_pool(gevent.get_hub().threadpool, work, *args, **kwargs)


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
