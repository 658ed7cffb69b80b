"""English and Simplified Chinese. Source text is English; `translations/zh.po` has the rest."""

from functools import cache
from pathlib import Path

from babel.messages.pofile import read_po
from flask import Flask, Response, request

LANGUAGES = ("en", "zh")
COOKIE = "language"
YEAR = 365 * 24 * 3600


def install(app: Flask) -> None:
    app.jinja_env.globals.update(_=translate, language=language, messages=page_messages)
    app.after_request(_remember_choice)


def language() -> str:
    """The language in the address, else the one chosen before, else the browser's."""
    accepted = (tag.split("-")[0].lower() for tag, quality in request.accept_languages if quality)
    wishes = (request.args.get("lang"), request.cookies.get(COOKIE), *accepted)
    return next((wish for wish in wishes if wish in LANGUAGES), "en")


def translate(text: str, /, **details: object) -> str:
    """Plain text: a template escapes it, details and all."""
    return page_messages().get(text, text).format(**details)


def page_messages() -> dict[str, str]:
    return {} if language() == "en" else catalog(language())


@cache
def catalog(code: str) -> dict[str, str]:
    with (Path(__file__).parent / "translations" / f"{code}.po").open("rb") as file:
        return {str(message.id): str(message.string) for message in read_po(file) if message.id}


def _remember_choice(response: Response) -> Response:
    if (choice := request.args.get("lang")) in LANGUAGES:
        response.set_cookie(COOKIE, choice, max_age=YEAR, samesite="Lax", httponly=True)
    return response
