"""The plain, commented text format that every dictionary file shares."""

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

    def broken(self, cause: str) -> BrokenFile:
        return BrokenFile(f"{self.path}, line {self.number}: {cause}")


def read_lines(path: Path) -> Iterator[Line]:
    """Each line that says something, split at white space, without its `#` comment."""
    for number, raw in enumerate(path.read_bytes().splitlines(), start=1):
        try:
            text = raw.decode("utf-8-sig")
        except UnicodeDecodeError:
            raise Line(path, number, []).broken("save the file as UTF-8") from None
        if fields := text.partition("#")[0].split():
            yield Line(path, number, fields)
