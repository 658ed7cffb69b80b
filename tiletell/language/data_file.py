"""The plain, commented text format that every dictionary file shares."""

import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from tiletell.errors import Refusal
from tiletell.language.errors import DictionaryError


class Line(NamedTuple):
    source: str
    """A file's path, or the name of a curator's entry."""
    number: int
    fields: list[str]
    remark: str = ""
    """What follows a `|`: a gloss, or a name in Chinese."""

    def broken(self, cause: DictionaryError, /, **details: object) -> "DictionaryFileError":
        return DictionaryFileError(self, cause, **details)


class DictionaryFileError(Refusal):
    """A dictionary cannot be used. The message names the file, the line and the cause."""

    def __init__(self, line: Line, cause: DictionaryError, /, **details: object) -> None:
        super().__init__(cause, **details)
        self.line = line

    def __str__(self) -> str:
        place = f", line {self.line.number}" if self.line.number else ""
        return f"{self.line.source}{place}: {super().__str__()}"


def read_lines(path: Path) -> Iterator[Line]:
    try:
        content = path.read_bytes()
    except OSError as error:
        raise Line(str(path), 0, []).broken(
            DictionaryError.UNREADABLE, problem=error.strerror
        ) from None
    for number, raw in enumerate(content.splitlines(), start=1):
        try:
            text = raw.decode("utf-8-sig")
        except UnicodeDecodeError:
            raise Line(str(path), number, []).broken(DictionaryError.NOT_UTF8) from None
        if line := read_line(str(path), number, text):
            yield line


def read_line(source: str, number: int, text: str) -> Line | None:
    """Split at white space, without its `#` comment. None if the line has no fields."""
    # A Chinese keyboard types ｜, ＝ and ： in their full width.
    entry, _, remark = unicodedata.normalize("NFKC", text).partition("#")[0].partition("|")
    return Line(source, number, fields, remark.strip()) if (fields := entry.split()) else None
