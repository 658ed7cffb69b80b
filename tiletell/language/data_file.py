"""The plain, commented text format that every dictionary file shares."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path


class BrokenFile(Exception):
    """A dictionary file cannot be used. The message names the file, the line and the cause."""


@dataclass(frozen=True)
class Line:
    path: Path
    number: int
    fields: list[str]
    remark: str = ""
    """What follows a `|`: a gloss, or a name in Chinese."""

    def broken(self, cause: str) -> BrokenFile:
        return BrokenFile(f"{self.path}, line {self.number}: {cause}")


def read_lines(path: Path) -> Iterator[Line]:
    """Each line that says something, split at white space, without its `#` comment."""
    try:
        content = path.read_bytes()
    except OSError as error:
        raise BrokenFile(f"{path}: {error.strerror}") from None
    for number, raw in enumerate(content.splitlines(), start=1):
        try:
            text = raw.decode("utf-8-sig")
        except UnicodeDecodeError:
            raise Line(path, number, []).broken("save the file as UTF-8") from None
        # A Chinese keyboard types ｜, ＝ and ： in their full width.
        entry, _, remark = unicodedata.normalize("NFKC", text).partition("#")[0].partition("|")
        if fields := entry.split():
            yield Line(path, number, fields, remark.strip())
