"""A short natural phrase with a given word, made from the tiles that are easiest to come by."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from tiletell.language.dictionary import Dictionary
from tiletell.language.grammar.rules import Rule
from tiletell.language.lexicon.words import SHORTEST_PHRASE

_LONGEST = 7
# A pattern's cheapest text may share a character with its neighbour, so a few are kept.
_KEPT = 3


class _Text(NamedTuple):
    cost: float
    text: str


class Examples:
    """`cost` says how hard a character is to come by. A phrase costs the sum of its characters."""

    def __init__(self, dictionary: Dictionary, cost: Callable[[str], float]) -> None:
        self._dictionary = dictionary
        self._grammar = grammar = dictionary.grammar.natural
        fillers = defaultdict(list)
        for text, filler in dictionary.fillers.items():
            priced = _Text(sum(map(cost, text)), text)
            for leaf in filler.natural_leaves:
                fillers[leaf].append(priced)
        self._cheapest: list[list[_Text]] = []
        for node, rules in enumerate(grammar.rules):
            made = (text for rule in rules for text in _by(rule, self._cheapest, self._cheapest))
            self._cheapest.append(self._keep([*fillers[node], *made]))
        self._cost = cost
        self._texts = list(dictionary.fillers)

    def of(self, word: str) -> str | None:
        """None if the patterns make no natural phrase with it."""
        grammar, own = self._grammar, defaultdict(list)
        for text in (text for text in self._texts if word in text):
            filler = self._dictionary.fillers[text]
            if word in (text, *(one.text for one in filler.words)):
                for leaf in filler.natural_leaves:
                    own[leaf].append(_Text(sum(map(self._cost, text.replace(word, "", 1))), text))
        with_word: list[list[_Text]] = []
        for node, rules in enumerate(grammar.rules):
            made = own[node]
            for rule in rules:
                made += _by(rule, with_word, self._cheapest)
                if rule.second is not None:
                    made += _by(rule, self._cheapest, with_word)
            with_word.append(self._keep(made) if made else [])
        found = (text for _, text in with_word[grammar.root] if len(text) >= SHORTEST_PHRASE)
        return next(found, None)

    def _keep(self, texts: Iterable[_Text]) -> list[_Text]:
        """The cheapest few of those too short to be a phrase, and of the rest."""
        ranked = sorted(set(texts))
        kept: list[_Text] = []
        for is_short in (True, False):
            fitting = (one for one in ranked if (len(one.text) < SHORTEST_PHRASE) == is_short)
            allowed = (one for one in fitting if not self._dictionary.is_blocked(one.text))
            kept += islice(allowed, _KEPT)
        return sorted(kept)


def _by(rule: Rule, firsts: list[list[_Text]], seconds: list[list[_Text]]) -> Iterator[_Text]:
    if rule.second is None:
        yield from firsts[rule.first]
        return
    for first in firsts[rule.first]:
        for second in seconds[rule.second]:
            fits = len(first.text) + len(second.text) <= _LONGEST
            if fits and set(first.text).isdisjoint(second.text):
                yield _Text(first.cost + second.cost, first.text + second.text)
