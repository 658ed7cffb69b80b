"""Remembering a draft's grades of phrases, and forgetting those that an edit may have changed.

The judge parses a phrase, and then each fix that it tries. A word or a blocked text matters to a
grade only if it is a run of characters in one of those texts.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from itertools import chain

from tiletell.judges.grammar import GrammarJudge
from tiletell.judges.verdict import Grade
from tiletell.language.dictionary import Dictionary
from tiletell.language.grammar.rules import Grammar, RowRule
from tiletell.language.lexicon.segmentation import WordFinder


class Grades:
    def __init__(self, judge: GrammarJudge) -> None:
        self._judge = judge
        self._grades: dict[str, Grade] = {}
        self._parsed: dict[str, str] = {}
        """By meaning: the texts that were parsed for its grade, with spaces between them."""

    def get(self, meaning: str) -> Grade | None:
        return self._grades.get(meaning)

    def judge(self, meaning: str) -> None:
        finder = _RecordingFinder(self._judge.dictionary.word_finder)
        dictionary = replace(self._judge.dictionary, word_finder=finder)
        self._grades[meaning] = replace(self._judge, dictionary=dictionary).rule(meaning).grade
        self._parsed[meaning] = " ".join(finder.texts)

    def forget(self, meaning: str) -> None:
        self._grades.pop(meaning, None)
        self._parsed.pop(meaning, None)

    def change_judge(self, judge: GrammarJudge) -> list[str]:
        """Returns the meanings whose grades it has forgotten."""
        old, new = self._judge.dictionary, judge.dictionary
        if old is new or not self._grades:
            stale = []
        elif _has_same_rules(old.grammar, new.grammar):
            is_affected = _search_for(_changed_texts(old, new))
            stale = [meaning for meaning, parsed in self._parsed.items() if is_affected(parsed)]
        else:
            stale = list(self._grades)
        self._judge = judge
        for meaning in stale:
            self.forget(meaning)
        return stale


class _RecordingFinder(WordFinder):
    """Every parse starts by finding the words in its text, so this sees each text."""

    def __init__(self, finder: WordFinder) -> None:
        self._finder = finder
        self.texts: dict[str, None] = {}

    def words(self, text: str) -> Iterator[tuple[int, str]]:
        self.texts[text] = None
        return self._finder.words(text)


def _has_same_rules(old: Grammar, new: Grammar) -> bool:
    """False after a pattern's edit, and after a word's that fills an empty leaf or empties one."""
    if (old.root, old.choices) != (new.root, new.choices) or _errors(old) != _errors(new):
        return False
    return old.rules is new.rules or _rules(old) == _rules(new)


def _rules(grammar: Grammar) -> list[object]:
    return [
        (node, rule.first, rule.second, rule.stretch, rule.natural)
        for node, rules in enumerate(grammar.rules)
        for rule in rules
    ]


def _errors(grammar: Grammar) -> list[object]:
    def row(rule: RowRule) -> object:
        return rule.nodes, rule.row.pieces, rule.row.at_start, rule.row.at_end

    return [
        (error.shape.doubtful, error.shape.fix, row(error.wrong), *map(row, error.exceptions))
        for error in grammar.errors
    ]


def _changed_texts(old: Dictionary, new: Dictionary) -> set[str]:
    """The leaves add the forms of a changed word, such as 看看, and the runs that contain it."""
    return {
        *(old.blocked ^ new.blocked),
        *_differing_keys(old.words, new.words),
        *_differing_keys(old.grammar.leaves, new.grammar.leaves),
        *_differing_keys(old.grammar.natural.leaves, new.grammar.natural.leaves),
    }


def _differing_keys(old: Mapping[str, object], new: Mapping[str, object]) -> Iterator[str]:
    changed = (key for key, value in new.items() if old.get(key) != value)
    return chain(changed, (key for key in old if key not in new))


def _search_for(runs: set[str]) -> Callable[[str], bool]:
    """Tells whether a text contains any of the runs, in a time that does not grow with them."""
    lengths = defaultdict(set)
    for run in runs:
        lengths[run[0]].add(len(run))
    firsts = set(lengths)

    def contains_one(text: str) -> bool:
        return not firsts.isdisjoint(text) and any(
            text[start : start + length] in runs
            for start, first in enumerate(text)
            if first in firsts
            for length in lengths[first]
        )

    return contains_one
