"""A dictionary: words and patterns, read from a folder and ready to use."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import combinations
from typing import Self

from tiletell.language.grammar.chart import Derivation
from tiletell.language.grammar.compiler import compile_grammar
from tiletell.language.grammar.fillers import Filler, Leaves, refilled
from tiletell.language.grammar.patterns import Pattern, read_patterns
from tiletell.language.grammar.rules import Grammar
from tiletell.language.lexicon.classes import Classes
from tiletell.language.lexicon.segmentation import WordFinder
from tiletell.language.lexicon.senses import Senses, read_senses
from tiletell.language.lexicon.sources import Sources
from tiletell.language.lexicon.text_map import TextMap
from tiletell.language.lexicon.unlisted_words import UnlistedWords
from tiletell.language.lexicon.words import MAX_LENGTH, TAUGHT, Word, read_text, read_words

_MAX_STRETCH_BY_LENGTH = (3, 3, 3, 3, 3, 3, 4, 4, 5, 5, 5)
_OPENING_A_PHRASE = ("digit", "pointer", "degree")


def max_stretch(length: int) -> int:
    """The most stretch allowed at this length. Short texts get less: many parse by accident."""
    return _MAX_STRETCH_BY_LENGTH[min(length, MAX_LENGTH)]


@dataclass(frozen=True, eq=False)
class Dictionary:
    classes: Classes
    senses: Senses
    patterns: list[Pattern]
    grammar: Grammar
    fallback: UnlistedWords
    words: TextMap[Word] = field(default_factory=TextMap)
    fillers: TextMap[Filler] = field(default_factory=TextMap)
    blocked: frozenset[str] = frozenset()
    _unlisted_leaves: dict[frozenset[str], Leaves] = field(default_factory=dict)

    @classmethod
    def read(cls, sources: Sources) -> Self:
        """Takes up to a second, so do it off the event loop. Raises DictionaryFileError."""
        classes = Classes.read(sources.classes)
        patterns = read_patterns(sources.patterns)
        fallback = UnlistedWords.read(sources.fallback, classes)
        senses = read_senses(sources.senses, classes)
        grammar = compile_grammar(patterns, classes, senses)
        return cls(classes, senses, patterns, grammar, fallback).revised(sources, removed=())

    def revised(self, sources: Sources, removed: Iterable[str]) -> Self:
        """A dictionary with the same patterns, which shares all that has not changed.

        Of their words and phrases, `sources` need only those of the texts that have changed.
        Raises DictionaryFileError.
        """
        changes: dict[str, Word | None] = dict.fromkeys(removed)
        changes |= read_words(sources.words, sources.phrases, self.classes)
        words = self.words.amended(changes)
        replaced = {text: self.words.get(text) for text in changes}
        fillers = refilled(self.fillers, self.grammar, words, replaced, sources.withdrawn)
        blocked = frozenset(map(read_text, sources.blocked))
        return replace(self, words=words, fillers=fillers, blocked=blocked)

    @property
    def word_finder(self) -> WordFinder:
        return WordFinder(self.fillers)

    def natural_leaves(self, text: str) -> Leaves:
        """The leaves that a text can fill in a natural phrase."""
        filler = self.fillers.get(text)
        return filler.natural_leaves if filler else ()

    def is_imported(self, text: str) -> bool:
        word = self.words.get(text)
        return word is not None and TAUGHT in word.classes

    def leaves_for(self, text: str, use_imported: bool = True) -> list[tuple[Leaves, int]]:
        """The leaves that a word can fill, each set with the stretch that using it adds.

        An imported word's classes are a guess, so it keeps those that it had while unlisted.
        """
        word, filler = self.words.get(text), self.fillers.get(text)
        imported = word is not None and TAUGHT in word.classes
        listed = [(filler.leaves, 0)] if filler and (use_imported or not imported) else []
        if (word and not imported) or not (classes := self.fallback.classes_of(text)):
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
