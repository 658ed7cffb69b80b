"""Reading a file of phrases, each labelled as sense or nonsense."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from msgspec import DecodeError, json

from tiletell.curation.errors import UnreadableFile
from tiletell.curation.importing import files, tables
from tiletell.curation.importing.tables import Row
from tiletell.errors import Refusal
from tiletell.games.word.actions import MAX_NOTE
from tiletell.language.script.characters import is_chinese
from tiletell.language.script.decoding import DAMAGED

MAX_MEGABYTES = 20

_SENSE = "1 1.0 yes y true good accepted accept natural plausible 是 对 通 准"
_NONSENSE = "0 0.0 no n false bad rejected reject 否 错 不通 驳"
_LABELS = dict.fromkeys(_SENSE.split(), True) | dict.fromkeys(_NONSENSE.split(), False)
_HEADINGS = {
    **dict.fromkeys(("tiles", "text", "phrase", "sentence", "短语", "句子"), "tiles"),
    **dict.fromkeys(("label", "accepted", "verdict", "expected", "标签", "结果"), "label"),
    **dict.fromkeys(("meaning", "意思"), "meaning"),
    **dict.fromkeys(("note", "explanation", "解释"), "note"),
}


class Labelled(NamedTuple):
    line: int
    tiles: str
    makes_sense: bool
    meaning: str | None = None
    note: str = ""


def read_labelled(data: bytes) -> list[Labelled]:
    """A table, with or without headings, or JSON lines. A line that is unclear refuses the file."""
    if len(data) > MAX_MEGABYTES * 10**6:
        raise Refusal(UnreadableFile.FILE_TOO_LARGE, megabytes=MAX_MEGABYTES)
    if files.workbook_format(data):
        found = [one for sheet in files.workbook_sheets(data) for one in _from_rows(sheet)]
    else:
        found = list(_from_text(files.read_text(data, None)[0]))
    if not found:
        raise Refusal(UnreadableFile.NO_LABELS)
    return found


def _from_text(text: str) -> Iterator[Labelled]:
    lines = ["" if line.lstrip().startswith("#") else line for line in tables.split_lines(text)]
    numbered = [(number, line) for number, line in enumerate(lines, start=1) if line.strip()]
    if numbered and numbered[0][1].lstrip().startswith("{"):
        return (_from_json(*each) for each in numbered)
    if separator := tables.find_separator(lines):
        return _from_rows(tables.delimited_rows(lines, separator))
    return _from_rows([Row(number, re.split(r"[\s,;，；]+", line)) for number, line in numbered])


def _from_json(number: int, line: str) -> Labelled:
    try:
        fields = json.decode(line, type=dict[str, Any])
    except (DecodeError, RecursionError):
        raise Refusal(UnreadableFile.BAD_LABEL, line=number) from None
    cells = ["" if value is None else str(value) for value in fields.values()]
    return _named(Row(number, cells), [_HEADINGS.get(name) for name in fields])


def _from_rows(rows: Sequence[Row]) -> Iterator[Labelled]:
    rows = [row for row in rows if any(map(_plain, row.cells))]
    for place, row in enumerate(rows[: tables.SAMPLE_ROWS]):
        headings = [_HEADINGS.get(_plain(cell)) for cell in row.cells]
        if "tiles" in headings and "label" in headings:
            return (_named(row, headings) for row in rows[place + 1 :])
    return map(_unnamed, rows)


def _named(row: Row, headings: Sequence[str | None]) -> Labelled:
    fields = dict(zip(headings, row.cells, strict=False))
    tiles, meaning, note = (fields.get(name, "").strip() for name in ("tiles", "meaning", "note"))
    label = _LABELS.get(_plain(fields.get("label", "")))
    if label is None or not tiles or DAMAGED in tiles + meaning:
        raise Refusal(UnreadableFile.BAD_LABEL, line=row.line)
    if len(note) > MAX_NOTE:
        raise Refusal(UnreadableFile.LONG_NOTE, line=row.line, most=MAX_NOTE)
    return Labelled(row.line, tiles, label, meaning or None, note)


def _unnamed(row: Row) -> Labelled:
    """The label follows the phrase or, failing that, comes before it."""
    cells = [cell for cell in row.cells if _plain(cell)]
    texts = (n for n, cell in enumerate(cells) if _plain(cell) not in _LABELS)
    place = next((n for n in texts if any(map(is_chinese, cells[n]))), None)
    if place is None or len(cells) < 2:
        raise Refusal(UnreadableFile.BAD_LABEL, line=row.line)
    label = cells[place + 1] if place + 1 < len(cells) else cells[place - 1]
    return _named(Row(row.line, (cells[place], label)), ("tiles", "label"))


def _plain(cell: str) -> str:
    visible = (each for each in cell if unicodedata.category(each)[0] not in "CZ")
    return unicodedata.normalize("NFKC", "".join(visible)).lower()
