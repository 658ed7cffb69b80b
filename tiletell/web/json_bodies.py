"""JSON in and out."""

from collections.abc import Callable
from typing import Any, TypeVar

from flask import Response, abort, request
from msgspec import DecodeError, json

from tiletell.errors import Invalid, Refusal
from tiletell.rooms.engine.validation import read_as
from tiletell.web.middleware.security import PAGE_HEADER
from tiletell.web.middleware.translation import TRADITIONAL, chinese_script, translator

MAX_BODY = 16 * 1024

T = TypeVar("T")


def read_json() -> Any:
    data = request.get_data()
    if len(data) > MAX_BODY:
        abort(413)
    try:
        return json.decode(data)
    except (DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Refusal(Invalid.MALFORMED, problem=error) from None


def read_body(kind: type[T]) -> T:
    body: T = read_as(kind, read_json())
    return body


def query_number(name: str) -> int | None:
    number = request.args.get(name, type=int)
    if number is None and name in request.args:
        raise Refusal(Invalid.MALFORMED, problem=f"Expected `int` - at `{name}`")
    return number


def reply(value: object, status: int = 200) -> Response:
    return Response(encoder()(value), status, mimetype="application/json")


def encoder() -> Callable[[object], bytes]:
    """For this caller. It outlives the request, as a stream must.

    A page in traditional script also gets `word_forms`, since it knows only single characters.
    """
    if PAGE_HEADER not in request.headers or chinese_script() != TRADITIONAL:
        return json.encode
    reader = translator()

    def encode(value: object) -> bytes:
        data = json.encode(value)
        forms = reader.word_forms(data.decode())
        return json.encode({**json.decode(data), "word_forms": forms}) if forms else data

    return encode
