"""The short ways in which word lists write several words as one: 爸爸|爸, 钉(子), 笔画/划."""

import re

from tiletell.curation.importing.notes import PARTS_OF_SPEECH
from tiletell.language.lexicon.segmentation import jieba_words
from tiletell.language.script.characters import HAN, simplify
from tiletell.language.script.pinyin import share_a_syllable

ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|【[^【】]*】")

_PIECE = re.compile(rf"(?:{ASIDE.pattern}|(?!\.{{3}})[^、/|~])+")
_WORD = re.compile(f"[{HAN}]+")
_WITH_PART = re.compile(rf"([{HAN}]*) ?\(([{HAN}]{{1,2}})\)([{HAN}]*)")
_SUFFIXES = ("子", "儿", "头")


def alternatives(text: str) -> list[str]:
    """Each piece that has Chinese in it, in full and without its asides."""
    pieces = [full for piece in _PIECE.findall(text) for full in _with_and_without_part(piece)]
    pieces = [piece for piece in pieces if _WORD.search(piece)]
    if len(pieces) == 2 and "/" in text and all(map(_WORD.fullmatch, pieces)):
        first, second = pieces
        return [_in_full(first, second), _in_full(second, first)]
    return pieces


def _with_and_without_part(piece: str) -> list[str]:
    """爱[愛] and 苹果(píngguǒ) lose what is bracketed, unless that is all there is."""
    kept = ASIDE.sub("", piece).strip()
    if not _WORD.search(kept):
        return [piece] if _WORD.search(piece) and not re.search("[A-Za-z]", kept) else []
    found = _WITH_PART.match(piece.strip())
    if found and _is_optional(*map(simplify, found.groups())):
        return [kept, "".join(found.groups())]
    return [kept]


def _is_optional(before: str, part: str, after: str) -> bool:
    """Not a part of speech: 白(形); an example: 第(第二); or the word again: 爱(愛)."""
    rest = before + after
    if PARTS_OF_SPEECH.fullmatch(part) or rest in part:
        return False
    is_inside = bool(before and after)
    return is_inside or part in _SUFFIXES or bool(jieba_words().counts.get(before + part + after))


def _in_full(short: str, other: str) -> str:
    """In 笔画/划 the lone character replaces its homophone. In 爸爸/爸 it is a word."""
    if len(short) > 1 or len(other) == 1 or short in other:
        return short
    for place in reversed(range(len(other))):
        if share_a_syllable(simplify(short), simplify(other[place])):
            return other[:place] + short + other[place + 1 :]
    return other[:-1] + short if simplify(short) in _SUFFIXES else short
