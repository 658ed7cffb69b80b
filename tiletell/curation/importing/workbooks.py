"""Reading xlsx, xls and ods workbooks, within limits that grow with the file's size."""

import io
import subprocess
import sys
from collections import defaultdict
from zipfile import BadZipFile, ZipFile

from msgspec import json

from tiletell.curation.errors import UnreadableFile
from tiletell.curation.importing import workbook_process
from tiletell.curation.importing.csv_rows import TableRow, check_length, check_row_count
from tiletell.curation.importing.workbook_process import Failure, SheetRow
from tiletell.errors import Refusal

MAX_UNPACKED_MEGABYTES = 1000
LEAST_SECONDS = 20

_SECONDS_PER_MEGABYTE = 5
_UNPACKED_MEGABYTES_OF_ANY_FILE = 50
_MOST_COMPRESSION = 200
_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_CAUSES: dict[int, UnreadableFile] = {
    Failure.DAMAGED: UnreadableFile.NOT_A_WORKBOOK,
    Failure.LOCKED: UnreadableFile.LOCKED_WORKBOOK,
    Failure.FAR_CELLS: UnreadableFile.HUGE_SHEET,
}


def workbook_format(data: bytes) -> str | None:
    if data.startswith(_ZIP):
        return "ods" if b"opendocument" in data[:100] else "xlsx"
    return "xls" if data.startswith(_OLD_OFFICE) else None


def workbook_sheets(data: bytes) -> list[list[TableRow]]:
    """The filled rows of each visible sheet. It waits for a process, so call it on a thread."""
    _check_unpacked_size(data)
    written = _run_reader(data)
    check_row_count(written.count(b"\n"))
    sheets, decoder = defaultdict(list), json.Decoder(SheetRow)
    for sheet, line, cells in map(decoder.decode, io.BytesIO(written)):
        check_length(line, sum(map(len, cells)))
        sheets[sheet].append(TableRow(line, cells))
    return list(sheets.values())


def _check_unpacked_size(data: bytes) -> None:
    try:
        parts = ZipFile(io.BytesIO(data)).infolist() if data.startswith(_ZIP) else []
    except (BadZipFile, NotImplementedError, ValueError):
        raise Refusal(UnreadableFile.NOT_A_WORKBOOK) from None
    by_size = _UNPACKED_MEGABYTES_OF_ANY_FILE + _MOST_COMPRESSION * len(data) // 10**6
    megabytes = min(by_size, MAX_UNPACKED_MEGABYTES)
    if sum(part.file_size for part in parts) > megabytes * 10**6:
        raise Refusal(UnreadableFile.UNPACKS_TOO_LARGE, megabytes=megabytes)


def _run_reader(data: bytes) -> bytes:
    is_frozen = getattr(sys, "frozen", False)
    program = [workbook_process.FROZEN_COMMAND] if is_frozen else ["-P", workbook_process.__file__]
    seconds = LEAST_SECONDS + _SECONDS_PER_MEGABYTE * len(data) // 10**6
    try:
        done = subprocess.run(
            [sys.executable, *program], input=data, capture_output=True, timeout=seconds
        )
    except subprocess.TimeoutExpired:
        raise Refusal(UnreadableFile.SLOW_WORKBOOK, seconds=seconds) from None
    if done.returncode == 1:
        raise RuntimeError(f"The workbook reader failed: {done.stderr.decode(errors='replace')}")
    if done.returncode:  # An abort for lack of memory has a different status on each system.
        megabytes = workbook_process.memory_limit(len(data)) // 10**6
        cause = _CAUSES.get(done.returncode, UnreadableFile.HEAVY_WORKBOOK)
        raise Refusal(cause, megabytes=megabytes)
    return done.stdout
