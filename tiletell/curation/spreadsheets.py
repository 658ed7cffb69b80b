"""Writing CSV and xlsx files that open correctly in Excel, with no cell run as a formula."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from datetime import datetime
from string import ascii_uppercase
from typing import IO, Literal, NamedTuple, Protocol

Format = Literal["csv", "xlsx"]
Cell = str | int | datetime
"""A time is in UTC, and has no zone of its own: a spreadsheet cannot hold one."""

MEDIA_TYPES: dict[Format, str] = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}

_TIME_FORMAT = 'yyyy-mm-dd hh:mm:ss "UTC"'
_TIME_WIDTH = 24
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*+"
# What Excel would run, or would turn into a number, a date or a truth value.
_CONVERTED_BY_EXCEL = re.compile(
    r"\s*[-=+@＝＋－＠'#]|[\t\r\n]|(true|false)$"
    rf"|(?=.*\d)(?:[\W\d年月日时分秒]|{_MONTH}|[ap]m?|e)++$",
    re.IGNORECASE,
)


class Sheet(NamedTuple):
    title: str
    widths: Sequence[int]
    """Of the first columns, in characters."""
    rows: Iterable[Sequence[Cell]]


def strip_apostrophe(text: str) -> str:
    return text.removeprefix("'")


def write_table(rows: Iterable[Sequence[Cell]], kind: Format) -> bytes:
    file = io.BytesIO()
    writer = table_writer(file, kind)
    writer.add(rows)
    writer.finish()
    return file.getvalue()


def write_workbook(sheets: Iterable[Sheet]) -> bytes:
    file = io.BytesIO()
    writer = _WorkbookWriter(file)
    for title, widths, rows in sheets:
        writer.start_sheet(title, widths)
        writer.add(rows)
    writer.finish()
    return file.getvalue()


class TableWriter(Protocol):
    """Writes a table in parts, and keeps none of its rows in memory."""

    def add(self, rows: Iterable[Sequence[Cell]]) -> None: ...

    def finish(self) -> None:
        """The file stays open."""


def table_writer(file: IO[bytes], kind: Format) -> TableWriter:
    if kind == "csv":
        return _CsvWriter(file)
    writer = _WorkbookWriter(file)
    writer.start_sheet("Sheet", [_TIME_WIDTH])
    return writer


class _CsvWriter:
    def __init__(self, file: IO[bytes]) -> None:
        # Excel needs the BOM to detect UTF-8.
        self._text = io.TextIOWrapper(file, encoding="utf-8-sig", newline="")

    def add(self, rows: Iterable[Sequence[Cell]]) -> None:
        """CSV has no types, so text that Excel would convert gets a leading apostrophe."""
        csv.writer(self._text).writerows(
            [f"'{cell}" if _needs_escape(cell) else cell for cell in _printable(row)]
            for row in rows
        )

    def finish(self) -> None:
        self._text.detach()


class _WorkbookWriter:
    def __init__(self, file: IO[bytes]) -> None:
        from openpyxl import Workbook  # A top-level import would add 0.2 s to start-up.

        self._file = file
        self._workbook = Workbook(write_only=True)

    def start_sheet(self, title: str, widths: Sequence[int]) -> None:
        self._sheet = self._workbook.create_sheet(title)
        for letter, width in zip(ascii_uppercase, widths, strict=False):
            self._sheet.column_dimensions[letter].width = width

    def add(self, rows: Iterable[Sequence[Cell]]) -> None:
        from openpyxl.cell import WriteOnlyCell

        def typed(value: Cell) -> object:
            if not (isinstance(value, datetime) or _needs_escape(value)):
                return value
            cell = WriteOnlyCell(self._sheet, value)
            if isinstance(value, datetime):
                cell.number_format = _TIME_FORMAT
            else:
                cell.data_type, cell.number_format, cell.quotePrefix = "s", "@", True
            return cell

        for row in rows:
            self._sheet.append([typed(value) for value in _printable(row)])

    def finish(self) -> None:
        self._workbook.save(self._file)


def _printable(row: Sequence[Cell]) -> list[Cell]:
    return [_NOT_IN_XML.sub("", cell) if isinstance(cell, str) else cell for cell in row]


def _needs_escape(cell: Cell) -> bool:
    return isinstance(cell, str) and _CONVERTED_BY_EXCEL.match(cell) is not None
