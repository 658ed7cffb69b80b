"""Looking words up, and the characters that a tile could stand for."""

from typing import Annotated

from flask import Blueprint, Response, request
from msgspec import Meta, Struct

from tiletell.errors import HttpError, Refusal
from tiletell.language.look_up import Definition
from tiletell.language.script.characters import is_chinese
from tiletell.language.script.homophones import Homophone
from tiletell.rooms.engine.editions import STANDARD_DICTIONARY
from tiletell.storage.threads import on_thread
from tiletell.web.api.openapi import documented
from tiletell.web.json_bodies import read_body, reply
from tiletell.web.services import services

MAX_TEXTS = 60

blueprint = Blueprint("words", __name__)


class LookUp(Struct, frozen=True, forbid_unknown_fields=True):
    """Each text is 1 to 10 characters in either script. `extra_tiles` are added to the deck."""

    texts: Annotated[list[Annotated[str, Meta(max_length=40)]], Meta(max_length=MAX_TEXTS)]
    dictionary: str = STANDARD_DICTIONARY
    edition: int | None = None
    deck: str | None = None
    extra_tiles: Annotated[str, Meta(max_length=1000)] = ""


class Definitions(Struct, frozen=True):
    definitions: list[Definition]


class Homophones(Struct, frozen=True):
    character: str
    readings: tuple[str, ...]
    homophones: list[Homophone]


@blueprint.post("/look-up")
@documented(Definitions, LookUp)
def look_up() -> Response:
    """Pinyin, glosses and related words for each text, in order. No room is told of it."""
    asked = read_body(LookUp)
    compiled = services().library.compiled_for(asked.dictionary, asked.edition)
    return reply(
        Definitions(on_thread(compiled.look_up, asked.texts, asked.deck, asked.extra_tiles))
    )


@blueprint.get("/homophones/<character>")
@documented(Homophones, query=("edition",))
def homophones(character: str) -> Response:
    """A character's everyday readings, and the characters that sound like it, commonest first."""
    if not is_chinese(character):
        raise Refusal(HttpError.NOT_A_CHARACTER)
    edition = request.args.get("edition", type=int)
    compiled = services().library.compiled_for(STANDARD_DICTIONARY, edition)
    alike = on_thread(lambda: compiled.homophones.of(character))
    return reply(Homophones(character, compiled.readings.of(character), alike))
