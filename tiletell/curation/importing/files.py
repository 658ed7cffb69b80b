"""Opening a file as a workbook or as text, or saying what else it is."""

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
from tiletell.curation.importing.tables import MAX_COLUMNS, Row, check_row_count
from tiletell.errors import Refusal
from tiletell.language.script.decoding import decode

MAX_UNPACKED_MEGABYTES = 1000

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_OTHER_FILES = {
    (b"\x40\x15\x00\x00",): UnreadableFile.SOGOU_DICTIONARY,
    (b"kmahjongg-layout",): UnreadableFile.KMAHJONGG_LAYOUT,
    (b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"{\\rtf"): UnreadableFile.NOT_A_WORKBOOK,
}


def read_text(data: bytes, encoding: str | None) -> tuple[str, str]:
    """The text and its encoding. Bytes that are damaged spoil only their own line."""
    for beginnings, cause in _OTHER_FILES.items():
        if data.startswith(beginnings):
            raise Refusal(cause)
    try:
        return decode(data, encoding)
    except UnicodeError:
        cause = UnreadableFile.WRONG_ENCODING if encoding else UnreadableFile.UNKNOWN_ENCODING
        raise Refusal(cause, encoding=encoding) from None


def workbook_format(data: bytes) -> str | None:
    if data.startswith(_ZIP):
        return "ods" if b"opendocument" in data[:100] else "xlsx"
    return "xls" if data.startswith(_OLD_OFFICE) else None


def workbook_sheets(data: bytes) -> list[list[Row]]:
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
    except BaseException as error:  # Damage can make the reader panic, which is no `Exception`.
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


def _rows(sheet: CalamineSheet) -> list[Row]:
    """The reader starts at the first row, but at the first column that has a value."""
    if sheet.start is None:
        return []
    margin = [""] * min(sheet.start[1], MAX_COLUMNS)
    return [
        Row(line, [*margin, *map(_as_text, values[: MAX_COLUMNS - len(margin)])])
        for line, values in enumerate(sheet.iter_rows(), start=1)
    ]


def _as_text(value: object) -> str:
    """The reader gives every number as a float."""
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)
