"""A dictionary: words and patterns, read from a folder and ready to use."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from tiletell.language.chart import Reading
from tiletell.language.classes import Classes
from tiletell.language.data_file import read_lines
from tiletell.language.grammar import Grammar, compile_grammar
from tiletell.language.lattice import Fallback, Lattice
from tiletell.language.patterns import Pattern, read_patterns
from tiletell.language.words import Word, read_text, read_words

_ALLOWANCE = (0, 0, 0, 0, 2, 2, 4, 6, 7, 8, 8)


def allowance(length: int) -> int:
    """The stretch that a phrase may take. A short one that parses by luck is seldom sense."""
    return _ALLOWANCE[length]


@dataclass(frozen=True, eq=False)
class Dictionary:
    words: dict[str, Word]
    patterns: list[Pattern]
    blocked: tuple[str, ...]
    grammar: Grammar
    fallback: Fallback
    lattice: Lattice
    _open_leaves: dict[frozenset[str], list[int]] = field(default_factory=dict)

    @classmethod
    def read(cls, folder: Path) -> Self:
        """Takes about a second, so do it off the event loop. Raises BrokenFile."""
        classes = Classes.read(folder / "classes.txt")
        words = read_words(folder / "words.txt", folder / "phrases.txt", classes)
        patterns = read_patterns(folder / "patterns")
        blocked = tuple(map(read_text, read_lines(folder / "blocked.txt")))
        fallback = Fallback.read(folder / "fallback.txt", classes)
        grammar = compile_grammar(patterns, words, classes, fallback.class_sets)
        return cls(words, patterns, blocked, grammar, fallback, Lattice(grammar.leaves))

    def senses(self, text: str) -> list[tuple[list[int], int]]:
        """The leaves that a word fills, and the stretch of taking it so."""
        leaves = self.grammar.leaves.get(text)
        listed = [(leaves, 0)] if leaves else []
        if text in self.words or not (classes := self.fallback.classes_of(text)):
            return listed
        if classes not in self._open_leaves:
            asking = self.grammar.open_leaves.items()
            self._open_leaves[classes] = [leaf for asked, leaf in asking if asked <= classes]
        # jieba lists nearly every character as a word, with one tag for all of its uses.
        return [*listed, (self._open_leaves[classes], 2 if len(text) == 1 else 0)]

    def may_say(self, reading: Reading) -> bool:
        """A reading by the natural grammar seldom is natural if it repeats (我想我们)."""
        text = "".join(reading.words)
        repeats = sum(len(set(word)) for word in reading.words) > len(set(text))
        return not repeats and not any(blocked in text for blocked in self.blocked)
