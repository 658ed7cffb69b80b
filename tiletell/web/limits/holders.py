"""Recognising someone who holds a seat or a lesson's token, in any request.

A seat's cookie reaches only its room's API. So a browser also gets a signed cookie for the whole
site. It gives no seat: it only names the holder, and their last few rooms and lessons.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from cachetools import TTLCache
from flask import Response, g, request
from itsdangerous import BadSignature, Signer

from tiletell.errors import Refusal
from tiletell.lessons.pupils import holder_of
from tiletell.lessons.registry import LessonRegistry
from tiletell.rooms.engine.views import viewer
from tiletell.rooms.runtime.credentials import (
    LESSON_CODE_LENGTH,
    hash_token,
    lesson_code_in,
    read_room_code,
)
from tiletell.rooms.runtime.room_registry import RoomRegistry
from tiletell.settings import DAY
from tiletell.web.middleware.security import (
    COOKIE_LIFE,
    SEAT_COOKIE,
    came_over_https,
    presented_token_hash,
)

COOKIE = "player"
CODES_IN_COOKIE = 4
TOKENS_REMEMBERED = 50_000
_NAME_LENGTH = 12
_LESSON_ENDPOINTS = ("lessons.join", "lessons.place", "pages.lesson", "pages.lesson_qr_code")


class Holder(NamedTuple):
    name: str
    codes: tuple[str, ...]
    """Of rooms and lessons, the latest first."""


def requested_code() -> str | None:
    """The room's or the lesson's, read just as the route will read it."""
    is_typed = request.endpoint == "pages.join"
    typed = (request.args if is_typed else request.view_args or {}).get("code")
    if typed is None:
        return None
    if request.endpoint in _LESSON_ENDPOINTS or (is_typed and lesson_code_in(typed)):
        return lesson_code_in(typed)
    with suppress(Refusal):
        return read_room_code(typed)
    return None


class Holders:
    def __init__(
        self,
        secret_key: bytes,
        rooms: RoomRegistry,
        lessons: LessonRegistry,
        now: Callable[[], float],
    ) -> None:
        self._signer = Signer(secret_key, salt=COOKIE)
        self._rooms = rooms
        self._lessons = lessons
        self._by_token: TTLCache[str, Holder] = TTLCache(TOKENS_REMEMBERED, DAY, now)

    def current(self) -> Holder | None:
        if "holder" not in g:
            g.holder = self._of_token() or self._of_cookie()
        holder: Holder | None = g.holder
        return holder

    def note_reply(self, response: Response) -> Response:
        """Remember a token that was just given out, and keep a browser's cookie up to date."""
        if given := g.get("seat_given"):
            self._remember(hash_token(given.token), given.code)
        if SEAT_COOKIE in request.cookies and (code := requested_code()):
            holder = self.current()
            if holder and code in holder.codes:
                self._add_to_cookie(response, holder.name, code)
        return response

    def find(self, code: str, token_hash: str | None = None) -> None:
        """Raises a Refusal unless that room or lesson exists, and the token has a place in it."""
        if len(code) == LESSON_CODE_LENGTH:
            lesson = self._lessons.find(code)
            if token_hash:
                holder_of(lesson, token_hash)
        else:
            room = self._rooms.find(code).room
            if token_hash:
                viewer(room, token_hash)

    def _of_token(self) -> Holder | None:
        known = None
        with suppress(Refusal):
            token_hash, code = presented_token_hash(), requested_code()
            known = self._by_token.get(token_hash)
            if code and not (known and code in known.codes):
                self.find(code, token_hash)
                return self._remember(token_hash, code)
        return known

    def _remember(self, token_hash: str, code: str) -> Holder:
        known = self._by_token.get(token_hash) or Holder(token_hash[:_NAME_LENGTH], ())
        self._by_token[token_hash] = holder = _with_code(known, code)
        return holder

    def _of_cookie(self) -> Holder | None:
        with suppress(BadSignature):
            name, *codes = self._signer.unsign(request.cookies.get(COOKIE, "")).decode().split(".")
            return Holder(name, tuple(codes))
        return None

    def _add_to_cookie(self, response: Response, name: str, code: str) -> None:
        before = self._of_cookie() or Holder(name, ())
        if code not in before.codes:
            holder = _with_code(before, code)
            response.set_cookie(
                COOKIE,
                self._signer.sign(".".join([holder.name, *holder.codes])).decode(),
                max_age=COOKIE_LIFE,
                secure=came_over_https(),
                httponly=True,
                samesite="Lax",
            )


def _with_code(holder: Holder, code: str) -> Holder:
    return holder._replace(codes=tuple(dict.fromkeys([code, *holder.codes]))[:CODES_IN_COOKIE])
