"""The site's pages: the server's templates, rendered once for each language and script."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import product

from flask import Flask, g, render_template

from tiletell.games.registry import GAMES
from tiletell.judge_names import DICTIONARY
from tiletell.rooms.runtime.credentials import ALPHABET, ROOM_CODE_LENGTH
from tiletell.site.device.library import SITE_EDITION
from tiletell.storage.rows import DictionaryRow
from tiletell.web.api.decks import deck_list
from tiletell.web.json_bodies import encoder
from tiletell.web.middleware import translation
from tiletell.web.middleware.security import PAGE_HEADER
from tiletell.web.middleware.translation import LANGUAGES, SCRIPTS, SIMPLIFIED
from tiletell.web.pages import routes, solitaire
from tiletell.web.pages.dictionary_choice import offering
from tiletell.web.pages.tile_context import tile_context
from tiletell.web.templating import app_with_templates
from tiletell.wiring import CompiledEdition

WEB_MANIFEST = "tiletell.webmanifest"
"""At the top of the site, since an installed app is known by its address."""

_PAGE_OF_ENDPOINT = {
    "pages.home": "index",
    "pages.learn": "learn",
    "pages.daily": "daily",
    "pages.my_words": "words",
    "pages.judge": "judge",
    "pages.open_record": "open-record",
    "solitaire_page.board": "solitaire",
}


def render_pages(
    compiled: CompiledEdition, dictionary: DictionaryRow, static_folder: str
) -> Iterator[tuple[str, str]]:
    """Each file's name and text. `js/site/host.js` knows the names too."""
    app = _app(static_folder)
    for code, script in product(LANGUAGES, SCRIPTS):
        headers = {"Cookie": f"lang={code}; script={script}", PAGE_HEADER: "1"}
        with app.test_request_context(headers=headers):
            for page, render in _pages(compiled, dictionary).items():
                g.page = page
                yield _file_name(page), render()
    with app.test_request_context():
        yield "lost.html", render_template("site/lost.html")


def _pages(compiled: CompiledEdition, dictionary: DictionaryRow) -> dict[str, Callable[[], str]]:
    choice = offering([dictionary], dictionary)
    page = partial(render_template, **choice)
    tiles = tile_context(compiled, SITE_EDITION)
    pages: dict[str, Callable[[], str]] = {
        "index": partial(page, "home.html", built_replies=_deck_list(compiled, dictionary)),
        "learn": routes.learn,
        "daily": partial(page, "daily.html", **tile_context()),
        "words": partial(page, "my_words.html"),
        "judge": partial(page, "judge.html", judges=[DICTIONARY]),
        "replay": partial(page, "replay.html", key="in the address"),
        "open-record": routes.open_record,
        "solitaire": solitaire.board,
        "rules-solitaire": partial(routes.rules, "solitaire"),
    }
    for game in GAMES:
        pages[f"rules-{game}"] = partial(routes.rules, game)
        pages[f"room-{game}"] = partial(
            routes.render_room, game, code="", has_jury=False, is_full=True, **choice, **tiles
        )
        pages[f"standings-{game}"] = partial(page, "room/gallery.html", game=game, **tiles)
    return pages


def _deck_list(compiled: CompiledEdition, dictionary: DictionaryRow) -> dict[str, object]:
    """The one reply that the home page needs before a game."""
    text = encoder()(deck_list(compiled)).decode()
    return {f"/decks?dictionary={dictionary.id}": {"status": 200, "text": text}}


def _app(static_folder: str) -> Flask:
    def address(endpoint: str, _anchor: str = "", game: str = "word", filename: str = "") -> str:
        if filename == WEB_MANIFEST:
            return filename
        if endpoint == "static":
            return f"{static_folder}/{filename}"
        page = f"rules-{game}" if endpoint == "pages.rules" else _PAGE_OF_ENDPOINT[endpoint]
        return _file_name(page) + (_anchor and f"#{_anchor}")

    app = app_with_templates()
    routes.install(app, None)
    translation.install(app)
    app.jinja_env.globals.update(on_device=True, url_for=address, variant=_variant)
    app.jinja_env.globals["room_codes"] = {"letters": ALPHABET, "length": ROOM_CODE_LENGTH}
    return app


def _variant() -> str:
    """In a file's name. English with simplified characters has none."""
    code, script = translation.language(), translation.chinese_script()
    return "" if (code, script) == ("en", SIMPLIFIED) else f"-{code}-{script[-4:].lower()}"


def _file_name(page: str) -> str:
    return f"{page}{_variant()}.html"
