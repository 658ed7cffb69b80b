"""Routes about the language rather than about a room."""

from flask import Blueprint, Response
from msgspec import Struct

from tiletell.language.characters import is_chinese
from tiletell.language.homophones import Homophone
from tiletell.refusals import Refusal
from tiletell.web.bodies import reply
from tiletell.web.errors import Trouble
from tiletell.web.services import services

blueprint = Blueprint("words", __name__)


class Homophones(Struct, frozen=True):
    character: str
    readings: tuple[str, ...]
    homophones: list[Homophone]


@blueprint.get("/homophones/<character>")
def homophones(character: str) -> Response:
    """A character's everyday readings, and the characters that sound like it, commonest first."""
    if not is_chinese(character):
        raise Refusal(Trouble.NOT_A_CHARACTER)
    readings = services().catalogue.readings.of(character)
    return reply(Homophones(character, readings, services().homophones.get().of(character)))
