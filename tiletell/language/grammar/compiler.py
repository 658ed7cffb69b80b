"""Patterns and words compiled to numbered nodes, each built only from lower-numbered ones."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import product
from typing import NamedTuple, Self

from tiletell.language.data_file import DictionaryError, Line
from tiletell.language.grammar.patterns import Choice, Pattern, Piece, Shape
from tiletell.language.lexicon.classes import Classes
from tiletell.language.lexicon.words import UNCOMMON, Word

PHRASE = "phrase"
"""The part that a whole phrase must be."""

# Several times what the built-in patterns need.
MAX_STEPS = 100_000
MAX_NESTING = 40
MAX_DEPTH = 250


class Rule(NamedTuple):
    """One way to make a node: from another, or from two in a row."""

    first: int
    second: int | None = None
    stretch: int = 0
    pattern: Pattern | None = None
    natural: bool = True


@dataclass
class Grammar:
    rules: list[tuple[Rule, ...]] = field(default_factory=list)
    """By node. A node with no rules is a leaf, which words fill."""
    leaves: dict[str, list[int]] = field(default_factory=lambda: defaultdict(list))
    """By the text that fills them: a word, a form of one (看看), or a pattern's own run (不想)."""
    sources: dict[str, tuple[Word, ...]] = field(default_factory=dict)
    """The listed words that each key of `leaves` is made from."""
    unlisted_leaves: dict[frozenset[str], int] = field(default_factory=dict)
    """The leaves that an unlisted word may also fill, by the classes that they require."""
    required_classes: dict[int, frozenset[str]] = field(default_factory=dict)
    """The classes that each leaf requires, for the leaves that take a word in its plain form."""
    parts: dict[str, int | None] = field(default_factory=dict)

    @property
    def root(self) -> int:
        root = self.parts[PHRASE]
        assert root is not None, "compile_grammar checks it"
        return root

    @cached_property
    def rules_by_input(self) -> list[tuple[int, list[tuple[int, int, int | None, int]]]]:
        """Each node in order, with the rules whose last input it is and the nodes they make."""
        uses = defaultdict(list)
        for node, rules in enumerate(self.rules):
            for first, second, stretch, *_ in rules:
                uses[max(first, second or 0)].append((node, first, second, stretch))
        return sorted(uses.items())

    @cached_property
    def natural(self) -> Self:
        """A copy with only the shapes and words of natural phrases."""
        rules: list[tuple[Rule, ...]] = [()] * len(self.rules)
        needed = {self.root}
        for node in reversed(range(len(rules))):
            if node in needed:
                rules[node] = tuple(rule for rule in self.rules[node] if rule.natural)
                needed.update(rule.first for rule in rules[node])
                needed.update(rule.second for rule in rules[node] if rule.second is not None)
        leaves = {
            text: kept
            for text, nodes in self.leaves.items()
            if (kept := [node for node in nodes if node in needed])
            if not any(UNCOMMON in word.classes for word in self.sources[text])
        }
        required = {leaf: names for leaf, names in self.required_classes.items() if leaf in needed}
        return replace(self, rules=rules, leaves=leaves, required_classes=required)


def compile_grammar(
    patterns: Sequence[Pattern],
    words: Mapping[str, Word],
    classes: Classes,
    unlisted: Sequence[frozenset[str]],
    withdrawn: frozenset[str],
) -> Grammar:
    """`unlisted` holds each set of classes that a word from outside the dictionary may have."""
    compiler = _Compiler(patterns, words, classes, unlisted, withdrawn)
    for name in compiler.shapes:
        compiler.part(name)
    if compiler.grammar.parts.get(PHRASE) is None:
        raise Line("patterns", 0, []).broken(DictionaryError.NO_PHRASE)
    return compiler.grammar


class _Compiler:
    """Each method gives a node, or None where no word could ever fill it."""

    def __init__(
        self,
        patterns: Sequence[Pattern],
        words: Mapping[str, Word],
        classes: Classes,
        unlisted: Sequence[frozenset[str]],
        withdrawn: frozenset[str],
    ) -> None:
        self.grammar = Grammar()
        self.shapes: dict[str, list[tuple[Pattern, Shape, dict[str, str]]]] = defaultdict(list)
        self._words = words
        self._classes = classes
        self._unlisted = unlisted
        self._withdrawn = withdrawn
        self._steps = 0
        self._depths: dict[int | None, int] = defaultdict(int)
        self._members: dict[str, set[str]] = defaultdict(set)
        self._nodes: dict[tuple[Rule, ...], int] = {}
        self._leaves: dict[Choice, int | None] = {}
        self._building: list[str] = []
        for word in words.values():
            for name in word.classes:
                self._members[name].add(word.text)
        for pattern in patterns:
            for shape in pattern.shapes:
                for kinds in self._agreements(shape):
                    self._count_steps(1, shape.line)
                    self.shapes[_bind(shape.part, kinds)].append((pattern, shape, kinds))
        self._part_names = {name.partition(":")[0] for name in self.shapes}

    def _count_steps(self, steps: int, line: Line) -> None:
        self._steps += steps
        if self._steps > MAX_STEPS or len(self._building) > MAX_NESTING:
            raise line.broken(DictionaryError.HUGE_GRAMMAR)

    def _agreements(self, shape: Shape) -> Iterator[dict[str, str]]:
        """Each way to pick one kind from each group that must agree throughout the shape."""
        if shape.part.partition(":")[0] in self._classes.implied:
            raise shape.line.broken(DictionaryError.CLASS_AS_PART, text=shape.part)
        uses = Counter(_kinds_in([shape.part]))
        for piece in shape.pieces:
            uses.update(_kinds_in(name for choice in piece.choices for name in choice.names))
        shared = {kind for kind, count in uses.items() if count > 1} | _kinds_in([shape.part])
        return self._bindings(shared, shape.line)

    def _bindings(self, groups: set[str], line: Line) -> Iterator[dict[str, str]]:
        names = sorted(groups)
        candidates = [list(self._classes.kinds([name], line)) for name in names]
        if sum(len(kinds) > 1 for kinds in candidates) > 2:
            raise line.broken(DictionaryError.MANY_GROUPS)
        return (dict(zip(names, chosen, strict=True)) for chosen in product(*candidates))

    def part(self, name: str) -> int | None:
        """A name without a kind matches the part in every kind."""
        if name not in self.grammar.parts:
            self._building.append(name)
            rules = [
                rule._replace(stretch=shape.stretch, pattern=pattern, natural=shape.natural)
                for pattern, shape, kinds in self.shapes.get(name, ())
                for rule in self._sequence(shape.pieces, kinds, shape.line)
            ]
            kinded = [other for other in self.shapes if other.startswith(f"{name}:")]
            rules += [Rule(node) for node in map(self.part, kinded) if node is not None]
            self.grammar.parts[name] = self._node(rules)
            self._building.pop()
        return self.grammar.parts[name]

    def _sequence(self, pieces: Sequence[Piece], kinds: dict[str, str], line: Line) -> list[Rule]:
        piece, *rest = pieces
        nodes = [
            self._choice(choice, kinds | own, line)
            for choice in piece.choices
            for own in self._bindings(_kinds_in(choice.names) - kinds.keys(), line)
        ]
        self._count_steps(len(nodes), line)
        head = self._node([Rule(node) for node in nodes if node is not None])
        tail = self._node(self._sequence(rest, kinds, line)) if rest else None
        rules = []
        if head is not None and tail is not None:
            rules.append(Rule(head, tail))
        if head is not None and all(later.optional for later in rest):
            rules.append(Rule(head))
        if tail is not None and piece.optional:
            rules.append(Rule(tail))
        if max(self._depths[head], self._depths[tail]) > MAX_DEPTH:
            raise line.broken(DictionaryError.HUGE_GRAMMAR)
        return rules

    def _choice(self, choice: Choice, kinds: dict[str, str], line: Line) -> int | None:
        names = tuple(_bind(name, kinds) for name in choice.names)
        if len(names) == 1 and choice.form == "AB" and names[0].split(":")[0] in self._part_names:
            if any(names[0] in (part, part.partition(":")[0]) for part in self._building):
                circle = " → ".join([*self._building, names[0]])
                raise line.broken(DictionaryError.CIRCLE, text=circle)
            return self.part(names[0])
        for name in names:
            if name.partition(":")[0] not in self._classes.implied:
                raise line.broken(DictionaryError.NOT_A_NAME, text=name)
        if choice.word not in self._words and any(gone in choice.word for gone in self._withdrawn):
            return None
        if choice.word:
            self.grammar.sources[choice.word] = tuple(self._words_in(choice.word, line))
        bound = Choice(choice.word, names, choice.form)
        if bound not in self._leaves:
            self._leaves[bound] = self._leaf(bound)
        return self._leaves[bound]

    def _leaf(self, choice: Choice) -> int | None:
        members = [self._members[name] for name in choice.names] or [{choice.word}]
        texts = sorted(set.intersection(*members))
        required = frozenset(choice.names)
        unlisted = (
            required and choice.form == "AB" and any(required <= had for had in self._unlisted)
        )
        if not texts and not unlisted:
            return None
        leaf = len(self.grammar.rules)
        self.grammar.rules.append(())
        if unlisted:
            leaf = self.grammar.unlisted_leaves.setdefault(required, leaf)
        if required and choice.form == "AB":
            self.grammar.required_classes[leaf] = required
        for text in texts:
            said = choice.form.replace("A", text[0]).replace("B", text[1:])
            self.grammar.leaves[said].append(leaf)
            if said not in self.grammar.sources:
                self.grammar.sources[said] = (self._words.get(said) or self._words[text],)
        return leaf

    def _words_in(self, run: str, line: Line) -> Iterator[Word]:
        while run:
            starts = (run[:length] for length in range(len(run), 0, -1))
            text = next((start for start in starts if start in self._words), None)
            if text is None:
                raise line.broken(DictionaryError.NOT_LISTED, text=run)
            yield self._words[text]
            run = run.removeprefix(text)

    def _node(self, rules: Sequence[Rule]) -> int | None:
        """Equal lists of rules share one node, which keeps the chart small."""
        unique = tuple(dict.fromkeys(rules))
        if not unique:
            return None
        if unique == (Rule(unique[0].first),):
            return unique[0].first
        if unique not in self._nodes:
            self._nodes[unique] = len(self.grammar.rules)
            self.grammar.rules.append(unique)
            below = (self._depths[node] for rule in unique for node in (rule.first, rule.second))
            self._depths[self._nodes[unique]] = 1 + max(below)
        return self._nodes[unique]


def _bind(name: str, kinds: dict[str, str]) -> str:
    base, colon, kind = name.partition(":")
    return f"{base}:{kinds[kind]}" if colon else name


def _kinds_in(names: Iterable[str]) -> set[str]:
    return {name.partition(":")[2] for name in names} - {""}
