"""Examples of what a pattern makes, drawn at random."""

from random import Random

from tiletell.language.grammar.compiler import Grammar, Rule
from tiletell.language.grammar.patterns import Pattern
from tiletell.language.lexicon.words import LONGEST

_TRIES_A_SAMPLE = 20


def samples(grammar: Grammar, pattern: Pattern, count: int) -> list[str]:
    """Of its least stretched shapes, filled from the natural grammar where that can be done."""
    own = [rule for rules in grammar.rules for rule in rules if rule.pattern is pattern]
    samplers = [_Sampler(grammar.natural), _Sampler(grammar)]
    found: dict[str, None] = {}
    for sampler in samplers:
        rules = [rule for rule in own if sampler.shortest_by(rule) <= LONGEST]
        for _ in range(count * _TRIES_A_SAMPLE if rules else 0):
            found[sampler.say_by(sampler.chance.choice(rules), LONGEST)] = None
            if len(found) == count:
                return list(found)
    return list(found)


class _Sampler:
    """It never makes more than the room that it is given, so no pattern can keep it long."""

    def __init__(self, grammar: Grammar) -> None:
        self.chance = Random(0)
        self._rules = grammar.rules
        self._texts: list[list[str]] = [[] for _ in grammar.rules]
        for text, leaves in grammar.leaves.items():
            for leaf in leaves:
                self._texts[leaf].append(text)
        self._shortest: list[int] = []
        for texts, rules in zip(self._texts, grammar.rules, strict=True):
            lengths = [*map(len, texts), *map(self.shortest_by, rules)]
            self._shortest.append(min([*lengths, LONGEST + 1]))

    def shortest_by(self, rule: Rule) -> int:
        second = 0 if rule.second is None else self._shortest[rule.second]
        return self._shortest[rule.first] + second

    def say_by(self, rule: Rule, room: int) -> str:
        if rule.second is None:
            return self._say(rule.first, room)
        first = self._say(rule.first, room - self._shortest[rule.second])
        return first + self._say(rule.second, room - len(first))

    def _say(self, node: int, room: int) -> str:
        if texts := [text for text in self._texts[node] if len(text) <= room]:
            return self.chance.choice(texts)
        rules = [rule for rule in self._rules[node] if self.shortest_by(rule) <= room]
        least = min(rule.stretch for rule in rules)
        return self.say_by(self.chance.choice([r for r in rules if r.stretch == least]), room)
