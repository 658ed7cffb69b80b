"""Remembering a draft's grades of phrases, and forgetting those that an edit may have changed.

The judge parses a phrase, and then each fix that it tries. A word or a blocked text matters to a
grade only if it is a run of characters in one of those texts.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from itertools import chain
from typing import cast

from tiletell.judges.grammar import GrammarJudge
from tiletell.judges.verdict import Grade
from tiletell.language.dictionary import Dictionary
from tiletell.language.grammar.patterns import PLAIN_FORM
from tiletell.language.grammar.rules import Grammar, RowRule
from tiletell.language.lexicon.segmentation import WordFinder
from tiletell.language.lexicon.words import Word


class Grades:
    def __init__(self, judge: GrammarJudge) -> None:
        self._judge = judge
        self._grades: dict[str, Grade] = {}
        self._parsed: dict[str, str] = {}
        """By meaning: the texts that were parsed for its grade, with spaces between them."""

    def get(self, meaning: str) -> Grade | None:
        return self._grades.get(meaning)

    def judge(self, meaning: str) -> None:
        recording = _RecordingDictionary(self._judge.dictionary)
        judge = replace(self._judge, dictionary=cast(Dictionary, recording))
        self._grades[meaning] = judge.rule(meaning).grade
        self._parsed[meaning] = " ".join(recording.word_finder.texts)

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


class _RecordingFinder:
    """Every parse starts by finding the words in its text, so this sees each text."""

    def __init__(self, finder: WordFinder) -> None:
        self._finder = finder
        self.texts: dict[str, None] = {}

    def words(self, text: str) -> Iterator[tuple[int, str]]:
        self.texts[text] = None
        return self._finder.words(text)


class _RecordingDictionary:
    def __init__(self, dictionary: Dictionary) -> None:
        self._dictionary = dictionary
        self.word_finder = _RecordingFinder(dictionary.word_finder)

    def __getattr__(self, name: str) -> object:
        return getattr(self._dictionary, name)


def _has_same_rules(old: Grammar, new: Grammar) -> bool:
    return old is new or _rules(old) == _rules(new)


def _rules(grammar: Grammar) -> object:
    """All that decides a grade: not the patterns' names, examples or line numbers."""
    shapes = [
        (node, rule.first, rule.second, rule.stretch, rule.natural)
        for node, rules in enumerate(grammar.rules)
        for rule in rules
    ]
    errors = [
        (error.shape.doubtful, error.shape.fix, *map(_row, (error.wrong, *error.exceptions)))
        for error in grammar.errors
    ]
    return grammar.root, grammar.choices, shapes, errors


def _row(rule: RowRule) -> object:
    return rule.nodes, rule.row.pieces, rule.row.at_start, rule.row.at_end


def _changed_texts(old: Dictionary, new: Dictionary) -> set[str]:
    """Blocked texts, and words in each form that a pattern gives them: 睡觉, 睡了觉."""
    choices = [choice for choice in new.grammar.choices.values() if choice.form != PLAIN_FORM]

    @cache
    def forms(classes: frozenset[str]) -> set[str]:
        return {
            PLAIN_FORM,
            *(choice.form for choice in choices if classes.issuperset(choice.names)),
        }

    changed = chain(_words_only_in(old, new), _words_only_in(new, old))
    said = {
        form.replace("A", word.text[0]).replace("B", word.text[1:])
        for word in changed
        for form in forms(word.classes)
    }
    return (said - {""}) | (old.blocked ^ new.blocked)


def _words_only_in(dictionary: Dictionary, other: Dictionary) -> Iterator[Word]:
    return (word for word in dictionary.words.values() if other.words.get(word.text) != word)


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
