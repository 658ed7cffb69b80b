"""The server's own routes for players, answered inside a browser for `js/site/worker.js`."""

import gc
import pickle
import time
from collections.abc import Callable
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Any

from flask import Flask
from msgspec import json
from msgspec.structs import replace
from pypinyin.constants import PHRASES_DICT
from werkzeug.test import Client

from tiletell.bots.simulation import simulate
from tiletell.bots.word.levels import SKILLS
from tiletell.games.word.options import Options
from tiletell.language.lexicon.sources import Sources
from tiletell.language.script.homophones import HomophoneIndex
from tiletell.site.device.library import DeviceJudging, DeviceLibrary
from tiletell.site.device.rooms import TOKEN, DeviceRooms
from tiletell.web.api import API_PREFIX, player_routes
from tiletell.web.middleware import errors
from tiletell.web.middleware.security import PAGE_HEADER
from tiletell.web.middleware.translation import TRADITIONAL, TRANSLATORS, Translator
from tiletell.wiring import CompiledEdition


@dataclass(frozen=True)
class Prebuilt:
    """What is made when the site is built, and pickled."""

    sources: Sources | None
    """Of a curated edition."""
    homophones: HomophoneIndex
    translators: dict[tuple[str, str], Translator]


@dataclass(frozen=True)
class DeviceServices:
    """In place of `Services`."""

    rooms: DeviceRooms
    library: DeviceLibrary
    judging: DeviceJudging


class Engine:
    """It takes and gives JSON, which passes between Python and JavaScript as plain text."""

    def __init__(self, compiled: CompiledEdition, now: Callable[[], float] = time.time) -> None:
        library, judging = DeviceLibrary(compiled), DeviceJudging()
        self._rooms = DeviceRooms(library, judging, now)
        app = Flask(__name__, static_folder=None)
        app.extensions["tiletell"] = DeviceServices(self._rooms, library, judging)
        player_routes.install(app)
        errors.install(app)
        self._client = Client(app, use_cookies=False)

    def answer(
        self, method: str, path: str, languages: str, body: bytes, new_code: str | None = None
    ) -> str:
        """The reply's status and text. `new_code` is for a room that the request opens."""
        self._rooms.next_code = new_code
        headers = {
            "Accept-Language": languages,
            "Authorization": f"Bearer {TOKEN}",
            PAGE_HEADER: "1",
        }
        reply = self._client.open(
            API_PREFIX + path, method=method, headers=headers, data=bytes(body)
        )
        return _json({"status": reply.status_code, "text": reply.text})

    def revision(self, code: str) -> int:
        """Of the room in memory, or 0."""
        found = self._rooms.loaded.get(code)
        return found.room.revision if found else 0

    def load(self, code: str, row: str, changes: str) -> None:
        self._rooms.load(code, row, json.decode(changes))

    def forget(self, code: str) -> None:
        """Its last change could not be written."""
        self._rooms.loaded.pop(code, None)

    def deadline(self, code: str) -> float | None:
        found = self._rooms.loaded.get(code)
        return found.room.deadline if found else None

    def play_one_deadline(self, code: str) -> None:
        if found := self._rooms.loaded.get(code):
            found.play_one_deadline()

    def take_unwritten(self) -> str:
        return _json(self._rooms.store.take_unwritten())


def prepare(prebuilt_file: str) -> Engine:
    """Build all that takes time. The browser then keeps a copy of the memory for later pages."""
    _share_syllables()
    prebuilt: Prebuilt = pickle.loads(Path(prebuilt_file).read_bytes())
    TRANSLATORS.update(prebuilt.translators)
    built_in = CompiledEdition.built_in().loaded()
    compiled = CompiledEdition(prebuilt.sources).loaded() if prebuilt.sources else built_in
    vars(compiled)["homophones"] = prebuilt.homophones
    engine = Engine(compiled)
    _fill_route_caches(engine)
    _fill_bot_caches(compiled)
    gc.freeze()
    gc.enable()
    return engine


def _share_syllables() -> None:
    """pypinyin has a list for each syllable of each phrase. Sharing them frees some 15 MB."""
    shared: dict[tuple[str, ...], list[str]] = {}
    for syllables in PHRASES_DICT.values():
        syllables[:] = [shared.setdefault(tuple(one), one) for one in syllables]


def _fill_bot_caches(compiled: CompiledEdition) -> None:
    """Make each deck's bots, and let them play a round. Otherwise their first move is slow."""
    options = Options(judge="dictionary")
    for deck, level in product(compiled.decks.by_id, SKILLS):
        compiled.word_bots.level(level, replace(options, deck=deck))
    next(simulate(compiled.games_and_bots(), "word", options, ["easy", "normal", "hard"], seed=1))


def _fill_route_caches(engine: Engine) -> None:
    """Look a word up and deal a round, which is then thrown away."""

    def post(path: str, **body: object) -> Any:
        reply = json.decode(engine.answer("POST", path, TRADITIONAL, json.encode(body)))
        return json.decode(reply["text"])

    post("/look-up", texts=["麻將"])
    code = post("/rooms", name="Player", bots=["easy", "normal", "hard"])["code"]
    view = post(f"/rooms/{code}/commands", type="back")
    post(f"/rooms/{code}/actions", type="ready", prompt=view["prompt"]["id"])
    engine.forget(code)
    engine.take_unwritten()


def _json(value: object) -> str:
    return json.encode(value).decode()
