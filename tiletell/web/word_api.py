"""Routes about the language rather than about a room."""

from flask import Blueprint, Response, request
from msgspec import Struct

from tiletell.catalogue import Catalogue
from tiletell.games.word.actions import Note
from tiletell.language.characters import is_chinese
from tiletell.language.homophones import Homophone
from tiletell.refusals import Refusal
from tiletell.rooms.machines import on_thread
from tiletell.rooms.room import STANDARD_DICTIONARY
from tiletell.web.bodies import read_body, reply
from tiletell.web.errors import Trouble
from tiletell.web.languages import page_messages
from tiletell.web.reasons import verdict_in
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
    catalogue = _catalogue(STANDARD_DICTIONARY, request.args.get("edition", type=int))
    alike = on_thread(lambda: catalogue.homophones.of(character))
    return reply(Homophones(character, catalogue.readings.of(character), alike))


class Question(Struct):
    """`meaning` is what the tiles stand for, if they are homophones.

    The dictionary's live edition judges, unless `edition` names one from a room's view.
    """

    tiles: str
    meaning: str | None = None
    note: Note | None = None
    judge: str = "dictionary"
    dictionary: str = STANDARD_DICTIONARY
    edition: int | None = None


@blueprint.post("/judge")
def judge() -> Response:
    """Judge a phrase. Text that is not 3 to 10 Chinese characters is rejected, not refused."""
    question = read_body(Question)
    chosen = _catalogue(question.dictionary, question.edition).judges.get(question.judge)
    if chosen is None:
        raise Refusal(Trouble.NO_SUCH_JUDGE, judge=question.judge[:20])
    verdict = on_thread(chosen.judge, question.tiles, question.meaning, question.note or "")
    return reply(verdict_in(page_messages(), verdict))


def _catalogue(dictionary: str, edition: int | None) -> Catalogue:
    library = services().library
    return library.catalogue(library.live_edition(dictionary) if edition is None else edition)
