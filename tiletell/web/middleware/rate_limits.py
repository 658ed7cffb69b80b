"""Rate limits for an address or a seat, and the cap on streams. Each process counts its own."""

import math
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from enum import Enum
from functools import partial

from flask import Flask, Response, g, request
from limits import parse
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from tiletell.errors import Forbidden, NotFound, RateLimited, Refusal, ServerFull
from tiletell.rooms.engine.views import viewer
from tiletell.rooms.runtime.room_registry import RoomRegistry
from tiletell.settings import Hosting
from tiletell.web.middleware.security import client_network, presented_token_hash

STREAMS_AN_ADDRESS = 300


class Rate(Enum):
    """The rates for an address are more than a class of forty behind it needs."""

    NEW_SEATS = "800 per 10 minutes"
    WRONG_GUESSES = "400 per 10 minutes"
    APPEALS = "300 per 10 minutes"
    QUESTIONS = "4000 per minute"
    REPLAYS = "600 per minute"
    MOVES = "1800 per minute"
    COMMANDS = "300 per minute"


class RateLimiter:
    def __init__(self, hosting: Hosting) -> None:
        self._hosting = hosting
        self._limiter = FixedWindowRateLimiter(MemoryStorage())
        self._limits = {rate: parse(rate.value) for rate in Rate}
        self._streams: Counter[str] = Counter()
        self.streams = 0

    def check(self, rate: Rate, who: str) -> None:
        window = self._limiter.get_window_stats(self._limits[rate], rate.name, who)
        if window.remaining <= 0:
            seconds = max(1, math.ceil(window.reset_time - time.time()))
            raise Refusal(RateLimited.TOO_MANY_REQUESTS, seconds=seconds)

    def count(self, rate: Rate, who: str) -> None:
        self._limiter.hit(self._limits[rate], rate.name, who)

    def open_stream(self, address: str) -> Callable[[], None]:
        """A long poll is one too. Gives the function that closes it."""
        if self.streams >= self._hosting.max_streams:
            raise Refusal(ServerFull.TOO_MANY_STREAMS)
        if self._hosting.rate_limited and self._streams[address] >= STREAMS_AN_ADDRESS:
            raise Refusal(RateLimited.TOO_MANY_OPEN)
        self._streams[address] += 1
        self.streams += 1

        def close() -> None:
            self.streams -= 1
            self._streams[address] -= 1
            if not self._streams[address]:
                del self._streams[address]

        return close


_BY_SEAT = {"rooms.act": Rate.MOVES, "rooms.command": Rate.COMMANDS, "lessons.place": Rate.COMMANDS}
_BY_ADDRESS = {
    **dict.fromkeys(
        ("rooms.create", "rooms.join", "rooms.join_jury", "rooms.rejoin"), Rate.NEW_SEATS
    ),
    "lessons.join": Rate.NEW_SEATS,
    **dict.fromkeys(("judges.judge", "words.homophones", "practice.hint"), Rate.QUESTIONS),
    **dict.fromkeys(("judges.batch", "puzzles.puzzle", "puzzles.answer"), Rate.QUESTIONS),
    **dict.fromkeys(("solitaire.deal", "solitaire.shuffle", "solitaire.outlook"), Rate.REPLAYS),
    **dict.fromkeys(("replays.of_round", "replays.of_file"), Rate.REPLAYS),
    **dict.fromkeys(("galleries.evening", "practice.missed"), Rate.REPLAYS),
    "words.look_up": Rate.QUESTIONS,
    "practice.page_appeal": Rate.APPEALS,
}
_WRONG_GUESSES = (NotFound.NO_SUCH_ROOM, NotFound.NO_SUCH_LESSON, Forbidden.BAD_REJOIN_CODE)


def install(app: Flask, limiter: RateLimiter, rooms: RoomRegistry) -> None:
    app.before_request(partial(_check, limiter, rooms))
    app.after_request(partial(_count_wrong_guess, limiter))


def _check(limiter: RateLimiter, rooms: RoomRegistry) -> None:
    endpoint = request.endpoint or ""
    code = (request.view_args or {}).get("code")
    if code or endpoint == "pages.join":
        try:
            limiter.check(Rate.WRONG_GUESSES, client_network())
        except Refusal:
            # Right guesses are refused too. A seat's holder is not, so games under way go on.
            if not (code and _holds_seat(rooms, code)):
                raise
    if rate := _BY_SEAT.get(endpoint) or _BY_ADDRESS.get(endpoint):
        who = presented_token_hash() if endpoint in _BY_SEAT else client_network()
        limiter.check(rate, who)
        limiter.count(rate, who)


def _holds_seat(rooms: RoomRegistry, code: str) -> bool:
    with suppress(Refusal):
        viewer(rooms.find(code).room, presented_token_hash())
        return request.endpoint != "rooms.rejoin"
    return False


def _count_wrong_guess(limiter: RateLimiter, response: Response) -> Response:
    if g.get("cause") in _WRONG_GUESSES:
        limiter.count(Rate.WRONG_GUESSES, client_network())
    return response
