"""Every failure as `{"error": {"code", "message"}}`, or as a page, in the caller's language."""

import logging
import math
from typing import Any, cast

from flask import Flask, Response, g, make_response, render_template, request
from msgspec import Struct
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from tiletell.bots.word.puzzles import PuzzleError
from tiletell.curation.errors import DictionaryNotFound, EditConflict, UnreadableFile
from tiletell.errors import (
    Cause,
    Conflict,
    Forbidden,
    HttpError,
    Invalid,
    NotFound,
    RateLimited,
    Refusal,
    Removed,
    ServerFull,
    Unauthenticated,
    WrongCodes,
)
from tiletell.games.records import RecordError
from tiletell.judges.errors import NoVerdict, Outage, QuotaExceeded
from tiletell.language.data_file import DictionaryFileError
from tiletell.lessons.errors import LessonConflict, NotInLesson
from tiletell.storage.room_store import StoreFailure
from tiletell.web.json_bodies import reply
from tiletell.web.middleware.translation import translate

logger = logging.getLogger(__name__)


class Problem(Struct, frozen=True):
    code: str
    message: str


class ErrorReply(Struct, frozen=True):
    error: Problem


_STATUS_OF_KIND: dict[type[Cause], int] = {
    Unauthenticated: 401,
    Removed: 401,
    Forbidden: 403,
    NotFound: 404,
    Conflict: 409,
    DictionaryNotFound: 404,
    EditConflict: 409,
    LessonConflict: 409,
    NotInLesson: 401,
    QuotaExceeded: 429,
    RateLimited: 429,
    WrongCodes: 429,
    ServerFull: 503,
    Outage: 503,
}
_STATUS: dict[Cause, int] = {
    Invalid.MALFORMED: 400,
    Invalid.BAD_CODE: 404,
    HttpError.BAD_REQUEST: 400,
    HttpError.NEEDS_KEY: 401,
    HttpError.CROSS_SITE: 403,
    HttpError.NOT_A_CURATOR: 403,
    HttpError.STALE_FORM: 403,
    HttpError.WRONG_PASSWORD: 403,
    HttpError.TOO_MANY_TRIES: 429,
    UnreadableFile.FILE_TOO_LARGE: 413,
    RecordError.RECORD_TOO_LARGE: 413,
    RecordError.FEWER_RECORDS: 404,
    PuzzleError.NO_SUCH_PUZZLE: 404,
    HttpError.NOT_FOUND: 404,
    HttpError.METHOD_NOT_ALLOWED: 405,
    HttpError.TOO_LARGE: 413,
    HttpError.SERVER_FAULT: 500,
    HttpError.UNAVAILABLE: 503,
}
_CAUSE_OF_STATUS = {
    404: HttpError.NOT_FOUND,
    405: HttpError.METHOD_NOT_ALLOWED,
    413: HttpError.TOO_LARGE,
    500: HttpError.SERVER_FAULT,
}


def install(app: Flask) -> None:
    app.register_error_handler(Refusal, _refused)
    app.register_error_handler(StoreFailure, _store_failed)
    app.register_error_handler(HTTPException, _http_failed)
    app.log_exception = _log_fault  # type: ignore[method-assign]


def explain(refusal: Refusal) -> str:
    details = {k: explain(v) if isinstance(v, Refusal) else v for k, v in refusal.details.items()}
    message = translate(refusal.cause.value, **details)
    if not isinstance(refusal, DictionaryFileError):
        return message
    place = HttpError.IN_LINE if refusal.line.number else HttpError.IN_ENTRY
    return translate(
        place.value, entry=refusal.line.source, line=refusal.line.number, fault=message
    )


def refuse(refusal: Refusal, body: str | Response) -> Response:
    """Answer with the refusal's status, and note its cause for the limit on wrong guesses."""
    cause = g.cause = refusal.cause
    response = make_response(body, _STATUS.get(cause) or _STATUS_OF_KIND.get(type(cause), 422))
    wait = refusal.retry_after if isinstance(refusal, NoVerdict) else refusal.details.get("seconds")
    if response.status_code == 429 or (wait and response.status_code == 503):
        response.retry_after = max(1, math.ceil(cast(float, wait or 0)))
    return response


def _refused(refusal: Refusal) -> Response:
    message = explain(refusal)
    if not request.path.startswith(("/api/", "/healthz")):
        return refuse(refusal, render_template("error.html", message=message))
    response = refuse(refusal, reply(ErrorReply(Problem(refusal.cause.code, message))))
    if response.status_code == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def _log_fault(exc_info: Any) -> None:
    """Flask would log the address, which may hold a curator's invitation."""
    logger.error("A fault in %s %s", request.method, request.url_rule, exc_info=exc_info)


def _store_failed(failure: StoreFailure) -> Response:
    logger.error("The database failed: %s", failure)
    return _refused(Refusal(HttpError.UNAVAILABLE))


def _http_failed(error: HTTPException) -> Response:
    cause = _CAUSE_OF_STATUS.get(error.code or 500, HttpError.BAD_REQUEST)
    response = _refused(Refusal(cause, limit=f"{(request.max_content_length or 1) - 1:,}"))
    if isinstance(error, MethodNotAllowed):
        response.allow.update(error.valid_methods or ())
    return response
