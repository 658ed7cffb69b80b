"""Guessing the classes of a word that only jieba's dictionary lists."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from tiletell.language.data_file import DictionaryError, Line
from tiletell.language.lexicon.classes import Classes
from tiletell.language.lexicon.segmentation import jieba_entry
from tiletell.language.lexicon.words import SHORTEST_IDIOM, length_class


@dataclass(frozen=True)
class UnlistedWords:
    """The classes that an unlisted word gets from its tag in jieba's dictionary."""

    by_tag: dict[str, frozenset[str]]
    covered: frozenset[str]
    """All real short words made only of these characters are listed, so jieba's are ignored."""
    suggested: dict[str, str]
    """Classes to offer for an imported word: by its tag, last character, or first with `-`."""

    @classmethod
    def read(cls, lines: Iterable[Line], classes: Classes) -> Self:
        by_tag: dict[str, frozenset[str]] = {}
        suggested: dict[str, str] = {}
        covered = ""
        for line in lines:
            match line.fields:
                case ["covered", *characters]:
                    covered += "".join(characters)
                case ["suggest", tags, "=", *written]:
                    classes.expand(written, line)
                    suggested |= dict.fromkeys(tags.split(","), " ".join(written))
                case [tags, "=", *written]:
                    by_tag |= dict.fromkeys(tags.split(","), classes.expand(written, line))
                case _:
                    raise line.broken(DictionaryError.FORM, form="TAG,TAG = CLASS CLASS …")
        return cls(by_tag, frozenset(covered), suggested)

    def classes_of(self, text: str) -> frozenset[str]:
        if len(text) < SHORTEST_IDIOM and self.covered.issuperset(text):
            return frozenset()
        names = self.by_tag.get(jieba_entry(text).tag)
        return names | {length_class(text)} if names else frozenset()
