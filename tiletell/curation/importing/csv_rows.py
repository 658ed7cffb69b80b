"""Splitting CSV and TSV text into numbered rows, and the size limits for every table."""

import csv
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from tiletell.curation.errors import UnreadableFile
from tiletell.errors import Refusal

MAX_MEGABYTES = 200
MAX_ROWS = 2_000_000
MAX_LINE_LENGTH = 1_000_000
"""Also of a workbook's row. It keeps each regex call short, and no other thread runs during one."""
MAX_COLUMNS = 64
"""The columns that are searched for the word column."""
SAMPLE_ROWS = 200

_SEPARATORS = "\t,;|，；"

csv.field_size_limit(MAX_LINE_LENGTH)


class TableRow(NamedTuple):
    line: int
    cells: Sequence[str]


def check_row_count(count: int) -> None:
    if count > MAX_ROWS:
        raise Refusal(UnreadableFile.TOO_MANY_ROWS, rows=f"{MAX_ROWS:,}")


def check_length(line: int, length: int) -> None:
    if length > MAX_LINE_LENGTH:
        raise Refusal(UnreadableFile.LONG_LINE, line=line, most=f"{MAX_LINE_LENGTH:,}")


def split_lines(text: str) -> list[str]:
    """Only at CR and LF, so that line numbers are those that an editor shows."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    check_row_count(text.count("\n"))
    lines = text.split("\n")
    for number, line in enumerate(lines, start=1):
        check_length(number, len(line))
    return lines


def find_separator(lines: Sequence[str]) -> str | None:
    """The separator that gives the most rows the same number of cells, if most rows have it."""
    sample = list(islice(filter(str.strip, lines), SAMPLE_ROWS))
    best, most_rows = None, len(sample) / 2
    for separator in _SEPARATORS:
        widths = [len(row.cells) for row in _rows(sample, separator)]
        wide = Counter(width for width in widths if width > 1)
        rows = wide.total() if separator == "\t" else max(wide.values(), default=0)
        if wide and (share := rows * len(sample) / len(widths)) > most_rows - (best is None) / 2:
            best, most_rows = separator, share + (separator == "\t") * len(sample)
    return best


def delimited_rows(lines: Sequence[str], separator: str) -> list[TableRow]:
    try:
        return list(_rows(lines, separator, strict=True))
    except csv.Error:
        # Parse each line alone, or an unclosed quote would put all later lines in one cell.
        return [
            TableRow(line, _parse_one_line(text, separator))
            for line, text in enumerate(lines, start=1)
        ]


def _parse_one_line(text: str, separator: str) -> Sequence[str]:
    try:
        return next(csv.reader([text], delimiter=separator, skipinitialspace=True, strict=True), [])
    except csv.Error:
        return text.split(separator)


def _rows(lines: Sequence[str], separator: str, strict: bool = False) -> Iterator[TableRow]:
    # An unclosed quote can make the whole sample one cell, which must fit csv's size limit.
    limit = None if strict else MAX_LINE_LENGTH // SAMPLE_ROWS - 1
    ended = (f"{line[:limit]}\n" for line in lines)
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=strict)
    line = 1
    for cells in reader:
        yield TableRow(line, cells)
        line = reader.line_num + 1
