"""Parsing a text with a dictionary: the patterns that it fits, or the pieces that fit none."""

from functools import cached_property
from itertools import islice

from tiletell.language.dictionary import Dictionary, max_stretch
from tiletell.language.grammar.chart import Chart, Derivation
from tiletell.language.grammar.spans import Spans

FRAGMENT = "fragment"
"""The part that matches any grammatical run of words, even one that is not a whole phrase."""

_MAX_COMPARED = 8


class Parse:
    """The text has 3 to 10 characters."""

    def __init__(self, dictionary: Dictionary, text: str) -> None:
        self._dictionary = dictionary
        self._text = text
        self._spans = Spans(max_stretch(len(text)))
        self._word_leaves = [
            (start, word, leaves, stretch)
            for start, word in dictionary.word_finder.words(text)
            for leaves, stretch in dictionary.leaves_for(word)
        ]
        words = (
            (word, leaves, 1 << self._spans.item(start, len(word), stretch) & self._spans.allowed)
            for start, word, leaves, stretch in self._word_leaves
        )
        self._chart = Chart(dictionary.grammar, self._spans, words)
        self.stretch = self._least_stretch(dictionary.grammar.root, 0, len(text))
        """None if the text is not a phrase."""

    @cached_property
    def natural(self) -> Derivation | None:
        """A derivation that uses only the natural grammar, as bots' phrases do."""
        if self.stretch != 0:
            return None
        grammar = self._dictionary.grammar.natural
        words = (
            (word, grammar.leaves.get(word, ()), 1 << self._spans.item(start, len(word), 0))
            for start, word, *_ in self._word_leaves
        )
        derivations = self._derivations(Chart(grammar, self._spans, words))
        return next(filter(self._dictionary.is_natural, derivations), None)

    @cached_property
    def derivation(self) -> Derivation | None:
        """The derivation with the least stretch."""
        return self.natural or next(iter(self._derivations(self._chart)), None)

    def _derivations(self, chart: Chart) -> list[Derivation]:
        """The first few derivations, sorted so that those with the longest words come first."""
        if self.stretch is None:
            return []
        item = self._spans.item(0, len(self._text), self.stretch)
        derivations = islice(chart.derivations(self._dictionary.grammar.root, item), _MAX_COMPARED)
        return sorted(derivations, key=lambda one: len(one.words))

    @property
    def unknown(self) -> str:
        """The characters that belong to no known word in this text."""
        known = {start + n for start, word, *_ in self._word_leaves for n in range(len(word))}
        return "".join(character for n, character in enumerate(self._text) if n not in known)

    def words(self) -> list[str]:
        """The derivation's words or, if there is none, the fewest words that cover the text."""
        return list(self.derivation.words) if self.derivation else self._split(None)

    def fragments(self) -> list[str]:
        """The text split into the fewest runs that are each grammatical."""
        return self._split(self._dictionary.grammar.parts.get(FRAGMENT))

    def _split(self, node: int | None) -> list[str]:
        words = {(start, word) for start, word, *_ in self._word_leaves}
        best: list[list[str]] = [[]]
        for end in range(1, len(self._text) + 1):
            splits = [
                [*best[start], run]
                for start in range(end)
                if len(run := self._text[start:end]) == 1
                or (start, run) in words
                or (node is not None and self._least_stretch(node, start, len(run)) is not None)
            ]
            best.append(min(reversed(splits), key=len))
        return best[-1]

    def _least_stretch(self, node: int, start: int, length: int) -> int | None:
        items = self._chart.items[node]
        stretches = range(max_stretch(length) + 1)
        return next((s for s in stretches if items >> self._spans.item(start, length, s) & 1), None)
