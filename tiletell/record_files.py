"""Reading records from files, however an editor or a shell has saved them."""

import json
from collections.abc import Iterator
from typing import Any

from msgspec import ValidationError, convert

from tiletell.decoding import decode
from tiletell.games.classic.record import Record as ClassicRecord
from tiletell.games.word.record import Record as WordRecord
from tiletell.refusals import Cause, Refusal

FORMAT = 1

Record = WordRecord | ClassicRecord


class Damage(Cause):
    RECORD_TOO_LARGE = "The file is over the limit of {limit} bytes."
    RECORD_ENCODING = "The file is not text, or some of its characters are damaged."
    RECORD_NOT_JSON = (
        "This is not a record, or it is cut short: line {line}, column {column} is not JSON."
    )
    NO_RECORD = "The file holds no record."
    FEWER_RECORDS = "The file has no round {number}."
    NEWER_RECORD = "Record {number} is in format {format}, which needs a newer Tile & Tell."
    MALFORMED_RECORD = "Record {number} is damaged: {problem}"


def read_records(data: bytes, limit: int) -> Iterator[Record]:
    """A record may be wrapped as `{"record": …}`."""
    for number, item in enumerate(read_items(data, limit), start=1):
        yield _record(number, item.get("record", item) if isinstance(item, dict) else item)


def read_items(data: bytes, limit: int) -> list[Any]:
    """One JSON value, a list of them, or one a line."""
    if len(data) > limit:
        raise Refusal(Damage.RECORD_TOO_LARGE, limit=f"{limit:,}")
    try:
        text, _ = decode(data, errors="strict")
    except UnicodeError:
        raise Refusal(Damage.RECORD_ENCODING) from None
    items = [
        item
        for value in _json_values(text)
        for item in (value if isinstance(value, list) else [value])
    ]
    if not items:
        raise Refusal(Damage.NO_RECORD)
    return items


def _record(number: int, item: Any) -> Record:
    written = item.get("format") if isinstance(item, dict) else None
    if isinstance(written, int) and written > FORMAT:
        raise Refusal(Damage.NEWER_RECORD, number=number, format=written)
    try:
        # JSON can spell half a character, which could never be shown.
        json.dumps(item, ensure_ascii=False).encode()
        if isinstance(item, dict) and item.get("game") == "classic":
            return convert(item, ClassicRecord)
        return convert(item, WordRecord)
    except (ValidationError, UnicodeError, RecursionError) as error:
        raise Refusal(Damage.MALFORMED_RECORD, number=number, problem=error) from None


def _json_values(text: str) -> Iterator[object]:
    decoder = json.JSONDecoder()
    position = 0
    while position < len(text):
        if text[position].isspace():
            position += 1
            continue
        try:
            value, position = decoder.raw_decode(text, position)
        except (ValueError, RecursionError) as error:
            at = error if isinstance(error, json.JSONDecodeError) else None
            at = at or json.JSONDecodeError("", text, position)
            raise Refusal(Damage.RECORD_NOT_JSON, line=at.lineno, column=at.colno) from None
        yield value
