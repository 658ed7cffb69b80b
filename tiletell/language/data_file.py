"""The plain, commented text format that every dictionary file shares, and its errors."""

import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from tiletell.errors import Cause, Refusal


class DictionaryError(Cause):
    """What can be wrong with a line of a dictionary."""

    UNREADABLE = "It cannot be read: {problem}"
    NOT_UTF8 = "Save the file as UTF-8."
    FORM = "Write it as: {form}"
    TWICE = "{text} is listed twice."
    NOT_A_WORD = "“{text}” is not 1 to 10 Chinese characters."
    NOT_ONE_CHARACTER = "“{text}” is not one Chinese character."
    NO_READING = "Give {text} at least one reading."
    NOT_PINYIN = "“{text}” is not pinyin."
    COPIES = "The number of copies must be from 1 to {most}."
    NO_CLASS = "Give {text} at least one class."
    NOT_A_CLASS = "“{text}” is not a class."
    NOT_A_KIND = "“{text}” is not a kind or a group of kinds."
    NOT_A_NAME = "“{text}” is not a class or a part."
    NOT_LISTED = "{text} is not among the words."
    KEYWORD = "Begin a line with one of these: {keywords}"
    INCOMPLETE_PATTERN = "A pattern needs a shape, a “yes” line and a “no” line."
    BAD_PIECE = "The piece “{text}” cannot be read."
    CLASS_AS_PART = "{text} is a class of words, so it cannot be a part."
    MANY_GROUPS = "No more than two groups of kinds can agree in one shape."
    CIRCLE = "A part may not contain itself: {text}"
    LONG_SHAPE = "A shape may have {pieces} pieces, and a piece {options} choices."
    HUGE_GRAMMAR = "The patterns are too many or too deeply nested. Simplify the newest ones."
    DECK_ID = "“{text}” cannot be a deck's id. Use up to 30 of a–z, 0–9 and -."
    DECK_LINE = "Begin a line with one of these, and then give its value: {keywords}"
    NO_PHRASE = "No pattern makes a whole phrase from the words."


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


def split_at(keyword: str, lines: Iterable[Line]) -> list[list[Line]]:
    """The lines in blocks, each of which begins with the keyword."""
    blocks: list[list[Line]] = []
    for line in lines:
        if line.fields[0] == keyword:
            blocks.append([])
        elif not blocks:
            raise line.broken(DictionaryError.FORM, form=f"{keyword} …")
        blocks[-1].append(line)
    return blocks
