"""Keeping a form posted while signed out in the sign-in page, to resubmit it after sign-in."""

import re
from urllib.parse import parse_qsl, urlencode, urlsplit

from flask import current_app, request, url_for

MAX_HELD_BYTES = 500_000


def held_form() -> str | None:
    """This request's fields, URL-encoded, or None if they cannot or must not be resubmitted."""
    if not is_from_this_site() or (request.content_length or 0) > MAX_HELD_BYTES:
        return None
    if "password" in request.form or any(file.filename for file in request.files.values()):
        return None
    return urlencode(
        [field for field in request.form.items(multi=True) if field[0] != "csrf_token"]
    )


def fields_of(held: str) -> list[tuple[str, str]]:
    return parse_qsl(held, keep_blank_values=True)


def this_address() -> str:
    return _path_and_query(request.url)


def previous_address() -> str:
    """The referring page, or "" if that page does not accept GET."""
    url = request.referrer or ""
    can_be_opened = current_app.url_map.bind("").test(urlsplit(url).path, "GET")
    return _path_and_query(url) if can_be_opened else ""


def admin_address(wanted: str) -> str:
    """The address is untrusted, so anything outside /admin/ is replaced by the lessons page."""
    is_ours = re.fullmatch(r"/admin/[^\\\x00-\x1f]*", wanted)
    return wanted if is_ours else url_for("admin.lessons.setting_up.index")


def _path_and_query(url: str) -> str:
    return urlsplit(url)._replace(scheme="", netloc="", fragment="").geturl()


def is_from_this_site() -> bool:
    """The CSRF token is missing or stale here, so the browser's headers are checked instead."""
    if site := request.headers.get("Sec-Fetch-Site"):
        return site == "same-origin"
    return request.origin is None or request.origin.partition("://")[2] == request.host
