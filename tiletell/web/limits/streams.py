"""The caps on open streams and long polls."""

from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager

from flask import request

from tiletell.errors import RateLimited, Refusal, ServerFull
from tiletell.rooms.runtime.watchers import Watcher
from tiletell.settings import Hosting
from tiletell.web.limits.holders import Holders
from tiletell.web.middleware.security import client_network
from tiletell.web.server.handler import ON_HANG_UP

AN_ADDRESS = 300
A_HOLDER = 4
ALL_HOLDERS_AT_AN_ADDRESS = 3000
RETRY_SECONDS = 5


class Streams:
    """As with rates, a holder first uses places of their own."""

    def __init__(self, hosting: Hosting, holders: Holders) -> None:
        self._hosting = hosting
        self._holders = holders
        self._open: Counter[str] = Counter()

    def __len__(self) -> int:
        return self._open["all"]

    @contextmanager
    def open(self, seconds: float) -> Iterator[Watcher]:
        """The watcher is closed as soon as the client leaves, which frees its place."""
        places = ["all", *self._free_places()]
        if len(self) >= self._hosting.max_streams:
            raise Refusal(ServerFull.TOO_MANY_STREAMS, seconds=RETRY_SECONDS)
        with ExitStack() as at_the_end:
            self._open.update(places)
            at_the_end.callback(self._free, places)
            watcher = at_the_end.enter_context(closing(Watcher(seconds)))
            if on_hang_up := request.environ.get(ON_HANG_UP):
                at_the_end.callback(on_hang_up(watcher.close))
            yield watcher

    def _free_places(self) -> list[str]:
        if not self._hosting.rate_limited:
            return []
        address, choices = client_network(), []
        if holder := self._holders.current():
            own = {
                f"holder {holder.name}": A_HOLDER,
                f"holders {address}": ALL_HOLDERS_AT_AN_ADDRESS,
            }
            choices.append(own)
        for caps in [*choices, {f"address {address}": AN_ADDRESS}]:
            if all(self._open[place] < cap for place, cap in caps.items()):
                return list(caps)
        raise Refusal(RateLimited.TOO_MANY_OPEN, seconds=RETRY_SECONDS)

    def _free(self, places: list[str]) -> None:
        for place in places:
            self._open[place] -= 1
            if not self._open[place]:
                del self._open[place]
