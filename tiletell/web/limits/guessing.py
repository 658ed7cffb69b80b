"""Keeping the guessing of codes slow, without shutting out the others at a guesser's address.

Once an address has used up its wrong guesses, its requests for a code take turns. A right code
passes at once, and a wrong one holds the turn for a moment. Every two seconds, one try may be for
any room or lesson. The others find only those that are already in use at that address.
"""

from collections.abc import Callable
from contextlib import suppress

import gevent
from cachetools import LRUCache, TTLCache
from flask import Response, g, request
from flask_login import current_user

from tiletell.errors import Forbidden, NotFound, Refusal, WrongCodes
from tiletell.web.limits.holders import Holders, requested_code
from tiletell.web.limits.rates import HOUR, LATE_GUESSES, WRONG_GUESSES, RateLimiter, budgets
from tiletell.web.limits.turns import Turns
from tiletell.web.middleware.security import client_network

MOST_WAITING = 100
ADDRESSES_REMEMBERED = 20_000
CODES_AN_ADDRESS = 200
SHORTEST_PAUSE = 0.05
PAUSE_A_CODE = 0.005
"""For each code in use at the address. Finding any one of them then takes 20 hours on average."""

_WRONG = (NotFound.NO_SUCH_ROOM, NotFound.NO_SUCH_LESSON, Forbidden.BAD_REJOIN_CODE)


class GuessLimit:
    def __init__(self, limiter: RateLimiter, holders: Holders, now: Callable[[], float]) -> None:
        self._limiter = limiter
        self._holders = holders
        self._turns = Turns()
        self._in_use: TTLCache[str, LRUCache[str, None]] = TTLCache(ADDRESSES_REMEMBERED, HOUR, now)
        """By address."""

    def check(self) -> None:
        code = requested_code()
        if code is None:
            return
        holder, address = self._holders.current(), client_network()
        if holder and code in holder.codes and request.endpoint != "rooms.rejoin":
            return
        try:
            choices = budgets(WRONG_GUESSES, address, holder.name if holder else None)
            g.guess_budget = self._limiter.first_open(*choices)
        except Refusal:
            self._check_in_turn(address, code)

    def note_reply(self, response: Response) -> Response:
        if g.get("cause") in _WRONG:
            self._limiter.spend(g.get("guess_budget", []))
        elif response.status_code < 400 and (code := _code_used()):
            address = client_network()
            codes = self._in_use.get(address) or LRUCache(CODES_AN_ADDRESS)
            codes[code], self._in_use[address] = None, codes
        return response

    def _check_in_turn(self, address: str, code: str) -> None:
        refusal = Refusal(WrongCodes.TOO_MANY_REQUESTS, seconds=LATE_GUESSES.seconds)
        if self._turns.waiting[address] >= MOST_WAITING:
            raise refusal
        with self._turns.take(address):
            if request.endpoint == "rooms.rejoin":  # Its rejoin code may be a guess too.
                gevent.sleep(SHORTEST_PAUSE)
            in_use = self._in_use.get(address) or ()
            if code in in_use:
                return
            if not self._limiter.seconds_to_wait(LATE_GUESSES, address):
                with suppress(Refusal):
                    self._holders.find(code)
                    return
                self._limiter.count(LATE_GUESSES, address)
            gevent.sleep(max(SHORTEST_PAUSE, PAUSE_A_CODE * len(in_use)))
        raise refusal


def _code_used() -> str | None:
    """Also that of a new room, and of the lesson on a teacher's page."""
    if given := g.get("seat_given"):
        return str(given.code)
    lesson = (request.view_args or {}).get("lesson")
    return lesson if lesson and current_user.is_authenticated else requested_code()
