"""Routes of the daily hand. It uses the built-in dictionary, so that no publishing changes it."""

from typing import Annotated

from flask import Blueprint, Response
from msgspec import Meta, Struct
from msgspec.structs import replace

from tiletell.bots.word.puzzles import Marking, Puzzle
from tiletell.games.word.actions import Text
from tiletell.storage.threads import on_thread
from tiletell.web.api.openapi import documented
from tiletell.web.api.verdict_translation import verdict_in
from tiletell.web.json_bodies import read_body, reply
from tiletell.web.middleware.languages import wording
from tiletell.wiring import CompiledEdition

blueprint = Blueprint("puzzles", __name__)


class PuzzleAnswer(Struct):
    phrases: Annotated[list[Text], Meta(max_length=10)]


@blueprint.get("/puzzles/<name>")
@documented(Puzzle)
def puzzle(name: str) -> Response:
    """The ten tiles of a date, like 2027-01-31, or of any number."""
    return reply(on_thread(CompiledEdition.built_in().puzzles.named, name))


@blueprint.post("/puzzles/<name>/answers")
@documented(Marking, PuzzleAnswer)
def answer(name: str) -> Response:
    """Mark a split of a puzzle's tiles. Nothing is stored."""
    marking = on_thread(
        CompiledEdition.built_in().puzzles.mark, name, read_body(PuzzleAnswer).phrases
    )
    return reply(replace(marking, verdicts=[verdict_in(wording(), v) for v in marking.verdicts]))
