"""The characters that a tile could stand for."""

from flask import Blueprint, Response, request
from msgspec import Struct

from tiletell.errors import HttpError, Refusal
from tiletell.language.script.characters import is_chinese
from tiletell.language.script.homophones import Homophone
from tiletell.rooms.engine.editions import STANDARD_DICTIONARY
from tiletell.storage.threads import on_thread
from tiletell.web.api.openapi import documented
from tiletell.web.json_bodies import reply
from tiletell.web.services import services

blueprint = Blueprint("words", __name__)


class Homophones(Struct, frozen=True):
    character: str
    readings: tuple[str, ...]
    homophones: list[Homophone]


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
