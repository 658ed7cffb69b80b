"""Parsing a text with a dictionary: the patterns that it fits, or the pieces that fit none."""

from functools import cached_property
from itertools import compress, count, islice
from typing import Self

from tiletell.language.dictionary import Dictionary, max_stretch
from tiletell.language.grammar.chart import Chart, Derivation
from tiletell.language.grammar.spans import Spans

FRAGMENT = "fragment"
"""The part that matches any grammatical run of words, even one that is not a whole phrase."""

_MAX_COMPARED = 4
_MOST_STRETCH_IN_A_RUN = 1


class Parse:
    def __init__(self, dictionary: Dictionary, text: str, use_imported: bool = True) -> None:
        self.dictionary = dictionary
        self.text = text
        self._use_imported = use_imported
        self._spans = Spans(len(text), max_stretch(len(text)))
        self._word_leaves = [
            (start, word, leaves, stretch)
            for start, word in dictionary.word_finder.words(text)
            for leaves, stretch in dictionary.leaves_for(word, use_imported)
        ]

    @cached_property
    def natural(self) -> Derivation | None:
        """A derivation that uses only the natural grammar, as bots' phrases do."""
        if self.stretch != 0:
            return None
        grammar = self.dictionary.grammar.natural
        words = (
            (word, self.dictionary.natural_leaves(word), 1 << self._spans.item(start, len(word), 0))
            for start, word, *_ in self._word_leaves
            if self._use_imported or not self.dictionary.is_imported(word)
        )
        chart = Chart(grammar, self._spans, words)
        derivations = self._derivations(chart, grammar.root, 0, len(self.text), 0)
        return next(filter(self.dictionary.is_natural, derivations), None)

    @cached_property
    def stretch(self) -> int | None:
        """None if the text is not a phrase."""
        return self._least_stretch(self.dictionary.grammar.root, 0, len(self.text))

    @cached_property
    def derivation(self) -> Derivation | None:
        """The derivation with the least stretch."""
        return self.natural or self._best(self.dictionary.grammar.root, 0, len(self.text))

    @property
    def unknown(self) -> str:
        """The characters that belong to no known word in this text."""
        known = {start + n for start, word, *_ in self._word_leaves for n in range(len(word))}
        return "".join(character for n, character in enumerate(self.text) if n not in known)

    def words(self) -> list[tuple[str, int | None]]:
        """The words of the derivation or else of the fragments, each with the leaf it fills."""
        if self.derivation:
            return list(zip(self.derivation.words, self.derivation.leaves, strict=True))
        words: list[tuple[str, int | None]] = []
        start, node = 0, self.dictionary.grammar.parts.get(FRAGMENT)
        for run in self.fragments:
            is_word = run in self.dictionary.words
            read = None if node is None or is_word else self._best(node, start, len(run))
            words += zip(read.words, read.leaves, strict=True) if read else [(run, None)]
            start += len(run)
        return words

    @cached_property
    def fragments(self) -> list[str]:
        """The text split into the fewest runs that are each a word or grammatical."""
        node = self.dictionary.grammar.parts.get(FRAGMENT)
        runs = {(start, word) for start, word, *_ in self._word_leaves}
        if node is not None:
            runs |= {(n, run) for n in range(len(self.text)) for run in self.runs(node, n)}
        best: list[list[str]] = [[]]
        for end in range(1, len(self.text) + 1):
            splits = [
                [*best[start], run]
                for start in range(end)
                if len(run := self.text[start:end]) == 1 or (start, run) in runs
            ]
            best.append(min(reversed(splits), key=len))
        return best[-1]

    @cached_property
    def filled(self) -> set[int]:
        """The nodes that cover some run of the text."""
        return set(compress(count(), self._chart.items))

    def runs(self, node: int, start: int) -> list[str]:
        """The runs from this start that the node covers with little stretch, longest first."""
        items, spans = self._chart.items[node], self._spans
        for _ in range(_MOST_STRETCH_IN_A_RUN):
            items |= items >> spans.step
        lengths = range(len(self.text) - start, 0, -1)
        return [
            self.text[start : start + n] for n in lengths if items >> spans.item(start, n, 0) & 1
        ]

    def without_imported_words(self) -> Self | None:
        """The parse as it was before any word was imported. None if the text has no such word."""
        words = (word for _, word, *_ in self._word_leaves)
        differs = self._use_imported and any(map(self.dictionary.is_imported, words))
        return type(self)(self.dictionary, self.text, use_imported=False) if differs else None

    @cached_property
    def _chart(self) -> Chart:
        words = (
            (word, leaves, 1 << self._spans.item(start, len(word), stretch) & self._spans.allowed)
            for start, word, leaves, stretch in self._word_leaves
        )
        return Chart(self.dictionary.grammar, self._spans, words)

    def _best(self, node: int, start: int, length: int) -> Derivation | None:
        stretch = self._least_stretch(node, start, length)
        if stretch is None:
            return None
        return self._derivations(self._chart, node, start, length, stretch)[0]

    def _derivations(
        self, chart: Chart, node: int, start: int, length: int, stretch: int
    ) -> list[Derivation]:
        """The first few derivations, sorted so that those with the longest words come first."""
        item = self._spans.item(start, length, stretch)
        derivations = islice(chart.derivations(node, item), _MAX_COMPARED)
        return sorted(derivations, key=lambda one: len(one.words))

    def _least_stretch(self, node: int, start: int, length: int) -> int | None:
        items = self._chart.items[node]
        stretches = range(max_stretch(length) + 1)
        return next((s for s in stretches if items >> self._spans.item(start, length, s) & 1), None)
