"""Keeping slow requests off the tables' threads, and bounding how many of them wait."""

from contextlib import ExitStack

from flask import Flask, g, request

from tiletell.errors import RateLimited, Refusal, ServerFull
from tiletell.storage.threads import BULK, CURATION, running_in
from tiletell.web.limits.holders import Holders
from tiletell.web.limits.turns import Turns
from tiletell.web.middleware.security import client_network

MOST_WAITING = 200
MOST_WAITING_A_CLIENT = 64
RETRY_SECONDS = 5
SHORT_BATCH_BYTES = 1000

_BULK = {
    *("replays.of_round", "replays.of_file", "practice.missed", "galleries.evening"),
    "judges.batch",
}


class Workloads:
    """A client's bulk requests run one at a time, so that one client leaves others a thread."""

    def __init__(self, holders: Holders) -> None:
        self._holders = holders
        self._turns = Turns()

    def install(self, app: Flask) -> None:
        app.before_request(self._begin)
        app.teardown_request(self._end)

    def _begin(self) -> None:
        g.workload = workload = ExitStack()
        if "admin" in request.blueprints:
            workload.enter_context(running_in(CURATION))
        elif _is_bulk():
            holder = self._holders.current()
            client, waiting = holder.name if holder else client_network(), self._turns.waiting
            if waiting[client] >= MOST_WAITING_A_CLIENT:
                raise Refusal(RateLimited.TOO_MANY_REQUESTS, seconds=RETRY_SECONDS)
            if waiting.total() >= MOST_WAITING:
                raise Refusal(ServerFull.TOO_BUSY, seconds=RETRY_SECONDS)
            workload.enter_context(self._turns.take(client))
            workload.enter_context(running_in(BULK))

    def _end(self, fault: BaseException | None) -> None:
        if workload := g.pop("workload", None):
            workload.close()


def _is_bulk() -> bool:
    """A page asks about a few phrases in a short batch, and its player waits for that."""
    is_short = 0 < (request.content_length or 0) <= SHORT_BATCH_BYTES
    return request.endpoint in _BULK and not (request.endpoint == "judges.batch" and is_short)
