"""Sign-in, sessions and CSRF checks for every request to the curators' pages."""

import time
from dataclasses import dataclass

from flask import Blueprint, Flask, Request, current_app, redirect, request, session, url_for
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface
from flask_login import LoginManager, current_user, login_user
from flask_wtf.csrf import generate_csrf, validate_csrf
from limits import parse
from limits.storage import MemoryStorage
from limits.strategies import MovingWindowRateLimiter
from werkzeug.wrappers import Response
from wtforms import ValidationError

from tiletell.curation.errors import UnreadableFile
from tiletell.curation.importing.csv_rows import MAX_MEGABYTES
from tiletell.errors import HttpError, Refusal
from tiletell.storage.rows import CuratorRow
from tiletell.web.admin.held_forms import MAX_HELD_BYTES, this_address
from tiletell.web.middleware.security import came_over_https, client_network
from tiletell.web.services import services

PREFIX = "/admin"
OPEN_TO_ALL = {"admin.accounts.sign_in", "admin.accounts.join"}
MAX_FORM_BYTES = 20 * 10**6
ATTEMPTS_PER_NAME = parse("10 per 15 minutes")
ATTEMPTS_PER_ADDRESS = parse("200 per 15 minutes")


class FormRejected(Refusal):
    """A form was posted with no session, or without a valid CSRF token."""


@dataclass(frozen=True)
class SignedInCurator:
    """Flask-Login's user."""

    row: CuratorRow
    token: str
    is_authenticated = is_active = True

    def get_id(self) -> str:
        return self.token


class _AdminSessionInterface(SecureCookieSessionInterface):
    def open_session(self, app: Flask, request: Request) -> SecureCookieSession | None:
        """Only curators have sessions, so players' requests skip the cost of reading one."""
        return super().open_session(app, request) if request.path.startswith(PREFIX) else None

    def get_cookie_secure(self, app: Flask) -> bool:
        return came_over_https()


def install(app: Flask, blueprint: Blueprint, secret_key: bytes) -> None:
    app.secret_key = secret_key
    app.session_interface = _AdminSessionInterface()
    app.config.update(
        SESSION_COOKIE_NAME="curator",
        SESSION_COOKIE_PATH=PREFIX,
        SESSION_COOKIE_SAMESITE="Lax",
        WTF_CSRF_TIME_LIMIT=None,
    )
    app.extensions["sign-in tries"] = MovingWindowRateLimiter(MemoryStorage())
    LoginManager(app, add_context_processor=False).user_loader(_load_curator)
    blueprint.before_request(_check_request)
    # Functions, so that the page that says that the database is down does not read it.
    blueprint.context_processor(lambda: {"csrf_token": generate_csrf, "curator_name": curator_name})


def _load_curator(token: str) -> SignedInCurator | None:
    row = services().sessions.curator(token)
    return SignedInCurator(row, token) if row else None


def curator_name() -> str:
    return str(current_user.row.name) if current_user.is_authenticated else ""


def _check_request() -> Response | None:
    # Escaping can make a held form three times as long.
    request.max_form_memory_size = request.max_content_length = 4 * MAX_HELD_BYTES + 1
    if current_user.is_authenticated:
        _allow_large_forms()
    elif request.endpoint not in OPEN_TO_ALL:
        if request.method == "POST":
            raise FormRejected(HttpError.NOT_A_CURATOR)
        return redirect(url_for("admin.accounts.sign_in", next=this_address()))
    if request.method == "POST":
        try:
            validate_csrf(request.form.get("csrf_token"))
        except ValidationError:
            raise FormRejected(HttpError.STALE_FORM) from None
    return None


def _allow_large_forms() -> None:
    request.max_form_memory_size = MAX_FORM_BYTES
    request.max_content_length = MAX_FORM_BYTES + 1
    if request.endpoint == "admin.imports.upload":
        request.max_content_length = MAX_MEGABYTES * 10**6 + 10_000
        if (request.content_length or 0) > request.max_content_length:
            raise Refusal(UnreadableFile.FILE_TOO_LARGE, megabytes=MAX_MEGABYTES)


def sign_in(name: str, password: str) -> None:
    """Counts the attempt before checking the password, so parallel guesses are limited too."""
    limiter: MovingWindowRateLimiter = current_app.extensions["sign-in tries"]
    who = " ".join(name.split()).casefold()[:50]
    for counted in ((ATTEMPTS_PER_ADDRESS, client_network()), (ATTEMPTS_PER_NAME, who)):
        if not limiter.hit(*counted):
            seconds = limiter.get_window_stats(*counted).reset_time - time.time()
            raise Refusal(HttpError.TOO_MANY_TRIES, seconds=seconds)
    row = services().curators.authenticate(name, password)
    if row is None:
        raise Refusal(HttpError.WRONG_PASSWORD)
    limiter.clear(ATTEMPTS_PER_NAME, who)
    start_session(row)


def start_session(row: CuratorRow) -> None:
    if current_user.is_authenticated:
        services().sessions.end(current_user.token)
    login_user(SignedInCurator(row, services().sessions.begin(row)))


def sign_out() -> None:
    services().sessions.end(current_user.token)
    session.clear()
