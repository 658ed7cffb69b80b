"""Which rate each route counts against."""

from functools import partial

from flask import Flask, Response, request

from tiletell.web.limits import rates
from tiletell.web.limits.guessing import GuessLimit
from tiletell.web.limits.holders import requested_code
from tiletell.web.middleware.security import client_network, presented_token_hash
from tiletell.web.services import Services

_BY_TOKEN = {
    "rooms.act": rates.MOVES,
    **dict.fromkeys(("rooms.command", "lessons.place"), rates.COMMANDS),
}
_ALLOWANCES = {
    "rooms.create": rates.NEW_ROOMS,
    **dict.fromkeys(("judges.judge", "judges.batch", "practice.hint"), rates.QUESTIONS),
    **dict.fromkeys(("words.homophones", "words.look_up"), rates.QUESTIONS),
    **dict.fromkeys(("puzzles.puzzle", "puzzles.answer"), rates.QUESTIONS),
    **dict.fromkeys(("solitaire.deal", "solitaire.shuffle", "solitaire.outlook"), rates.REPLAYS),
    **dict.fromkeys(("replays.of_round", "replays.of_file"), rates.REPLAYS),
    **dict.fromkeys(("galleries.evening", "practice.missed"), rates.REPLAYS),
    "practice.page_appeal": rates.APPEALS,
}
_JOINING = ("rooms.join", "rooms.join_jury", "rooms.rejoin", "lessons.join")


def install(app: Flask, services: Services) -> None:
    guesses = GuessLimit(services.limiter, services.holders, services.library.now)
    app.before_request(guesses.check)
    app.before_request(partial(_check, services))
    app.after_request(partial(_count_new_seat, services.limiter))
    app.after_request(guesses.note_reply)
    app.after_request(services.holders.note_reply)


def _check(services: Services) -> None:
    endpoint, limiter = request.endpoint or "", services.limiter
    if rate := _BY_TOKEN.get(endpoint):
        limiter.spend(limiter.first_open([(rate, presented_token_hash())]))
    elif allowance := _ALLOWANCES.get(endpoint):
        holder = services.holders.current()
        choices = rates.budgets(allowance, client_network(), holder.name if holder else None)
        limiter.spend(limiter.first_open(*choices))
    elif endpoint in _JOINING:
        limiter.first_open(_new_seats())


def _count_new_seat(limiter: rates.RateLimiter, response: Response) -> Response:
    if request.endpoint in _JOINING and response.status_code == 201:
        limiter.spend(_new_seats())
    return response


def _new_seats() -> rates.Budget:
    """For each room or lesson, so that filling one does not close the others."""
    return [(rates.NEW_SEATS, f"{client_network()} {requested_code()}")]
