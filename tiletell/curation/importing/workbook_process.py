"""The program that opens a workbook, in a process of its own and with limited memory.

calamine allocates a sheet's whole range, however few cells are filled, and aborts its process if
that fails. This file imports nothing from the game, so that it starts quickly.

It reads the workbook from standard input, and writes each filled row as a line of JSON.
"""

import io
import sys
from collections.abc import Iterator
from contextlib import suppress
from enum import IntEnum

from msgspec import json
from python_calamine import (
    CalamineSheet,
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

FROZEN_COMMAND = "read-workbook"
"""The argument that makes the desktop app run this program."""

SheetRow = tuple[int, int, list[str]]
"""The sheet's index, the row's number, and its cells from column A to the last filled one."""

_BYTES_PER_CELL = 32


class Failure(IntEnum):
    """Exit statuses."""

    DAMAGED = 10
    LOCKED = 11
    FAR_CELLS = 12
    TOO_LARGE = 13


def memory_limit(file_size: int) -> int:
    """In bytes. A workbook of a million words needs about a third of what this allows."""
    return min(250 * 10**6 + 50 * file_size, 2000 * 10**6)


def main() -> int:
    data = sys.stdin.buffer.read()
    _limit_memory(memory_limit(len(data)))
    try:
        return _write_rows(data)
    except PasswordError:
        return Failure.LOCKED
    except MemoryError:
        return Failure.TOO_LARGE
    except BaseException as error:  # A Rust panic on a damaged file is not an `Exception`.
        return Failure.FAR_CELLS if "Cell limit" in str(error) else Failure.DAMAGED


def _limit_memory(limit: int) -> None:
    """Windows has no such limit, and macOS may refuse it. There, only the time is limited."""
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_DATA, (limit, limit))


def _write_rows(data: bytes) -> int:
    """A few bytes can repeat a cell or a sheet many times, so their totals are limited too."""
    cells_left = memory_limit(len(data)) // _BYTES_PER_CELL
    bytes_left = 5 * 10**6 + 100 * len(data)
    with open(sys.stdout.fileno(), "wb", closefd=False) as output:
        for index, sheet in enumerate(_visible_sheets(data)):
            if (cells_left := cells_left - sheet.height * sheet.width) < 0:
                return Failure.FAR_CELLS
            for line, cells in _filled_rows(sheet):
                bytes_left -= output.write(json.encode((index, line, cells)) + b"\n")
                if bytes_left < 0:
                    return Failure.TOO_LARGE
    return 0


def _visible_sheets(data: bytes) -> Iterator[CalamineSheet]:
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    for about in book.sheets_metadata:
        if (about.typ, about.visible) == (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible):
            yield book.get_sheet_by_name(about.name)


def _filled_rows(sheet: CalamineSheet) -> Iterator[tuple[int, list[str]]]:
    """calamine omits empty leading columns, so they are added back to keep column numbers."""
    if sheet.start is None:
        return
    margin = [""] * sheet.start[1]
    for line, values in enumerate(sheet.iter_rows(), start=1):
        if values.count("") < len(values):
            while values[-1] == "":
                values.pop()
            yield line, [*margin, *map(_as_text, values)]


def _as_text(value: object) -> str:
    """calamine returns every number as a float."""
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)


if __name__ == "__main__":
    sys.exit(main())
