"""A compiled grammar: numbered nodes, each built only from lower-numbered ones.

It does not depend on the words, so dictionaries with the same patterns share one.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple, Self

from tiletell.language.data_file import Line
from tiletell.language.grammar.patterns import PLAIN_FORM, Choice, ErrorShape, Pattern, Row

PHRASE = "phrase"
"""The part that a whole phrase must be."""


class Rule(NamedTuple):
    """One way to make a node: from another, or from two in a row."""

    first: int
    second: int | None = None
    stretch: int = 0
    pattern: Pattern | None = None
    natural: bool = True


class Uses(NamedTuple):
    """The rules whose last input is one node, as plain tuples for the chart's inner loop."""

    alone: list[tuple[int, int]]
    """The node made, and the stretch."""
    in_pairs: list[tuple[int, int, int, int, int]]
    """The other input, the node made, the two inputs in order, and the stretch."""


class RowRule(NamedTuple):
    row: Row
    nodes: tuple[int | None, ...]
    """One for each piece. None for `...`, and for an optional piece that nothing can fill."""
    required: frozenset[int]


class ErrorRule(NamedTuple):
    pattern: Pattern
    shape: ErrorShape
    wrong: RowRule
    exceptions: tuple[RowRule, ...]


class Run(NamedTuple):
    """Characters that patterns spell out."""

    line: Line
    """The first that has them."""
    leaves: list[int]


class _LeavesByClass:
    """Each leaf is listed under the class of its choice that the fewest other choices name."""

    def __init__(self, choices: dict[int, Choice]) -> None:
        uses = Counter(name for choice in choices.values() for name in choice.names)
        self._listed = defaultdict(list)
        for leaf, choice in choices.items():
            if choice.names:
                rarest = min(choice.names, key=uses.__getitem__)
                self._listed[rarest].append((leaf, frozenset(choice.names), choice.excluded))

    def taking(self, classes: frozenset[str]) -> tuple[int, ...]:
        found = [
            leaf
            for name in self._listed.keys() & classes
            for leaf, needed, excluded in self._listed[name]
            if needed <= classes and classes.isdisjoint(excluded)
        ]
        return tuple(sorted(found))


@dataclass
class Grammar:
    rules: list[tuple[Rule, ...]] = field(default_factory=list)
    """By node. A node with no rules is a leaf, which words fill."""
    choices: dict[int, Choice] = field(default_factory=dict)
    """What each leaf takes."""
    runs: dict[str, Run] = field(default_factory=dict)
    parts: dict[str, int | None] = field(default_factory=dict)
    errors: list[ErrorRule] = field(default_factory=list)

    @property
    def root(self) -> int:
        root = self.parts[PHRASE]
        assert root is not None, "compile_grammar checks it"
        return root

    def leaves_taking(self, classes: frozenset[str]) -> tuple[int, ...]:
        """The leaves that a word of these classes can fill in its plain form."""
        return self._plain_leaves.taking(classes)

    def leaves_taking_forms(self, classes: frozenset[str]) -> tuple[int, ...]:
        """The leaves that it can fill in another form."""
        return self._form_leaves.taking(classes)

    @cached_property
    def _plain_leaves(self) -> _LeavesByClass:
        return _LeavesByClass({n: one for n, one in self.choices.items() if one.form == PLAIN_FORM})

    @cached_property
    def _form_leaves(self) -> _LeavesByClass:
        return _LeavesByClass({n: one for n, one in self.choices.items() if one.form != PLAIN_FORM})

    @cached_property
    def uses(self) -> list[Uses]:
        """By node."""
        uses = [Uses([], []) for _ in self.rules]
        for node, rules in enumerate(self.rules):
            for first, second, stretch, *_ in rules:
                if second is None:
                    uses[first].alone.append((node, stretch))
                else:
                    other, last = sorted((first, second))
                    uses[last].in_pairs.append((other, node, first, second, stretch))
        return uses

    @cached_property
    def partners(self) -> list[list[tuple[int, int]]]:
        """By node: each node that may stand before or after it, and the node that the two make."""
        partners: list[list[tuple[int, int]]] = [[] for _ in self.rules]
        for node, rules in enumerate(self.rules):
            for first, second, *_ in rules:
                if second is not None:
                    partners[first].append((second, node))
                    partners[second].append((first, node))
        return partners

    @cached_property
    def natural(self) -> Self:
        """A copy with only the shapes of natural phrases."""
        rules: list[tuple[Rule, ...]] = [()] * len(self.rules)
        needed = {self.root}
        for node in reversed(range(len(rules))):
            if node in needed:
                rules[node] = tuple(rule for rule in self.rules[node] if rule.natural)
                needed.update(rule.first for rule in rules[node])
                needed.update(rule.second for rule in rules[node] if rule.second is not None)
        choices = {leaf: choice for leaf, choice in self.choices.items() if leaf in needed}
        return replace(self, rules=rules, choices=choices)
