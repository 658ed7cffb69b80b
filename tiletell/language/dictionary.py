"""A dictionary: words and patterns, read from a folder and ready to use."""

from dataclasses import dataclass, field
from itertools import combinations
from typing import Self

from tiletell.language.grammar.chart import Reading
from tiletell.language.grammar.compiler import Grammar, compile_grammar
from tiletell.language.grammar.patterns import Pattern, read_patterns
from tiletell.language.lexicon.classes import Classes
from tiletell.language.lexicon.segmentation import Lattice
from tiletell.language.lexicon.sources import Sources
from tiletell.language.lexicon.unlisted_words import Fallback
from tiletell.language.lexicon.words import Word, read_text, read_words

_ALLOWANCE = (0, 0, 0, 0, 2, 2, 4, 6, 7, 8, 8)


def allowance(length: int) -> int:
    """The stretch that a phrase may take. A short one that parses by luck is seldom sense."""
    return _ALLOWANCE[length]


@dataclass(frozen=True, eq=False)
class Dictionary:
    words: dict[str, Word]
    patterns: list[Pattern]
    blocked: frozenset[str]
    grammar: Grammar
    fallback: Fallback
    lattice: Lattice
    _open_leaves: dict[frozenset[str], list[int]] = field(default_factory=dict)

    @classmethod
    def read(cls, sources: Sources) -> Self:
        """Takes up to a second, so do it off the event loop. Raises BrokenFile."""
        classes = Classes.read(sources.classes)
        words = read_words(sources.words, sources.phrases, classes)
        patterns = read_patterns(sources.patterns)
        blocked = frozenset(map(read_text, sources.blocked))
        fallback = Fallback.read(sources.fallback, classes)
        grammar = compile_grammar(patterns, words, classes, fallback.class_sets, sources.withdrawn)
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
        return not repeats and not self.is_blocked(text)

    def is_blocked(self, text: str) -> bool:
        runs = (text[start:end] for start, end in combinations(range(len(text) + 1), 2))
        return not self.blocked.isdisjoint(runs)
