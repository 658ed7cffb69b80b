"""Compiling patterns into a grammar."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from tiletell.language.data_file import DictionaryError, Line
from tiletell.language.grammar.patterns import PLAIN_FORM, Choice, Pattern, Piece, Row, Shape
from tiletell.language.grammar.rules import PHRASE, ErrorRule, Grammar, RowRule, Rule, Run
from tiletell.language.lexicon.classes import Classes
from tiletell.language.lexicon.senses import Senses

# Several times what the built-in patterns need.
MAX_STEPS = 120_000
MAX_NESTING = 40
MAX_DEPTH = 250


def compile_grammar(patterns: Sequence[Pattern], classes: Classes, senses: Senses) -> Grammar:
    compiler = _Compiler(patterns, classes, senses)
    for name in compiler.shapes:
        compiler.part(name)
    if compiler.grammar.parts.get(PHRASE) is None:
        raise Line("patterns", 0, []).broken(DictionaryError.NO_PHRASE)
    for pattern in patterns:
        compiler.add_errors(pattern)
    return compiler.grammar


class _Compiler:
    """Each method gives a node, or None where it needs a part that no pattern makes."""

    def __init__(self, patterns: Sequence[Pattern], classes: Classes, senses: Senses) -> None:
        self.grammar = Grammar()
        self.shapes: dict[str, list[tuple[Pattern, Shape, dict[str, str]]]] = defaultdict(list)
        self._classes = classes
        self._senses = senses
        self._steps = 0
        self._depths: dict[int | None, int] = defaultdict(int)
        self._nodes: dict[tuple[Rule, ...], int] = {}
        self._leaves: dict[Choice, int] = {}
        self._building: list[str] = []
        for pattern in patterns:
            for shape in pattern.shapes:
                for kinds in self._agreements(shape):
                    self._count_steps(1, shape.line)
                    self.shapes[_bind(shape.part, kinds)].append((pattern, shape, kinds))
        self._part_names: dict[str, list[str]] = {}
        """By the name without its kind."""
        for name in self.shapes:
            self._part_names.setdefault(name.partition(":")[0], []).append(name)

    def add_errors(self, pattern: Pattern) -> None:
        exceptions = tuple(filter(None, map(self._row, pattern.exceptions)))
        for shape in pattern.errors:
            if wrong := self._row(shape.row):
                self.grammar.errors.append(ErrorRule(pattern, shape, wrong, exceptions))

    def _row(self, row: Row) -> RowRule | None:
        nodes = tuple(self._piece(piece, {}, row.line) for piece in row.pieces)
        needed = [node for node, one in zip(nodes, row.pieces, strict=True) if not one.optional]
        required = frozenset(node for node in needed if node is not None)
        return None if None in needed else RowRule(row, nodes, required)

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
        if not groups:
            return iter([{}])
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
            kinded = [other for other in self._part_names.get(name, ()) if other != name]
            rules += [Rule(node) for node in map(self.part, kinded) if node is not None]
            self.grammar.parts[name] = self._node(rules)
            self._building.pop()
        return self.grammar.parts[name]

    def _sequence(self, pieces: Sequence[Piece], kinds: dict[str, str], line: Line) -> list[Rule]:
        piece, *rest = pieces
        head = self._piece(piece, kinds, line)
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

    def _piece(self, piece: Piece, kinds: dict[str, str], line: Line) -> int | None:
        nodes = [
            (self._choice(choice, kinds | own, line), stretch)
            for choice, stretch in zip(piece.choices, piece.stretches, strict=True)
            for own in self._bindings(_kinds_in(choice.names) - kinds.keys(), line)
        ]
        self._count_steps(len(nodes), line)
        filled = ((node, stretch) for node, stretch in nodes if node is not None)
        return self._node([Rule(node, stretch=n, natural=not n) for node, n in filled])

    def _choice(self, choice: Choice, kinds: dict[str, str], line: Line) -> int | None:
        names = tuple(_bind(name, kinds) for name in choice.names)
        if len(names) == 1 and choice.form == PLAIN_FORM and not choice.excluded:
            base = names[0].partition(":")[0]
            if base in self._part_names:
                return self._inner_part(names[0], line)
            if base in self._classes.retired_parts:
                return None
        for name in (*names, *choice.excluded):
            if name.partition(":")[0] not in self._classes.implied:
                raise line.broken(DictionaryError.NOT_A_NAME, text=name)
        if choice.sense and choice.sense not in self._senses.get(choice.word, ()):
            raise line.broken(DictionaryError.BAD_PIECE, text=f"{choice.word}.{choice.sense}")
        return self._leaf(choice._replace(names=names), line)

    def _inner_part(self, name: str, line: Line) -> int | None:
        if name not in self.grammar.parts and any(
            name in (part, part.partition(":")[0]) for part in self._building
        ):
            raise line.broken(DictionaryError.CIRCLE, text=" → ".join([*self._building, name]))
        return self.part(name)

    def _leaf(self, choice: Choice, line: Line) -> int:
        if choice not in self._leaves:
            leaf = self._leaves[choice] = len(self.grammar.rules)
            self.grammar.rules.append(())
            self.grammar.choices[leaf] = choice
            if choice.word:
                self.grammar.runs.setdefault(choice.word, Run(line, [])).leaves.append(leaf)
        return self._leaves[choice]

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
