"""A bottom-up chart parser: it finds everything that a grammar can build from some words.

What a node can cover is a set of *items*, kept as the bits of one integer so that a whole set is
joined to another in a few machine operations. An item is a span of a text or a subset of a hand,
with its *stretch*: a penalty for unusual grammar. An `ItemSpace` defines how items are numbered.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple, Protocol

from tiletell.language.grammar.bit_sets import bits
from tiletell.language.grammar.compiler import Grammar, Rule
from tiletell.language.grammar.patterns import Pattern


class ItemSpace(Protocol):
    step: int
    """How much one unit of stretch adds to an item's number."""
    allowed: int
    """The set of all items."""

    def join(self, firsts: int, seconds: int) -> int:
        """Every item made of one of the first followed by one of the second."""

    def rest(self, item: int, first: int) -> int | None:
        """What must follow `first` to make `item`, if anything could."""


class Derivation(NamedTuple):
    words: tuple[str, ...]
    patterns: tuple[Pattern, ...]
    """Outermost first."""


class Chart:
    def __init__(
        self, grammar: Grammar, space: ItemSpace, words: Iterable[tuple[str, Iterable[int], int]]
    ) -> None:
        """Each word comes with the leaves that it fills and the set of items that it covers."""
        self._rules = grammar.rules
        self._space = space
        self._words: dict[int, list[tuple[str, int]]] = defaultdict(list)
        self.items = [0] * len(grammar.rules)
        for text, leaves, covered in words:
            for leaf in leaves:
                self.items[leaf] |= covered
                self._words[leaf].append((text, covered))
        self._fill(grammar)

    def _fill(self, grammar: Grammar) -> None:
        items, space = self.items, self._space
        for ready, rules in grammar.rules_by_input:
            if not items[ready]:
                continue
            for node, first, second, stretch in rules:
                made = items[first]
                if made and second is not None:
                    made = items[second] and space.join(made, items[second])
                if made:
                    items[node] |= made << stretch * space.step & space.allowed if stretch else made

    def derivations(self, node: int, item: int) -> Iterator[Derivation]:
        """Each way in which the node covers the item."""
        for text, covered in self._words.get(node, ()):
            if covered >> item & 1:
                yield Derivation((text,), ())
        for rule in self._rules[node]:
            if (inner := item - rule.stretch * self._space.step) >= 0:
                used = (rule.pattern,) if rule.pattern else ()
                for words, patterns in self._derivations_by(rule, inner):
                    yield Derivation(words, used + patterns)

    def _derivations_by(self, rule: Rule, item: int) -> Iterator[Derivation]:
        if rule.second is None:
            if self.items[rule.first] >> item & 1:
                yield from self.derivations(rule.first, item)
            return
        seconds = self.items[rule.second]
        for first in bits(self.items[rule.first] if seconds else 0):
            second = self._space.rest(item, first)
            if second is not None and seconds >> second & 1:
                for head in self.derivations(rule.first, first):
                    for tail in self.derivations(rule.second, second):
                        yield Derivation(head.words + tail.words, head.patterns + tail.patterns)
