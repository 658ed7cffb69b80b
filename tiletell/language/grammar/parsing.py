"""Reading a text with a dictionary: how it makes sense, or where it breaks down."""

from functools import cached_property
from itertools import islice

from tiletell.language.dictionary import Dictionary, allowance
from tiletell.language.grammar.chart import Chart, Reading
from tiletell.language.grammar.spans import Spans

FRAGMENT = "fragment"
"""The part that names whatever hangs together, although it may be no whole phrase."""

_READINGS_COMPARED = 8


class Parse:
    """The text has 3 to 10 characters."""

    def __init__(self, dictionary: Dictionary, text: str) -> None:
        self._dictionary = dictionary
        self._text = text
        self._spans = Spans(allowance(len(text)))
        self._senses = [
            (start, word, leaves, stretch)
            for start, word in dictionary.lattice.words(text)
            for leaves, stretch in dictionary.senses(word)
        ]
        words = (
            (word, leaves, 1 << self._spans.item(start, len(word), stretch) & self._spans.allowed)
            for start, word, leaves, stretch in self._senses
        )
        self._chart = Chart(dictionary.grammar, self._spans, words)
        self.stretch = self._least_stretch(dictionary.grammar.root, 0, len(text))
        """None if the text is no phrase."""

    @cached_property
    def natural(self) -> Reading | None:
        """A reading that a bot could say."""
        if self.stretch != 0:
            return None
        grammar = self._dictionary.grammar.natural
        words = (
            (word, grammar.leaves.get(word, ()), 1 << self._spans.item(start, len(word), 0))
            for start, word, *_ in self._senses
        )
        readings = self._readings(Chart(grammar, self._spans, words))
        return next(filter(self._dictionary.may_say, readings), None)

    @cached_property
    def reading(self) -> Reading | None:
        """The least stretched one."""
        return self.natural or next(iter(self._readings(self._chart)), None)

    def _readings(self, chart: Chart) -> list[Reading]:
        """The first few, those with the longest words first."""
        if self.stretch is None:
            return []
        item = self._spans.item(0, len(self._text), self.stretch)
        readings = islice(chart.readings(self._dictionary.grammar.root, item), _READINGS_COMPARED)
        return sorted(readings, key=lambda reading: len(reading.words))

    @property
    def unknown(self) -> str:
        """The characters that are in no word here."""
        known = {start + n for start, word, *_ in self._senses for n in range(len(word))}
        return "".join(character for n, character in enumerate(self._text) if n not in known)

    def words(self) -> list[str]:
        """Those of the reading or, failing that, the fewest that cover the text."""
        return list(self.reading.words) if self.reading else self._cut(None)

    def fragments(self) -> list[str]:
        """The text in the fewest runs that each hang together."""
        return self._cut(self._dictionary.grammar.parts.get(FRAGMENT))

    def _cut(self, node: int | None) -> list[str]:
        words = {(start, word) for start, word, *_ in self._senses}
        best: list[list[str]] = [[]]
        for end in range(1, len(self._text) + 1):
            cuts = [
                [*best[start], run]
                for start in range(end)
                if len(run := self._text[start:end]) == 1
                or (start, run) in words
                or (node is not None and self._least_stretch(node, start, len(run)) is not None)
            ]
            best.append(min(reversed(cuts), key=len))
        return best[-1]

    def _least_stretch(self, node: int, start: int, length: int) -> int | None:
        items = self._chart.items[node]
        stretches = range(allowance(length) + 1)
        return next((s for s in stretches if items >> self._spans.item(start, length, s) & 1), None)
