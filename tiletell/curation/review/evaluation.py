"""Reading phrases labelled as sense or nonsense, and measuring a judge on them."""

import re
import statistics
import time
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from msgspec import DecodeError, Struct, json

from tiletell.curation.errors import UnreadableFile
from tiletell.curation.importing import csv_rows, text_formats, workbooks
from tiletell.curation.importing.csv_rows import TableRow
from tiletell.errors import Refusal
from tiletell.games.word.actions import MAX_NOTE
from tiletell.judges.errors import NoVerdict
from tiletell.judges.verdict import Verdict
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


class LabelledPhrase(NamedTuple):
    line: int
    tiles: str
    makes_sense: bool
    meaning: str | None = None
    note: str = ""


def read_labelled(data: bytes) -> list[LabelledPhrase]:
    """Reads a table, with or without headings, or JSON lines. One bad line refuses the file."""
    if len(data) > MAX_MEGABYTES * 10**6:
        raise Refusal(UnreadableFile.FILE_TOO_LARGE, megabytes=MAX_MEGABYTES)
    if workbooks.workbook_format(data):
        found = [one for sheet in workbooks.workbook_sheets(data) for one in _from_rows(sheet)]
    else:
        found = list(_from_text(text_formats.read_text(data, None)[0]))
    if not found:
        raise Refusal(UnreadableFile.NO_LABELS)
    return found


def _from_text(text: str) -> Iterator[LabelledPhrase]:
    lines = ["" if line.lstrip().startswith("#") else line for line in csv_rows.split_lines(text)]
    numbered = [(number, line) for number, line in enumerate(lines, start=1) if line.strip()]
    if numbered and numbered[0][1].lstrip().startswith("{"):
        return (_from_json(*each) for each in numbered)
    if separator := csv_rows.find_separator(lines):
        return _from_rows(csv_rows.delimited_rows(lines, separator))
    return _from_rows(
        [TableRow(number, re.split(r"[\s,;，；]+", line)) for number, line in numbered]
    )


def _from_json(number: int, line: str) -> LabelledPhrase:
    try:
        fields = json.decode(line, type=dict[str, Any])
    except (DecodeError, RecursionError):
        raise Refusal(UnreadableFile.BAD_LABEL, line=number) from None
    cells = ["" if value is None else str(value) for value in fields.values()]
    return _with_headings(TableRow(number, cells), [_HEADINGS.get(name) for name in fields])


def _from_rows(rows: Sequence[TableRow]) -> Iterator[LabelledPhrase]:
    rows = [row for row in rows if any(map(_normalize, row.cells))]
    for place, row in enumerate(rows[: csv_rows.SAMPLE_ROWS]):
        headings = [_HEADINGS.get(_normalize(cell)) for cell in row.cells]
        if "tiles" in headings and "label" in headings:
            return (_with_headings(row, headings) for row in rows[place + 1 :])
    return map(_without_headings, rows)


def _with_headings(row: TableRow, headings: Sequence[str | None]) -> LabelledPhrase:
    fields = dict(zip(headings, row.cells, strict=False))
    tiles, meaning, note = (fields.get(name, "").strip() for name in ("tiles", "meaning", "note"))
    label = _LABELS.get(_normalize(fields.get("label", "")))
    if label is None or not tiles or DAMAGED in tiles + meaning:
        raise Refusal(UnreadableFile.BAD_LABEL, line=row.line)
    if len(note) > MAX_NOTE:
        raise Refusal(UnreadableFile.LONG_NOTE, line=row.line, most=MAX_NOTE)
    return LabelledPhrase(row.line, tiles, label, meaning or None, note)


def _without_headings(row: TableRow) -> LabelledPhrase:
    """The label is the cell after the phrase or, if there is none, the cell before it."""
    cells = [cell for cell in row.cells if _normalize(cell)]
    texts = (n for n, cell in enumerate(cells) if _normalize(cell) not in _LABELS)
    place = next((n for n in texts if any(map(is_chinese, cells[n]))), None)
    if place is None or len(cells) < 2:
        raise Refusal(UnreadableFile.BAD_LABEL, line=row.line)
    label = cells[place + 1] if place + 1 < len(cells) else cells[place - 1]
    return _with_headings(TableRow(row.line, (cells[place], label)), ("tiles", "label"))


def _normalize(cell: str) -> str:
    visible = (each for each in cell if unicodedata.category(each)[0] not in "CZ")
    return unicodedata.normalize("NFKC", "".join(visible)).lower()


JudgeCall = Callable[[str, str | None, str], Verdict]

OUTAGES_IN_A_ROW = 3


class GradeCounts(Struct, frozen=True):
    accepted: int = 0
    unsure: int = 0
    rejected: int = 0
    unanswered: int = 0


class Mistake(Struct, frozen=True):
    line: int
    meaning: str
    accepted: bool
    reason: str


class Evaluation(Struct, frozen=True):
    """`accuracy` is over all phrases: an unsure or unanswered phrase counts as not right."""

    judge: str
    model: str | None
    phrases: int
    right: int
    accuracy: float
    sense: GradeCounts
    nonsense: GradeCounts
    median_seconds: float
    slowest_seconds: float
    mistakes: list[Mistake]


def measure(judge: str, rule: JudgeCall, phrases: Iterable[LabelledPhrase]) -> Evaluation:
    """Raises NoVerdict if the judge fails `OUTAGES_IN_A_ROW` times in a row, or never answers."""
    counts = {True: Counter[str](), False: Counter[str]()}
    seconds, mistakes, model = [], [], None
    outages: list[NoVerdict] = []
    for phrase in phrases:
        began = time.perf_counter()
        try:
            verdict = rule(phrase.tiles, phrase.meaning, phrase.note)
        except NoVerdict as outage:
            counts[phrase.makes_sense]["unanswered"] += 1
            outages.append(outage)
            if len(outages) == OUTAGES_IN_A_ROW:
                raise
            continue
        seconds.append(time.perf_counter() - began)
        outages, model = [], verdict.model or model
        counts[phrase.makes_sense]["accepted" if verdict.accepted else verdict.grade] += 1
        if verdict.grade != "unsure" and verdict.accepted != phrase.makes_sense:
            reason = verdict.reason.message
            mistakes.append(Mistake(phrase.line, verdict.meaning, verdict.accepted, reason))
    if not seconds:
        raise outages[-1]
    total = counts[True].total() + counts[False].total()
    right = counts[True]["accepted"] + counts[False]["rejected"]
    sense, nonsense = GradeCounts(**counts[True]), GradeCounts(**counts[False])
    speed = statistics.median(seconds), max(seconds)
    return Evaluation(judge, model, total, right, right / total, sense, nonsense, *speed, mistakes)
