"""Response headers, and how a request proves that it holds a seat."""

from contextlib import suppress
from datetime import timedelta
from ipaddress import IPv6Address, IPv6Network

from flask import Flask, Response, g, request, url_for

from tiletell.errors import HttpError, Refusal, Unauthenticated
from tiletell.rooms.runtime.credentials import Admission, hash_token

COOKIE_LIFE = timedelta(days=365)
SEAT_COOKIE = "seat"
# Another site's page cannot add a header without a CORS preflight, which this server never grants.
PAGE_HEADER = "X-Tiletell-Page"

_NO_SNIFFING = {"X-Content-Type-Options": "nosniff"}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        "manifest-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; "
        "frame-ancestors 'none'"
    ),
    **_NO_SNIFFING,
    "Referrer-Policy": "same-origin",
}


def install(app: Flask) -> None:
    app.after_request(_add_headers)


def _add_headers(response: Response) -> Response:
    # These headers matter only on documents. On the many small modules they add a fifth in bytes.
    is_part = response.mimetype in ("text/javascript", "text/css")
    response.headers.extend(_NO_SNIFFING if is_part else _HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    return response


def presented_token_hash() -> str:
    return hash_token(presented_token())


def presented_token() -> str:
    """From the bearer token or, for this site's own pages, the cookie."""
    if request.authorization and request.authorization.type == "bearer":
        return request.authorization.token or ""
    token = request.cookies.get(SEAT_COOKIE)
    if not token:
        raise Refusal(Unauthenticated.NO_TOKEN)
    if request.method != "GET" and PAGE_HEADER not in request.headers:
        raise Refusal(HttpError.CROSS_SITE)
    return token


def keep_seat(response: Response, code: str, token: str, endpoint: str = "rooms.view") -> None:
    """Give a page its seat as a cookie that scripts, other sites and other rooms never get.

    It is sent only to the addresses under that of `endpoint`.
    """
    g.seat_given = Admission(code, token)
    if PAGE_HEADER in request.headers:
        response.set_cookie(
            SEAT_COOKIE,
            token,
            max_age=COOKIE_LIFE,
            path=url_for(endpoint, code=code),
            secure=came_over_https(),
            httponly=True,
            samesite="Strict",
        )


def client_network() -> str:
    """The client's address, for rate limits. One IPv6 customer has a whole /64, so that is used."""
    with suppress(ValueError):
        address = IPv6Address(request.remote_addr)
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return request.remote_addr or ""


def came_over_https() -> bool:
    """Behind a tunnel only the browser knows. On a plain-HTTP address it drops a Secure cookie."""
    return request.is_secure or (request.origin or request.referrer or "").startswith("https://")
