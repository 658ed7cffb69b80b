"""The further senses of words: another reading or gloss, and when it applies."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from tiletell.language.data_file import DictionaryError, Line
from tiletell.language.lexicon.classes import Classes
from tiletell.language.lexicon.words import split_pinyin


class Sense(NamedTuple):
    classes: frozenset[str]
    """The sense applies where a pattern takes the word for one of these, or asks for it by name."""
    pinyin: str
    gloss: str


Senses = dict[str, dict[str, Sense]]
"""By word, and then by the sense's name."""


def read_senses(lines: Iterable[Line], classes: Classes) -> Senses:
    senses: Senses = defaultdict(dict)
    for line in lines:
        text, _, name = line.fields[0].partition(".")
        if not name:
            raise line.broken(DictionaryError.FORM, form=f"{text}.NAME (PINYIN) CLASS … | GLOSS")
        if name in senses[text]:
            raise line.broken(DictionaryError.TWICE, text=line.fields[0])
        pinyin, written = split_pinyin(line)
        senses[text][name] = Sense(classes.expand(written, line), pinyin, line.remark)
    return dict(senses)
