"""Writing tables that open properly in Excel, where no cell can run as a formula."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from typing import Literal

Format = Literal["csv", "xlsx"]
Cell = str | int

MEDIA_TYPES: dict[Format, str] = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}

_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]")
# What Excel would run, or would turn into a number, a date or a truth value.
_NOT_LEFT_ALONE = re.compile(
    r"\s*[-=+@＝＋－＠'#]|[\t\r\n]|.{0,12}\d.{0,12}$|(true|false)$", re.IGNORECASE
)


def guard(cell: Cell) -> Cell:
    if isinstance(cell, int):
        return cell
    text = _NOT_IN_XML.sub("", cell)
    return f"'{text}" if _NOT_LEFT_ALONE.match(text) else text


def unguard(text: str) -> str:
    return text.removeprefix("'")


def write_table(rows: Iterable[Sequence[Cell]], kind: Format) -> bytes:
    guarded = ([guard(cell) for cell in row] for row in rows)
    if kind == "csv":
        text = io.StringIO(newline="")
        csv.writer(text).writerows(guarded)
        return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel guesses wrong.
    from openpyxl import Workbook  # At start-up it would cost 0.2 s.

    workbook = Workbook(write_only=True)
    sheet = workbook.create_sheet()
    for row in guarded:
        sheet.append(row)
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()
