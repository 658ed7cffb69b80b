"""A dictionary: words and patterns, read from a folder and ready to use."""

from dataclasses import dataclass, field
from itertools import combinations
from typing import Self

from tiletell.language.grammar.chart import Derivation
from tiletell.language.grammar.compiler import Grammar, compile_grammar
from tiletell.language.grammar.patterns import Pattern, read_patterns
from tiletell.language.lexicon.classes import Classes
from tiletell.language.lexicon.segmentation import WordFinder
from tiletell.language.lexicon.sources import Sources
from tiletell.language.lexicon.unlisted_words import UnlistedWords
from tiletell.language.lexicon.words import Word, read_text, read_words

_MAX_STRETCH_BY_LENGTH = (0, 0, 0, 0, 2, 2, 4, 6, 7, 8, 8)


def max_stretch(length: int) -> int:
    """The most stretch allowed at this length. Short texts get less: many parse by accident."""
    return _MAX_STRETCH_BY_LENGTH[length]


@dataclass(frozen=True, eq=False)
class Dictionary:
    words: dict[str, Word]
    patterns: list[Pattern]
    blocked: frozenset[str]
    grammar: Grammar
    fallback: UnlistedWords
    word_finder: WordFinder
    _unlisted_leaves: dict[frozenset[str], list[int]] = field(default_factory=dict)

    @classmethod
    def read(cls, sources: Sources) -> Self:
        """Takes up to a second, so do it off the event loop. Raises DictionaryFileError."""
        classes = Classes.read(sources.classes)
        words = read_words(sources.words, sources.phrases, classes)
        patterns = read_patterns(sources.patterns)
        blocked = frozenset(map(read_text, sources.blocked))
        fallback = UnlistedWords.read(sources.fallback, classes)
        grammar = compile_grammar(patterns, words, classes, fallback.class_sets, sources.withdrawn)
        return cls(words, patterns, blocked, grammar, fallback, WordFinder(grammar.leaves))

    def leaves_for(self, text: str) -> list[tuple[list[int], int]]:
        """The leaves that a word can fill, each list with the stretch that using it adds."""
        leaves = self.grammar.leaves.get(text)
        listed = [(leaves, 0)] if leaves else []
        if text in self.words or not (classes := self.fallback.classes_of(text)):
            return listed
        if classes not in self._unlisted_leaves:
            asking = self.grammar.unlisted_leaves.items()
            self._unlisted_leaves[classes] = [leaf for asked, leaf in asking if asked <= classes]
        # jieba lists nearly every character as a word, with one tag for all of its uses.
        return [*listed, (self._unlisted_leaves[classes], 2 if len(text) == 1 else 0)]

    def is_natural(self, derivation: Derivation) -> bool:
        """False if the text is blocked, or two words share a character: 我想我们 is unnatural."""
        text = "".join(derivation.words)
        repeats = sum(len(set(word)) for word in derivation.words) > len(set(text))
        return not repeats and not self.is_blocked(text)

    def is_blocked(self, text: str) -> bool:
        runs = (text[start:end] for start, end in combinations(range(len(text) + 1), 2))
        return not self.blocked.isdisjoint(runs)
