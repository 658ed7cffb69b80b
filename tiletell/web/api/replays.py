"""Replays: of a room's finished round, or of a record that someone has kept."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any, Generic

from flask import Blueprint, Response, request
from msgspec import Struct, convert

from tiletell.bots.word.review import ReviewMark
from tiletell.errors import NotFound, Refusal
from tiletell.games.records import AnyRecord, RecordError, read_records
from tiletell.games.registry import GAMES
from tiletell.rooms.engine.editions import STANDARD_DICTIONARY
from tiletell.rooms.engine.judging import JudgeResult
from tiletell.rooms.engine.validation import MAX_NAME
from tiletell.rooms.engine.views import OptionsT, TableT
from tiletell.rooms.history.ledger import read_ledger, read_round
from tiletell.rooms.history.replays import MAX_ACTIONS, Frame, frames_of
from tiletell.storage.threads import on_thread
from tiletell.web.api.openapi import RECORD, PerGame, documented
from tiletell.web.api.verdict_translation import translate_result
from tiletell.web.json_bodies import query_number, reply
from tiletell.web.middleware.translation import translate, translator
from tiletell.web.services import services

MAX_FILE = 1_000_000

blueprint = Blueprint("replays", __name__)


class Replay(Struct, Generic[OptionsT, TableT]):
    """It is `round` of the `rounds` that the room or the file has.

    `hearings` has an item for each ruling, and is empty for a file. `marks` are the dictionary's
    review of the seat that `review` named, in the word game. `pinyin` reads single tiles, and
    `phrase_pinyin` the meanings in the frames and the marks. `edition` is the dictionary's that
    gave them.
    """

    game: str
    round: int
    rounds: int
    names: list[str]
    options: OptionsT
    frames: list[Frame[TableT]]
    hearings: list[JudgeResult | None]
    marks: list[ReviewMark]
    pinyin: dict[str, str]
    phrase_pinyin: dict[str, str]
    edition: int


REPLAY = PerGame.of(Replay)


@blueprint.get("/galleries/<key>/rounds/<int:number>/replay")
@documented(REPLAY, query=("review",))
def of_round(key: str, number: int) -> Response:
    """A finished round, frame by frame, from every seat."""
    room, store = services().rooms.find_by_gallery_key(key).room, services().rooms.store
    past = read_round(store, room, number)
    rulings = [ruling for ruling in read_ledger(store, room).rulings if ruling.round == number]
    hearings = [translate_result(translator(), ruling.hearing) for ruling in rulings]
    record: Any = convert(past.record, services().rooms.games[room.game].record_type)
    return _replay(record, number, room.rounds_finished, hearings, past.edition)


@blueprint.post("/replays")
@documented(REPLAY, RECORD, query=("round", "review"))
def of_file() -> Response:
    """The same for a file of records, sent as the body. Nothing is stored."""
    if (request.content_length or 0) > MAX_FILE:
        raise Refusal(RecordError.RECORD_TOO_LARGE, limit=f"{MAX_FILE:,}")
    request.max_content_length = MAX_FILE + 1
    data, games = request.get_data(), services().rooms.games
    records = on_thread(lambda: list(read_records(data, MAX_FILE, games)))
    asked = query_number("round")
    number = 1 if asked is None else asked
    if not 1 <= number <= len(records):
        raise Refusal(RecordError.FEWER_RECORDS, number=number)
    edition = services().library.live_edition(STANDARD_DICTIONARY)
    return _replay(records[number - 1], number, len(records), [], edition)


def _replay(
    record: AnyRecord,
    number: int,
    rounds: int,
    hearings: list[JudgeResult | None],
    edition: int,
) -> Response:
    compiled = services().library.compiled(edition)
    seats, reviewed = len(record.hands), query_number("review")
    if reviewed is not None and not 0 <= reviewed < seats:
        raise Refusal(NotFound.NO_SUCH_PLAYER)
    frames = on_thread(frames_of, services().rooms.games[record.game], record, seats)
    review = GAMES[record.game].review
    marks = [] if reviewed is None else [*on_thread(review, compiled, record, reviewed)]
    pinyin = compiled.pinyin(chain(*record.hands, record.wall[:MAX_ACTIONS]))
    meanings = chain(
        phrases_in(record.game, frames),
        (part.meaning for mark in marks if mark.idea for part in mark.idea.parts),
    )
    readings = pinyin, on_thread(compiled.phrase_pinyin, meanings), edition
    names, options = _names(record), record.options
    return reply(
        Replay(record.game, number, rounds, names, options, frames, hearings, marks, *readings)
    )


def phrases_in(game: str, frames: Iterable[Frame[Any]]) -> Iterator[str]:
    return (text for frame in frames for text in GAMES[game].phrases(frame.seats[0].table))


def _names(record: AnyRecord) -> list[str]:
    """A file's names are whatever its writer typed."""
    given = dict(enumerate(name.strip()[: MAX_NAME + 3] for name in record.names))
    return [
        given.get(seat) or translate("Player {number}", number=seat + 1)
        for seat in range(len(record.hands))
    ]
