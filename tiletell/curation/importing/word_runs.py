"""Telling many words in one line or cell from a sentence, or from one word and its definition."""

import re

from tiletell.curation.importing.csv_rows import MAX_COLUMNS
from tiletell.language.script.characters import HAN

CHINESE = re.compile(f"[{HAN}\u2e80-\u2fdf]+")  # With the radicals, which `clean` replaces.
MANY_WORDS = MAX_COLUMNS + 1
"""More than a table's row has, so a row with this many is a list written across."""

_LATIN_LETTER = re.compile("[A-Za-z]")
_MORE_THAN_ANY_DEFINITION = 1000
_LONGEST_MEAN_WORD = 4
_MOST_CLAUSES = 20


def has_chinese(text: str) -> bool:
    return CHINESE.search(text) is not None


def count_chinese_parts(text: str) -> int:
    return len(CHINESE.findall(text))


def is_sentences(text: str) -> bool:
    """It has a full stop every few parts, and the parts are too long to be words."""
    parts = CHINESE.findall(text)
    return text.count("。") * _MOST_CLAUSES >= len(parts) and not _are_short(parts)


def is_short_list(text: str) -> bool:
    """Three or more short words, with little else."""
    parts = CHINESE.findall(text)
    return len(parts) >= 3 and _are_short(parts) and _is_mostly_chinese(text, parts)


def is_long_list(text: str) -> bool:
    """So many words that each is read, whatever the file's format says of this line or cell."""
    if len(text) < 2 * MANY_WORDS - 1:
        return False
    parts = CHINESE.findall(text)
    if len(parts) < MANY_WORDS or is_sentences(text):
        return False
    return len(parts) >= _MORE_THAN_ANY_DEFINITION or _is_mostly_chinese(text, parts)


def _are_short(parts: list[str]) -> bool:
    return sum(map(len, parts)) <= _LONGEST_MEAN_WORD * len(parts)


def _is_mostly_chinese(text: str, parts: list[str]) -> bool:
    return len(_LATIN_LETTER.findall(text)) < sum(map(len, parts))
