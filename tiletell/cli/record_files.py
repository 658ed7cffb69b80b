"""Reading records from files, however an editor or a shell has saved them."""

import json
from collections.abc import Iterator

from msgspec import ValidationError, convert

from tiletell.games.word.record import Record

MAX_BYTES = 100_000_000


class UnreadableRecords(Exception):
    pass


def read_records(data: bytes) -> Iterator[Record]:
    """One record, a list of them, or one a line. A record may be wrapped as `{"record": …}`."""
    if len(data) > MAX_BYTES:
        raise UnreadableRecords(f"the file is over the limit of {MAX_BYTES:,} bytes")
    items = [
        item
        for value in _json_values(_decode(data))
        for item in (value if isinstance(value, list) else [value])
    ]
    if not items:
        raise UnreadableRecords("the file holds no record")
    for number, item in enumerate(items, start=1):
        try:
            yield convert(item.get("record", item) if isinstance(item, dict) else item, Record)
        except ValidationError as error:
            raise UnreadableRecords(f"record {number}: {error}") from None


def _decode(data: bytes) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise UnreadableRecords("the file is not UTF-8 or UTF-16; save it as UTF-8") from None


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
            raise UnreadableRecords(f"the file is not JSON: {error}") from None
        yield value
