"""Finding the words in one cell or line."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from tiletell.curation.errors import Skip
from tiletell.curation.importing.alternatives import ASIDE, alternatives
from tiletell.curation.importing.markup import clean
from tiletell.curation.importing.notes import PARTS_OF_SPEECH, find_pinyin
from tiletell.errors import Refusal
from tiletell.language.lexicon.words import LONGEST
from tiletell.language.script.characters import HAN, is_chinese, simplify
from tiletell.language.script.decoding import DAMAGED
from tiletell.language.script.pinyin import LETTERS, has_tone

_PLAIN_WORD = re.compile(f"[\u4e00-\u9fa5]{{1,{LONGEST}}}")
_CHINESE = re.compile(f"[{HAN}\u2e80-\u2fdf]+")  # With the radicals, which `clean` replaces.
_LATIN = re.compile(rf"[{LETTERS}][{LETTERS}\d]*", re.IGNORECASE)
_NUMBERING = re.compile(
    r"^\W*(?:\d{1,7}[.、):\s]+|[一二三四五六七八九十]{1,3}[.、)]\s*(?=\S[^、]*$))"
)
_SENSE_NUMBER = re.compile(rf"(?<=[{HAN}])[1-9](?![\w%])")
_TOKEN = re.compile(rf"(?:{ASIDE.pattern}|[^\s、,;~])+")
_ENGLISH_AFTER = re.compile(r"[^A-Za-z]+ [a-z]{3}")
_AROUND = re.compile(r"^[\W_]+|[\W_]+$")


class Headword(NamedTuple):
    """A word, or why there is none, and the text that stood beside it."""

    word: str | Refusal
    notes: str = ""


def has_chinese(text: str) -> bool:
    return _CHINESE.search(text) is not None


def words_in_cell(cell: str) -> list[Headword]:
    """A table's cell holds one word or its alternatives, and perhaps its pinyin."""
    if _PLAIN_WORD.fullmatch(cell):
        return [Headword(cell)]
    return _words_in(_NUMBERING.sub("", clean(cell))) or [_nothing(cell)]


def words_in_line(line: str) -> list[Headword]:
    """A list's line holds words with any separator between, each perhaps with notes after it."""
    if _PLAIN_WORD.fullmatch(line):
        return [Headword(line)]
    text = _NUMBERING.sub("", clean(line))
    head, _, explanation = text.partition(":")
    # After a word a colon brings its definition; after a heading (第一课:), the words.
    if explanation and (not has_chinese(head) or _is_heading(head)):
        head = text = explanation
    tokens = list(_word_tokens(head))
    ends = [token.start() for token in tokens[1:]] + [len(text)]
    found = []
    for token, end in zip(tokens, ends, strict=False):
        before = text[: token.start()] if len(tokens) == 1 else ""
        for word, notes in _words_in(token[0]):
            found.append(Headword(word, f"{before}{notes}{text[token.end() : end]}".strip()))
    return found or [_nothing(line)]


def _is_heading(text: str) -> bool:
    return re.search("(第.+[课组周]|.+单元|生词|.+(词语|单词|词汇))$", text.strip()) is not None


def _word_tokens(text: str) -> Iterator[re.Match[str]]:
    """Not an aside on a word, nor the part of speech that follows pinyin: 爱 ài 动."""
    tokens = list(_TOKEN.finditer(text))
    has_plain_word = has_chinese(ASIDE.sub("", text))
    is_among_notes = False
    for before, token, after in zip([None, *tokens], tokens, [*tokens[1:], None], strict=False):
        if not has_chinese(ASIDE.sub("", token[0]) if has_plain_word else token[0]):
            is_among_notes = is_among_notes or (before is not None and has_tone(token[0]))
        elif not (is_among_notes and _is_part_of_speech(token[0], after[0] if after else "")):
            is_among_notes = False
            yield token


def _is_part_of_speech(token: str, following: str) -> bool:
    """With pinyin of its own, 动 is the next word."""
    return PARTS_OF_SPEECH.fullmatch(token) is not None and not has_tone(following)


def _words_in(text: str) -> list[Headword]:
    text = _SENSE_NUMBER.sub("", text)
    notes = _CHINESE.sub(" ", ASIDE.sub(_unless_chinese, text)).strip(" /|、~.")
    written = alternatives(text)
    if any(map(_LATIN.search, written)):
        chinese = alternatives(_LATIN.sub("", text))
        if _ENGLISH_AFTER.match(text) or any(_begins_with_pinyin(notes, one) for one in chinese):
            written = chinese
    return [Headword(whole_word(piece), notes) for piece in written]


def _unless_chinese(aside: re.Match[str]) -> str:
    return "" if has_chinese(aside[0]) else aside[0]


def _begins_with_pinyin(notes: str, piece: str) -> bool:
    """It tells 海豚hǎitún from 卡拉OK."""
    word = "".join(_CHINESE.findall(piece))
    pinyin, start, _ = find_pinyin(notes, simplify(word)) if len(word) <= LONGEST else ("", 0, 0)
    return bool(pinyin) and not _LATIN.search(notes[:start])


def whole_word(piece: str) -> str | Refusal:
    if DAMAGED in piece:
        return Refusal(Skip.DAMAGED)
    shown = _AROUND.sub("", piece)
    text = "".join(each for each in shown if unicodedata.category(each)[0] not in "PZ")
    if not has_chinese(text):
        return Refusal(Skip.NO_CHINESE)
    if not all(map(is_chinese, text)):
        return Refusal(Skip.MIXED, text=shown[:30])
    return text if len(text) <= LONGEST else Refusal(Skip.LONG, text=f"{text[:LONGEST]}…")


def _nothing(text: str) -> Headword:
    return Headword(Refusal(Skip.DAMAGED if DAMAGED in text else Skip.NO_CHINESE))
