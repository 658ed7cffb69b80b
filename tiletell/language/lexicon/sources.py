"""The lines of a dictionary's files, before any of them is checked."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Self

from tiletell.language.data_file import Line, read_lines


@dataclass(frozen=True)
class Sources:
    """Each list of lines can be read any number of times."""

    tiles: Iterable[Line]
    readings: Iterable[Line]
    classes: Iterable[Line]
    words: Iterable[Line]
    senses: Iterable[Line]
    phrases: Iterable[Line]
    blocked: Iterable[Line]
    fallback: Iterable[Line]
    patterns: Iterable[Line]
    decks: Iterable[Line]
    withdrawn: frozenset[str] = frozenset()
    """Words that a curator has removed. A pattern skips any choice that contains one."""

    def listed_texts(self) -> list[str]:
        """Of the words and then the phrases, in the order of their lines."""
        return list(dict.fromkeys(line.fields[0] for line in chain(self.words, self.phrases)))

    @classmethod
    def read(cls, folder: Path) -> Self:
        names = ("tiles", "readings", "classes", "senses", "phrases", "blocked", "fallback")
        files = {name: list(read_lines(folder / f"{name}.txt")) for name in names}
        for name in ("words", "patterns", "decks"):
            paths = sorted((folder / name).rglob("*.txt"))
            files[name] = [line for path in paths for line in read_lines(path)]
        return cls(**files, withdrawn=frozenset())
