"""Waiting for a condition, where another process or thread gives no signal."""

import time
from contextlib import suppress

import gevent
import httpx


def eventually(holds, seconds=20, interval=0.02):
    """Gives the first true answer. Greenlets run between the tries."""
    ends = time.monotonic() + seconds
    while time.monotonic() < ends:
        with suppress(httpx.TransportError):
            if answer := holds():
                return answer
        gevent.sleep(interval)
    raise AssertionError(f"not within {seconds} s")
