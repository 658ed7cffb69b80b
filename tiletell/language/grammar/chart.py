"""A bottom-up chart parser: it finds everything that a grammar can build from some words.

What a node can cover is a set of *items*, kept as the bits of one integer so that a whole set is
joined to another in a few machine operations. An item is a span of a text or a subset of a hand,
with its *stretch*: a penalty for unusual grammar. An `ItemSpace` defines how items are numbered.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import compress, count
from typing import NamedTuple, Protocol

from tiletell.language.grammar.bit_sets import bits
from tiletell.language.grammar.patterns import Pattern
from tiletell.language.grammar.rules import Grammar, Rule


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
    leaves: tuple[int, ...]
    """The leaf that each word fills."""
    patterns: tuple[Pattern, ...]
    """Outermost first, without any that only passes another's part on."""
    is_one_part: bool = False
    """Whether one shape made all of it."""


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
        items, uses = self.items, grammar.uses
        join, step, allowed = self._space.join, self._space.step, self._space.allowed
        # A rule makes a later node than its inputs, so the loop meets it when it is complete.
        for ready in compress(count(), items):
            made, (alone, in_pairs) = items[ready], uses[ready]
            for node, stretch in alone:
                found = made << stretch * step & allowed if stretch else made
                items[node] = items[node] | found if items[node] else found
            for other, node, first, second, stretch in in_pairs:
                if items[other] and (joined := join(items[first], items[second])):
                    items[node] |= joined << stretch * step & allowed if stretch else joined

    def derivations(self, node: int, item: int) -> Iterator[Derivation]:
        """Each way in which the node covers the item."""
        for text, covered in self._words.get(node, ()):
            if covered >> item & 1:
                yield Derivation((text,), (node,), ())
        items = self.items
        for rule in self._rules[node]:
            is_filled = items[rule.first] and (rule.second is None or items[rule.second])
            if is_filled and (inner := item - rule.stretch * self._space.step) >= 0:
                for found in self._derivations_by(rule, inner):
                    if rule.pattern and not found.is_one_part:
                        patterns = (rule.pattern, *found.patterns)
                        yield Derivation(found.words, found.leaves, patterns, is_one_part=True)
                    else:
                        yield found

    def _derivations_by(self, rule: Rule, item: int) -> Iterator[Derivation]:
        if rule.second is None:
            if self.items[rule.first] >> item & 1:
                yield from self.derivations(rule.first, item)
            return
        seconds = self.items[rule.second]
        for first in bits(self.items[rule.first]):
            second = self._space.rest(item, first)
            if second is not None and seconds >> second & 1:
                for head in self.derivations(rule.first, first):
                    for tail in self.derivations(rule.second, second):
                        yield Derivation(
                            head.words + tail.words,
                            head.leaves + tail.leaves,
                            head.patterns + tail.patterns,
                        )
