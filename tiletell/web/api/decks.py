"""The decks that a room can choose from."""

from flask import Blueprint, Response, request
from msgspec import Struct

from tiletell.language.lexicon.decks import Sample
from tiletell.rooms.engine.editions import STANDARD_DICTIONARY
from tiletell.web.api.openapi import documented
from tiletell.web.json_bodies import reply
from tiletell.web.middleware.translation import language, translator
from tiletell.web.services import services
from tiletell.wiring import CompiledEdition

blueprint = Blueprint("decks", __name__)


class DeckPreview(Struct):
    """`name` is in the caller's language, and `tiles` is a count."""

    id: str
    name: str
    tiles: int
    samples: tuple[Sample, ...]


class DeckList(Struct):
    decks: list[DeckPreview]


@blueprint.get("/decks")
@documented(DeckList, query=("dictionary",))
def decks() -> Response:
    """A dictionary's decks, with sample lines. The first is its own tiles."""
    compiled = services().library.compiled_for(request.args.get("dictionary", STANDARD_DICTIONARY))
    return reply(deck_list(compiled))


def deck_list(compiled: CompiledEdition) -> DeckList:
    previews = [
        DeckPreview(
            deck.id,
            translator().write(deck.chinese) if language() == "zh" else deck.english,
            sum(deck.tile_set.values()),
            deck.samples,
        )
        for deck in compiled.decks.by_id.values()
    ]
    return DeckList(previews)
