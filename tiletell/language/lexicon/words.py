"""The dictionary's words and fixed phrases."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from tiletell.language.data_file import DictionaryError, Line
from tiletell.language.lexicon.classes import ONE_CHARACTER, SEVERAL_CHARACTERS, Classes
from tiletell.language.script.characters import is_chinese

SHORTEST_PHRASE = 3
SHORTEST_IDIOM = 4
MAX_LENGTH = 10
FIXED_PHRASE = "fixed-phrase"
UNCOMMON = "uncommon"
TAUGHT = "taught"


class Word(NamedTuple):
    text: str
    classes: frozenset[str]
    gloss: str = ""
    pinyin: str = ""
    """Given only where the characters' usual readings would be wrong."""
    measure: str = ""
    """The first of its measure words."""


def length_class(text: str) -> str:
    return ONE_CHARACTER if len(text) == 1 else SEVERAL_CHARACTERS


def read_words(words: Iterable[Line], phrases: Iterable[Line], classes: Classes) -> dict[str, Word]:
    """A phrase that is also a word has the classes of both."""
    found = _read_list(words, classes, ())
    for text, phrase in _read_list(phrases, classes, (FIXED_PHRASE,)).items():
        word = found.get(text, phrase)
        found[text] = word._replace(classes=word.classes | phrase.classes)
    return found


def _read_list(lines: Iterable[Line], classes: Classes, always: tuple[str, ...]) -> dict[str, Word]:
    words: dict[str, Word] = {}
    expanded: dict[tuple[str, ...], frozenset[str]] = {}
    for line in lines:
        text = read_text(line)
        pinyin, written = split_pinyin(line)
        if text in words:
            raise line.broken(DictionaryError.TWICE, text=text)
        if not written and not always:
            raise line.broken(DictionaryError.NO_CLASS, text=text)
        names = (*written, *always, length_class(text))
        if names not in expanded:
            expanded[names] = classes.expand(names, line)
        words[text] = Word(text, expanded[names], line.remark, pinyin, _first_measure(written))
    return words


def _first_measure(written: Iterable[str]) -> str:
    lists = (name.removeprefix("measure:") for name in written if name.startswith("measure:"))
    return next(lists, "").partition(",")[0]


def split_pinyin(line: Line) -> tuple[str, list[str]]:
    """The pinyin in brackets after a word, and the classes after that."""
    rest = " ".join(line.fields[1:])
    pinyin = re.match(r"\((.*?)\)", rest)
    return (pinyin[1], rest[pinyin.end() :].split()) if pinyin else ("", line.fields[1:])


def is_word(text: str) -> bool:
    return 0 < len(text) <= MAX_LENGTH and all(map(is_chinese, text))


def read_text(line: Line) -> str:
    if not is_word(line.fields[0]):
        raise line.broken(DictionaryError.NOT_A_WORD, text=line.fields[0])
    return line.fields[0]
