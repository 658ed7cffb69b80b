"""The dictionary's words and fixed phrases."""

import re
from dataclasses import dataclass
from pathlib import Path

from tiletell.language.characters import is_chinese
from tiletell.language.classes import ONE_CHARACTER, SEVERAL_CHARACTERS, Classes
from tiletell.language.data_file import Line, read_lines

SHORTEST_PHRASE = 3
LONGEST = 10
FIXED_PHRASE = "fixed-phrase"
UNCOMMON = "uncommon"


@dataclass(frozen=True)
class Word:
    text: str
    classes: frozenset[str]
    gloss: str = ""
    pinyin: str = ""
    """Given only where the characters' first readings would be wrong."""


def length_class(text: str) -> str:
    return ONE_CHARACTER if len(text) == 1 else SEVERAL_CHARACTERS


def read_words(words_path: Path, phrases_path: Path, classes: Classes) -> dict[str, Word]:
    words: dict[str, Word] = {}
    for path, always in ((words_path, []), (phrases_path, [FIXED_PHRASE])):
        for line in read_lines(path):
            word = _read_word(line, classes, always)
            if word.text in words:
                raise line.broken(f"{word.text} is already listed")
            words[word.text] = word
    return words


def _read_word(line: Line, classes: Classes, always: list[str]) -> Word:
    text = read_text(line)
    rest = " ".join(line.fields[1:])
    pinyin = re.match(r"\((.*?)\)", rest)
    written = [*rest[pinyin.end() if pinyin else 0 :].split(), *always]
    if not written:
        raise line.broken(f"give {text} at least one class")
    if not line.remark:
        raise line.broken(f"give {text} a gloss, after a |")
    found = classes.expand([*written, length_class(text)], line)
    return Word(text, found, line.remark, pinyin[1] if pinyin else "")


def read_text(line: Line) -> str:
    text = line.fields[0]
    if len(text) > LONGEST or not all(map(is_chinese, text)):
        raise line.broken(f"“{text}” is not 1 to {LONGEST} Chinese characters")
    return text
