"""Routes of the daily hand. It uses the built-in dictionary, so that no publishing changes it."""

from typing import Annotated

from flask import Blueprint, Response
from msgspec import Meta, Struct
from msgspec.structs import replace

from tiletell.bots.word.puzzles import Puzzle, PuzzleResult
from tiletell.games.word.actions import ShortText
from tiletell.storage.threads import on_thread
from tiletell.web.api.openapi import documented
from tiletell.web.api.verdict_translation import translate_verdict
from tiletell.web.json_bodies import read_body, reply
from tiletell.web.middleware.translation import translator
from tiletell.wiring import CompiledEdition

blueprint = Blueprint("puzzles", __name__)


class PuzzleAnswer(Struct):
    phrases: Annotated[list[ShortText], Meta(max_length=10)]


@blueprint.get("/puzzles/<name>")
@documented(Puzzle)
def puzzle(name: str) -> Response:
    """The ten tiles of a date, like 2027-01-31, or of any number."""
    return reply(on_thread(CompiledEdition.built_in().puzzles.named, name))


@blueprint.post("/puzzles/<name>/answers")
@documented(PuzzleResult, PuzzleAnswer)
def answer(name: str) -> Response:
    """Mark a split of a puzzle's tiles. Nothing is stored."""
    phrases = read_body(PuzzleAnswer).phrases
    result = on_thread(CompiledEdition.built_in().puzzles.check, name, phrases)
    verdicts = [translate_verdict(translator(), verdict) for verdict in result.verdicts]
    return reply(replace(result, verdicts=verdicts))
