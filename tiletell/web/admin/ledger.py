"""The ledger of every room: searching it, and exporting what was found."""

from contextlib import suppress
from datetime import UTC, datetime

from flask import Blueprint, request
from werkzeug.wrappers import Response

from tiletell.curation.spreadsheets import Cell, Format
from tiletell.errors import Refusal
from tiletell.language.script.characters import simplify, strip_punctuation
from tiletell.language.script.traditional import traditional_phrase
from tiletell.rooms.history.ledger import read_judge_result, ruled_by
from tiletell.rooms.runtime.credentials import read_room_code
from tiletell.storage.curation import ClosedRuling, RulingFilter
from tiletell.storage.threads import on_thread
from tiletell.web.admin.forms import PAGE_SIZE, Page, download_table, one_of, page_number, show
from tiletell.web.api.verdict_translation import translate_result
from tiletell.web.middleware.translation import translator
from tiletell.web.services import services

MAX_ROWS_EXPORTED = 1_000_000
LONGEST_SEARCH = 200
_COLUMNS = ("room", "round", "kind", "tiles", "meaning", "note", "yeses", "noes")
_HEADER = ("time", *_COLUMNS, "verdict", "judge", "model", "reason", "milliseconds")

blueprint = Blueprint("ledger", __name__)


@blueprint.get("/ledger")
def search() -> Response:
    offset = (page_number() - 1) * PAGE_SIZE
    rows = services().library.store.rulings(_requested_filter(), PAGE_SIZE + 1, offset)
    judged = [(row, translate_result(translator(), read_judge_result(row.hearing))) for row in rows]
    return show("ledger", page=Page(judged[:PAGE_SIZE], page_number(), len(rows) > PAGE_SIZE))


@blueprint.get("/ledger.<kind>")
def export(kind: str) -> Response:
    chosen: Format = one_of(Format, kind)
    batches = services().library.store.ruling_batches(_requested_filter(), MAX_ROWS_EXPORTED)
    rows = (map(_row, batch) for batch in batches)
    return download_table(_HEADER, rows, "tiletell-ledger", chosen)


def _requested_filter() -> RulingFilter:
    """Tiles are stored simplified and without punctuation. Notes are stored as typed."""
    typed, room = request.args.get("q", "").strip()[:LONGEST_SEARCH], None
    simple = simplify(typed)
    texts = {
        typed,
        simple,
        simplify(strip_punctuation(typed)),
        on_thread(traditional_phrase, simple),
    } - {""}
    with suppress(Refusal):
        room = read_room_code(typed)
    accepted = {"accepted": True, "rejected": False}.get(request.args.get("verdict", ""))
    return RulingFilter(texts, room, accepted)


def _row(ruling: ClosedRuling) -> list[Cell]:
    time = datetime.fromtimestamp(int(ruling.at), UTC).replace(tzinfo=None)
    verdict = "accepted" if ruling.accepted else "rejected"
    if ruling.self_approved:
        verdict = "self-approved"
    result = read_judge_result(ruling.hearing)
    judged: list[Cell] = ["", "", ""]
    if result:
        judged = [result.model or "", result.reason.message, round(result.seconds * 1000)]
    judge = ruled_by(result, ruling.self_approved)
    return [time, *(getattr(ruling, name) for name in _COLUMNS), verdict, judge, *judged]
