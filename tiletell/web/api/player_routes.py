"""The part of the API that a server and the static site both answer."""

from flask import Flask

from tiletell.web.api import (
    API_PREFIX,
    decks,
    galleries,
    judges,
    practice,
    puzzles,
    replays,
    rooms,
    solitaire,
    words,
)
from tiletell.web.json_bodies import MAX_BODY


def install(app: Flask) -> None:
    # A chunked body is cut at this length with no error, so one extra byte shows a cut.
    app.config["MAX_CONTENT_LENGTH"] = MAX_BODY + 1
    for api in (rooms, practice, galleries, replays, puzzles, solitaire, words, decks, judges):
        app.register_blueprint(api.blueprint, url_prefix=API_PREFIX)
