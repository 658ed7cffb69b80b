"""Expanding the abbreviations that stand for several words: 爸爸|爸, 钉(子), 笔画/划."""

import re

from tiletell.curation.importing.word_info import PARTS_OF_SPEECH
from tiletell.language.lexicon.segmentation import jieba_entry
from tiletell.language.script.characters import HAN, simplify
from tiletell.language.script.pinyin_parsing import share_a_syllable

BRACKETED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|【[^【】]*】")

_PIECE = re.compile(rf"(?:{BRACKETED.pattern}|(?!\.{{3}})[^、/|~])++")
_WORD = re.compile(f"[{HAN}]+")
_WITH_BRACKETED_PART = re.compile(rf"([{HAN}]*) ?\(([{HAN}]{{1,2}})\)([{HAN}]*)")
_SUFFIXES = ("子", "儿", "头")


def alternatives(text: str) -> list[str]:
    """Each alternative that contains Chinese, written in full and without bracketed text."""
    pieces = [full for piece in _PIECE.findall(text) for full in _expand_brackets(piece)]
    pieces = [piece for piece in pieces if _WORD.search(piece)]
    if len(pieces) == 2 and "/" in text and all(map(_WORD.fullmatch, pieces)):
        first, second = pieces
        return [_expand_single_character(first, second), _expand_single_character(second, first)]
    return pieces


def _expand_brackets(piece: str) -> list[str]:
    """Removes bracketed text, unless it is the only Chinese. An optional part gives two words."""
    kept = BRACKETED.sub("", piece).strip()
    if not _WORD.search(kept):
        return [piece] if _WORD.search(piece) and not re.search("[A-Za-z]", kept) else []
    found = _WITH_BRACKETED_PART.match(piece.strip())
    if found and _is_optional(*map(simplify, found.groups())):
        return [kept, "".join(found.groups())]
    return [kept]


def _is_optional(before: str, part: str, after: str) -> bool:
    """False for a part of speech: 白(形); an example: 第(第二); or a repeat: 爱(愛)."""
    rest = before + after
    if PARTS_OF_SPEECH.fullmatch(part) or rest in part:
        return False
    is_inside = bool(before and after)
    return is_inside or part in _SUFFIXES or bool(jieba_entry(before + part + after).uses)


def _expand_single_character(short: str, other: str) -> str:
    """In 笔画/划 the single character replaces its homophone. In 爸爸/爸 it is a whole word."""
    if len(short) > 1 or len(other) == 1 or short in other:
        return short
    for place in reversed(range(len(other))):
        if share_a_syllable(simplify(short), simplify(other[place])):
            return other[:place] + short + other[place + 1 :]
    return other[:-1] + short if simplify(short) in _SUFFIXES else short
