"""Which texts fill which leaves of a grammar. All that depends on a dictionary's words is here."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from itertools import combinations
from typing import NamedTuple

from tiletell.language.data_file import DictionaryError
from tiletell.language.grammar.rules import Grammar
from tiletell.language.lexicon.text_map import TextMap
from tiletell.language.lexicon.words import UNCOMMON, Word

Leaves = tuple[int, ...]
Form = tuple[int, str]
"""A leaf that takes a form of a word, and that word."""


class Filler(NamedTuple):
    """A word, a form of one (看看) or a pattern's own run (不想), and the leaves that it fills."""

    leaves: Leaves
    natural_leaves: Leaves
    """Those that it may fill in a natural phrase."""
    words: tuple[Word, ...]
    """The listed words that it is made from."""
    forms: tuple[Form, ...]


def refilled(
    fillers: TextMap[Filler],
    grammar: Grammar,
    words: Mapping[str, Word],
    replaced: Mapping[str, Word | None],
    withdrawn: Collection[str],
) -> TextMap[Filler]:
    """The fillers for `words`, given those from before some texts changed.

    `replaced` has the word that each of those texts had, if any. Raises DictionaryFileError.
    """
    filling = _Filling(grammar, words, withdrawn)
    forms: dict[str, list[Form]] = defaultdict(list)
    stale = [run for run in grammar.runs if not fillers or _contains_any(run, replaced)]
    for text, old in replaced.items():
        stale += [text, *(said for said, _ in filling.forms_of(old))]
        for said, form in filling.forms_of(words.get(text)):
            forms[said].append(form)

    def refill(text: str) -> Filler | None:
        before = fillers[text].forms if text in fillers else ()
        kept = [form for form in before if form[1] not in replaced]
        return filling.filler(text, tuple(sorted([*kept, *forms.get(text, ())])))

    return fillers.amended({text: refill(text) for text in dict.fromkeys([*stale, *forms])})


def _contains_any(run: str, texts: Collection[str]) -> bool:
    spans = combinations(range(len(run) + 1), 2)
    return bool(texts) and any(run[start:end] in texts for start, end in spans)


class _Filling:
    def __init__(
        self, grammar: Grammar, words: Mapping[str, Word], withdrawn: Collection[str]
    ) -> None:
        self._grammar = grammar
        self._words = words
        self._withdrawn = withdrawn
        # Many words have the same classes. They then share their tuples of leaves, too.
        self._plain_leaves = cache(grammar.leaves_taking)
        self._form_leaves = cache(grammar.leaves_taking_forms)
        self._natural = cache(lambda leaves: tuple(filter(grammar.natural.choices.get, leaves)))

    def forms_of(self, word: Word | None) -> Iterator[tuple[str, Form]]:
        """Each with the text that is said."""
        if word:
            for leaf in self._form_leaves(word.classes):
                form = self._grammar.choices[leaf].form
                yield form.replace("A", word.text[0]).replace("B", word.text[1:]), (leaf, word.text)

    def filler(self, text: str, forms: tuple[Form, ...]) -> Filler | None:
        word, run = self._words.get(text), self._grammar.runs.get(text)
        leaves = self._plain_leaves(word.classes) if word else ()
        leaves += tuple(leaf for leaf, _ in forms)
        if run and (word or not _contains_any(text, self._withdrawn)):
            leaves += tuple(run.leaves)
            made_from = tuple(self._words_in(text))
        elif leaves:
            made_from = (word or self._words[forms[0][1]],)
        else:
            return None
        is_uncommon = any(UNCOMMON in one.classes for one in made_from)
        return Filler(leaves, () if is_uncommon else self._natural(leaves), made_from, forms)

    def _words_in(self, run: str) -> Iterator[Word]:
        rest = run
        while rest:
            starts = (rest[:length] for length in range(len(rest), 0, -1))
            text = next((start for start in starts if start in self._words), None)
            if text is None:
                raise self._grammar.runs[run].line.broken(DictionaryError.NOT_LISTED, text=rest)
            yield self._words[text]
            rest = rest.removeprefix(text)
