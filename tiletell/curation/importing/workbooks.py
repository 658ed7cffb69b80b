"""Reading xlsx, xls and ods workbooks."""

import io
from zipfile import BadZipFile, ZipFile

from python_calamine import (
    CalamineSheet,
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from tiletell.curation.errors import UnreadableFile
from tiletell.curation.importing.csv_rows import MAX_COLUMNS, TableRow, check_row_count
from tiletell.errors import Refusal

MAX_UNPACKED_MEGABYTES = 1000

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


def workbook_format(data: bytes) -> str | None:
    if data.startswith(_ZIP):
        return "ods" if b"opendocument" in data[:100] else "xlsx"
    return "xls" if data.startswith(_OLD_OFFICE) else None


def workbook_sheets(data: bytes) -> list[list[TableRow]]:
    """The rows of each visible sheet."""
    _check_unpacked_size(data)
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets, height = [], 0
        for about in book.sheets_metadata:
            if (about.typ, about.visible) == (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible):
                sheet = book.get_sheet_by_name(about.name)
                check_row_count(height := height + sheet.height)
                sheets.append(_rows(sheet))
    except (Refusal, KeyboardInterrupt):
        raise
    except PasswordError:
        raise Refusal(UnreadableFile.LOCKED_WORKBOOK) from None
    except BaseException as error:  # A Rust panic on a damaged file is not an `Exception`.
        is_huge = "Cell limit" in str(error)
        raise Refusal(
            UnreadableFile.HUGE_SHEET if is_huge else UnreadableFile.NOT_A_WORKBOOK
        ) from None
    return sheets


def _check_unpacked_size(data: bytes) -> None:
    try:
        parts = ZipFile(io.BytesIO(data)).infolist() if data.startswith(_ZIP) else []
    except (BadZipFile, NotImplementedError, ValueError):
        raise Refusal(UnreadableFile.NOT_A_WORKBOOK) from None
    if sum(part.file_size for part in parts) > MAX_UNPACKED_MEGABYTES * 10**6:
        raise Refusal(UnreadableFile.UNPACKS_TOO_LARGE, megabytes=MAX_UNPACKED_MEGABYTES)


def _rows(sheet: CalamineSheet) -> list[TableRow]:
    """calamine omits empty leading columns, so they are added back to keep column numbers."""
    if sheet.start is None:
        return []
    margin = [""] * min(sheet.start[1], MAX_COLUMNS)
    return [
        TableRow(line, [*margin, *map(_as_text, values[: MAX_COLUMNS - len(margin)])])
        for line, values in enumerate(sheet.iter_rows(), start=1)
    ]


def _as_text(value: object) -> str:
    """calamine returns every number as a float."""
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)
