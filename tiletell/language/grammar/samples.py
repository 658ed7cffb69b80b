"""Examples of what a pattern makes, drawn at random."""

from collections.abc import Iterable
from random import Random

from tiletell.language.dictionary import Dictionary
from tiletell.language.grammar.fillers import Leaves
from tiletell.language.grammar.patterns import Pattern
from tiletell.language.grammar.rules import Grammar, Rule
from tiletell.language.lexicon.words import MAX_LENGTH

_TRIES_PER_SAMPLE = 20


def samples(dictionary: Dictionary, pattern: Pattern, count: int) -> list[str]:
    """Random texts that fit the pattern, with the least stretch and natural words if possible."""
    grammar, fillers = dictionary.grammar, dictionary.fillers.items()
    own = [rule for rules in grammar.rules for rule in rules if rule.pattern is pattern]
    samplers = [
        _Sampler(grammar.natural, ((text, one.natural_leaves) for text, one in fillers)),
        _Sampler(grammar, ((text, one.leaves) for text, one in fillers)),
    ]
    found: dict[str, None] = {}
    for sampler in samplers:
        rules = [rule for rule in own if sampler.shortest_by(rule) <= MAX_LENGTH]
        for _ in range(count * _TRIES_PER_SAMPLE if rules else 0):
            found[sampler.from_rule(sampler.rng.choice(rules), MAX_LENGTH)] = None
            if len(found) == count:
                return list(found)
    return list(found)


class _Sampler:
    """Makes random texts. Each call has a length limit, so it ends quickly for any pattern."""

    def __init__(self, grammar: Grammar, texts_with_leaves: Iterable[tuple[str, Leaves]]) -> None:
        self.rng = Random(0)
        self._rules = grammar.rules
        self._texts: list[list[str]] = [[] for _ in grammar.rules]
        for text, leaves in texts_with_leaves:
            for leaf in leaves:
                self._texts[leaf].append(text)
        self._shortest: list[int] = []
        for texts, rules in zip(self._texts, grammar.rules, strict=True):
            lengths = [*map(len, texts), *map(self.shortest_by, rules)]
            self._shortest.append(min([*lengths, MAX_LENGTH + 1]))

    def shortest_by(self, rule: Rule) -> int:
        second = 0 if rule.second is None else self._shortest[rule.second]
        return self._shortest[rule.first] + second

    def from_rule(self, rule: Rule, max_length: int) -> str:
        if rule.second is None:
            return self._from_node(rule.first, max_length)
        first = self._from_node(rule.first, max_length - self._shortest[rule.second])
        return first + self._from_node(rule.second, max_length - len(first))

    def _from_node(self, node: int, max_length: int) -> str:
        if texts := [text for text in self._texts[node] if len(text) <= max_length]:
            return self.rng.choice(texts)
        rules = [rule for rule in self._rules[node] if self.shortest_by(rule) <= max_length]
        least = min(rule.stretch for rule in rules)
        return self.from_rule(self.rng.choice([r for r in rules if r.stretch == least]), max_length)
