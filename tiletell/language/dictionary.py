"""A dictionary: words and patterns, read from a folder and ready to use."""

from dataclasses import dataclass, field
from itertools import combinations
from typing import Self

from tiletell.language.grammar.chart import Derivation
from tiletell.language.grammar.compiler import Lexicon, compile_grammar
from tiletell.language.grammar.patterns import Pattern, read_patterns
from tiletell.language.grammar.rules import Grammar
from tiletell.language.lexicon.classes import Classes
from tiletell.language.lexicon.segmentation import WordFinder
from tiletell.language.lexicon.senses import Senses, read_senses
from tiletell.language.lexicon.sources import Sources
from tiletell.language.lexicon.unlisted_words import UnlistedWords
from tiletell.language.lexicon.words import MAX_LENGTH, TAUGHT, Word, read_text, read_words

_MAX_STRETCH_BY_LENGTH = (3, 3, 3, 3, 3, 3, 4, 4, 5, 5, 5)
_OPENING_A_PHRASE = ("digit", "pointer", "degree")


def max_stretch(length: int) -> int:
    """The most stretch allowed at this length. Short texts get less: many parse by accident."""
    return _MAX_STRETCH_BY_LENGTH[min(length, MAX_LENGTH)]


@dataclass(frozen=True, eq=False)
class Dictionary:
    words: dict[str, Word]
    senses: Senses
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
        senses = read_senses(sources.senses, classes)
        lexicon = Lexicon(words, senses, classes, fallback.class_sets, sources.withdrawn)
        grammar = compile_grammar(patterns, lexicon)
        return cls(words, senses, patterns, blocked, grammar, fallback, WordFinder(grammar.leaves))

    def is_imported(self, text: str) -> bool:
        return text in self.words and TAUGHT in self.words[text].classes

    def leaves_for(self, text: str, use_imported: bool = True) -> list[tuple[list[int], int]]:
        """The leaves that a word can fill, each list with the stretch that using it adds.

        An imported word's classes are a guess, so it keeps those that it had while unlisted.
        """
        imported, leaves = self.is_imported(text), self.grammar.leaves.get(text)
        listed = [(leaves, 0)] if leaves and (use_imported or not imported) else []
        if (text in self.words and not imported) or not (classes := self.fallback.classes_of(text)):
            return listed
        if classes not in self._unlisted_leaves:
            self._unlisted_leaves[classes] = self.grammar.leaves_taking(classes)
        return [*listed, (self._unlisted_leaves[classes], 2 if self._is_suspect(text) else 0)]

    def _is_suspect(self, unlisted: str) -> bool:
        """jieba lists nearly every character, and many phrases: 三只, 这条, 很漂亮, 谢谢你们."""

        def is_built_in(text: str) -> bool:
            return text in self.words and not self.is_imported(text)

        first, rest = unlisted[0], unlisted[1:]
        if is_built_in(first) and not self.words[first].classes.isdisjoint(_OPENING_A_PHRASE):
            return is_built_in(rest) or is_built_in(rest[0])
        return not rest or (len(unlisted) == 4 and all(map(is_built_in, (unlisted[:2], rest[1:]))))

    def is_natural(self, derivation: Derivation) -> bool:
        """False if the text is blocked, or two words share a character: 我想我们 is unnatural."""
        text = "".join(derivation.words)
        repeats = sum(len(set(word)) for word in derivation.words) > len(set(text))
        return not repeats and not self.is_blocked(text)

    def is_blocked(self, text: str) -> bool:
        runs = (text[start:end] for start, end in combinations(range(len(text) + 1), 2))
        return not self.blocked.isdisjoint(runs)
