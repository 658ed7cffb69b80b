"""A seat's later moves skip Flask, which would take a quarter of their time.

All that Flask works out from a move's address and headers is remembered, and used again for a
request with the same ones. Any move that does not simply succeed goes to Flask after all.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from io import BytesIO
from wsgiref.types import StartResponse, WSGIEnvironment

from cachetools import LRUCache
from flask import Flask, Response, request, request_finished
from msgspec import json

from tiletell.web.api.rooms import read_answer
from tiletell.web.api.streaming import AnyView, view_encoder
from tiletell.web.json_bodies import MAX_BODY
from tiletell.web.limits.rates import MOVES
from tiletell.web.middleware.metrics import ENDPOINT
from tiletell.web.middleware.security import presented_token_hash
from tiletell.web.services import Services

SEATS_REMEMBERED = 20_000

_ENDPOINT = "rooms.act"
_IDENTIFYING = (
    *("PATH_INFO", "QUERY_STRING", "HTTP_AUTHORIZATION", "HTTP_COOKIE"),
    *("HTTP_X_TILETELL_PAGE", "HTTP_ACCEPT_LANGUAGE"),
)
_OF_ONE_REPLY = ("Content-Length", "Content-Encoding", "Set-Cookie")


@dataclass(frozen=True, slots=True)
class _Seat:
    code: str
    token_hash: str
    encode: Callable[[AnyView], bytes]
    headers: list[tuple[str, str]]


class MoveShortcut:
    """Put it in place of the app's `wsgi_app`."""

    def __init__(self, app: Flask, services: Services) -> None:
        self._flask = app.wsgi_app
        self._services = services
        self._seats: LRUCache[bytes, _Seat] = LRUCache(SEATS_REMEMBERED)
        request_finished.connect(self._remember, app)

    def __call__(self, environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        seat = self._seats.get(_key(environ)) if environ["REQUEST_METHOD"] == "POST" else None
        if seat and 0 < (length := int(environ.get("CONTENT_LENGTH") or 0)) <= MAX_BODY:
            body = environ["wsgi.input"].read(length)
            if view := self._play(seat, body):
                environ[ENDPOINT] = _ENDPOINT
                start("200 OK", [*seat.headers, ("Content-Length", str(len(view)))])
                return [view]
            environ["wsgi.input"] = BytesIO(body)
        return self._flask(environ, start)

    def _play(self, seat: _Seat, body: bytes) -> bytes | None:
        live, limiter = self._services.rooms.in_memory(seat.code), self._services.limiter
        if live is None or limiter.seconds_to_wait(MOVES, seat.token_hash):
            return None
        with suppress(Exception):  # Flask meets the same refusal or fault, and reports it.
            if live.try_answer(seat.token_hash, *read_answer(live.game, json.decode(body))):
                limiter.count(MOVES, seat.token_hash)
                return seat.encode(live.view(seat.token_hash))
        return None

    def _remember(self, app: Flask, response: Response) -> None:
        if (
            request.endpoint == _ENDPOINT
            and request.method == "POST"
            and response.status_code == 200
        ):
            headers = [header for header in response.headers if header[0] not in _OF_ONE_REPLY]
            code = (request.view_args or {})["code"]
            seat = _Seat(code, presented_token_hash(), view_encoder(), headers)
            self._seats[_key(request.environ)] = seat


def _key(environ: WSGIEnvironment) -> bytes:
    """A hash, since the headers hold a token and may be long."""
    return sha256(json.encode([environ.get(name) for name in _IDENTIFYING])).digest()
