"""Reading records from files, however an editor or a shell has saved them."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import ValidationError, convert

from tiletell.errors import Cause, Refusal
from tiletell.games.protocol import AnyGame
from tiletell.games.records import AnyRecord
from tiletell.language.script.decoding import decode

FORMAT = 1


class RecordError(Cause):
    RECORD_TOO_LARGE = "The file is over the limit of {limit} bytes."
    RECORD_ENCODING = "The file is not text, or some of its characters are damaged."
    RECORD_NOT_JSON = (
        "This is not a record, or it is cut short: line {line}, column {column} is not JSON."
    )
    NO_RECORD = "The file holds no record."
    FEWER_RECORDS = "The file has no round {number}."
    NEWER_RECORD = "Record {number} is in format {format}, which needs a newer Tile & Tell."
    MALFORMED_RECORD = "Record {number} is damaged: {problem}"


def read_records(data: bytes, limit: int, games: Mapping[str, AnyGame]) -> Iterator[AnyRecord]:
    """A record may be wrapped as `{"record": …}`."""
    for number, item in enumerate(read_items(data, limit), start=1):
        yield _record(number, item.get("record", item) if isinstance(item, dict) else item, games)


def read_items(data: bytes, limit: int) -> list[Any]:
    """One JSON value, a list of them, or one a line."""
    if len(data) > limit:
        raise Refusal(RecordError.RECORD_TOO_LARGE, limit=f"{limit:,}")
    try:
        text, _ = decode(data, errors="strict")
    except UnicodeError:
        raise Refusal(RecordError.RECORD_ENCODING) from None
    items = [
        item
        for value in _json_values(text)
        for item in (value if isinstance(value, list) else [value])
    ]
    if not items:
        raise Refusal(RecordError.NO_RECORD)
    return items


def _record(number: int, item: Any, games: Mapping[str, AnyGame]) -> Any:
    fields = item if isinstance(item, dict) else {}
    written = fields.get("format")
    if isinstance(written, int) and written > FORMAT:
        raise Refusal(RecordError.NEWER_RECORD, number=number, format=written)
    try:
        # JSON can hold a lone surrogate, which cannot be encoded for output.
        json.dumps(item, ensure_ascii=False).encode()
        # If it names no known game, the first game's type says what is wrong with it.
        game = games.get(str(fields.get("game"))) or next(iter(games.values()))
        return convert(item, game.record_type)
    except (ValidationError, UnicodeError, RecursionError) as error:
        raise Refusal(RecordError.MALFORMED_RECORD, number=number, problem=error) from None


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
            raise Refusal(RecordError.RECORD_NOT_JSON, line=at.lineno, column=at.colno) from None
        yield value
