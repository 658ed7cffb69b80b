"""Every failure as `{"error": {"code", "message"}}`, or as a page, in the caller's language."""

import logging
import math

from flask import Flask, Response, g, make_response, render_template, request
from msgspec import Struct
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from tiletell.curation.causes import Absent, Clash, Unreadable
from tiletell.judges.outages import NoVerdict, Outage, Overuse
from tiletell.language.data_file import BrokenFile
from tiletell.puzzles import Misfit
from tiletell.record_files import Damage
from tiletell.refusals import Cause, Refusal
from tiletell.rooms.causes import Crowded, Forbidden, Invalid, Missing, Removed, Unknown, Untimely
from tiletell.storage.store import StoreFailure
from tiletell.web.bodies import reply
from tiletell.web.causes import Excess, Trouble
from tiletell.web.languages import translate

logger = logging.getLogger(__name__)


class Problem(Struct, frozen=True):
    code: str
    message: str


class ErrorReply(Struct, frozen=True):
    error: Problem


_STATUS_OF_KIND: dict[type[Cause], int] = {
    Unknown: 401,
    Removed: 401,
    Forbidden: 403,
    Missing: 404,
    Untimely: 409,
    Absent: 404,
    Clash: 409,
    Overuse: 429,
    Excess: 429,
    Crowded: 503,
    Outage: 503,
}
_STATUS: dict[Cause, int] = {
    Invalid.MALFORMED: 400,
    Invalid.BAD_CODE: 404,
    Trouble.BAD_REQUEST: 400,
    Trouble.NEEDS_KEY: 401,
    Trouble.CROSS_SITE: 403,
    Trouble.NOT_A_CURATOR: 403,
    Trouble.STALE_FORM: 403,
    Trouble.WRONG_PASSWORD: 403,
    Trouble.TOO_MANY_TRIES: 429,
    Unreadable.FILE_TOO_LARGE: 413,
    Damage.RECORD_TOO_LARGE: 413,
    Damage.FEWER_RECORDS: 404,
    Misfit.NO_SUCH_PUZZLE: 404,
    Trouble.NOT_FOUND: 404,
    Trouble.METHOD_NOT_ALLOWED: 405,
    Trouble.TOO_LARGE: 413,
    Trouble.SERVER_FAULT: 500,
    Trouble.UNAVAILABLE: 503,
}
_HTTP_TROUBLE = {
    404: Trouble.NOT_FOUND,
    405: Trouble.METHOD_NOT_ALLOWED,
    413: Trouble.TOO_LARGE,
    500: Trouble.SERVER_FAULT,
}


def install(app: Flask) -> None:
    app.register_error_handler(Refusal, _refused)
    app.register_error_handler(StoreFailure, _store_failed)
    app.register_error_handler(HTTPException, _http_failed)


def explain(refusal: Refusal) -> str:
    details = {k: explain(v) if isinstance(v, Refusal) else v for k, v in refusal.details.items()}
    message = translate(refusal.cause.value, **details)
    if not isinstance(refusal, BrokenFile):
        return message
    place = Trouble.IN_LINE if refusal.line.number else Trouble.IN_ENTRY
    return translate(
        place.value, entry=refusal.line.source, line=refusal.line.number, fault=message
    )


def refuse(refusal: Refusal, body: str | Response) -> Response:
    """Answer with the refusal's status, and note its cause for the limit on wrong guesses."""
    cause = g.cause = refusal.cause
    return make_response(body, _STATUS.get(cause) or _STATUS_OF_KIND.get(type(cause), 422))


def _refused(refusal: Refusal) -> Response:
    message = explain(refusal)
    if not request.path.startswith(("/api/", "/healthz")):
        return refuse(refusal, render_template("error.html", message=message))
    response = refuse(refusal, reply(ErrorReply(Problem(refusal.cause.code, message))))
    if response.status_code == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    if isinstance(refusal, NoVerdict) and refusal.retry_after > 0:
        response.retry_after = math.ceil(refusal.retry_after)
    if refusal.cause is Excess.TOO_MANY_REQUESTS:
        response.headers["Retry-After"] = str(refusal.details["seconds"])
    return response


def _store_failed(failure: StoreFailure) -> Response:
    logger.error("The database failed: %s", failure)
    return _refused(Refusal(Trouble.UNAVAILABLE))


def _http_failed(error: HTTPException) -> Response:
    cause = _HTTP_TROUBLE.get(error.code or 500, Trouble.BAD_REQUEST)
    response = _refused(Refusal(cause, limit=f"{(request.max_content_length or 1) - 1:,}"))
    if isinstance(error, MethodNotAllowed):
        response.allow.update(error.valid_methods or ())
    return response
