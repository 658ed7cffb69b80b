"""The lines of a dictionary's files, before any of them is checked."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from tiletell.language.data_file import Line, read_lines


@dataclass(frozen=True)
class Sources:
    tiles: Sequence[Line]
    readings: Sequence[Line]
    classes: Sequence[Line]
    words: Sequence[Line]
    senses: Sequence[Line]
    phrases: Sequence[Line]
    blocked: Sequence[Line]
    fallback: Sequence[Line]
    patterns: Sequence[Line]
    decks: Sequence[Line]
    withdrawn: frozenset[str] = frozenset()
    """Words that a curator has removed. A pattern skips any choice that contains one."""

    @classmethod
    def read(cls, folder: Path) -> Self:
        names = ("tiles", "readings", "classes", "senses", "phrases", "blocked", "fallback")
        files = {name: list(read_lines(folder / f"{name}.txt")) for name in names}
        for name in ("words", "patterns", "decks"):
            paths = sorted((folder / name).rglob("*.txt"))
            files[name] = [line for path in paths for line in read_lines(path)]
        return cls(**files, withdrawn=frozenset())
