"""Finding the Chinese words in one cell or line."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from tiletell.curation.errors import SkipReason
from tiletell.curation.importing.markup import clean
from tiletell.curation.importing.word_info import PARTS_OF_SPEECH, find_pinyin
from tiletell.curation.importing.word_variants import BRACKETED, alternatives
from tiletell.errors import Refusal
from tiletell.language.lexicon.words import MAX_LENGTH
from tiletell.language.script.characters import HAN, is_chinese, simplify
from tiletell.language.script.decoding import DAMAGED
from tiletell.language.script.pinyin_parsing import LETTERS, has_tone

_PLAIN_WORD = re.compile(f"[\u4e00-\u9fa5]{{1,{MAX_LENGTH}}}")
_CHINESE = re.compile(f"[{HAN}\u2e80-\u2fdf]+")  # With the radicals, which `clean` replaces.
_LATIN = re.compile(rf"[{LETTERS}][{LETTERS}\d]*", re.IGNORECASE)
_NUMBERING = re.compile(
    r"^\W*(?:\d{1,7}[.、):\s]+|[一二三四五六七八九十]{1,3}[.、)]\s*(?=\S[^、]*$))"
)
_NEXT_NUMBER = re.compile(r"(?<!\S)\(?\d{1,3}[.、)]\s*$")
_SENSE_NUMBER = re.compile(rf"(?<=[{HAN}])[1-9](?![\w%])")
_TOKEN = re.compile(rf"(?:{BRACKETED.pattern}|[^\s、,;~])+")
_ENGLISH_AFTER = re.compile(r"[^A-Za-z]+ [a-z]{3}")
_OUTER_PUNCTUATION = re.compile(r"^[\W_]+|[\W_]+$")


class Headword(NamedTuple):
    """A word (or the reason why there is none), and the text that was next to it."""

    word: str | Refusal
    extra: str = ""


def has_chinese(text: str) -> bool:
    return _CHINESE.search(text) is not None


def words_in_cell(cell: str) -> list[Headword]:
    """A table's cell holds one word or its alternatives, and perhaps its pinyin."""
    if _PLAIN_WORD.fullmatch(cell):
        return [Headword(cell)]
    return _words_in(_NUMBERING.sub("", clean(cell))) or [_no_word(cell)]


def words_in_line(line: str) -> list[Headword]:
    """A list's line holds words with any separator. Pinyin or a gloss may follow each word."""
    if _PLAIN_WORD.fullmatch(line):
        return [Headword(line)]
    text = _NUMBERING.sub("", clean(line))
    head, _, explanation = text.partition(":")
    # A colon after a word starts a definition. After a heading (第一课:) it starts the words.
    if explanation and (not has_chinese(head) or _is_heading(head)):
        head = text = explanation
    tokens = list(_word_tokens(head))
    ends = [token.start() for token in tokens[1:]] + [len(text)]
    found = []
    for token, end in zip(tokens, ends, strict=False):
        before = text[: token.start()] if len(tokens) == 1 else ""
        after = text[token.end() : end]
        after = _NEXT_NUMBER.sub("", after) if end < len(text) else after
        for word, extra in _words_in(token[0]):
            found.append(Headword(word, f"{before}{extra}{after}".strip()))
    return found or [_no_word(line)]


def _is_heading(text: str) -> bool:
    return re.search("(第.+[课组周]|.+单元|生词|.+(词语|单词|词汇))$", text.strip()) is not None


def _word_tokens(text: str) -> Iterator[re.Match[str]]:
    """Skips bracketed text, and a part of speech that follows pinyin: 动 in 爱 ài 动."""
    tokens = list(_TOKEN.finditer(text))
    has_plain_word = has_chinese(BRACKETED.sub("", text))
    is_after_pinyin = False
    for before, token, after in zip([None, *tokens], tokens, [*tokens[1:], None], strict=False):
        if not has_chinese(BRACKETED.sub("", token[0]) if has_plain_word else token[0]):
            is_after_pinyin = is_after_pinyin or (before is not None and has_tone(token[0]))
        elif not (is_after_pinyin and _is_part_of_speech(token[0], after[0] if after else "")):
            is_after_pinyin = False
            yield token


def _is_part_of_speech(token: str, following: str) -> bool:
    """If pinyin follows it, 动 is the next word and not a part of speech."""
    return PARTS_OF_SPEECH.fullmatch(token) is not None and not has_tone(following)


def _words_in(text: str) -> list[Headword]:
    text = _SENSE_NUMBER.sub("", text)
    extra = _CHINESE.sub(" ", BRACKETED.sub(_drop_if_chinese, text)).strip(" /|、~.")
    written = alternatives(text)
    if any(map(_LATIN.search, written)):
        chinese = alternatives(_LATIN.sub("", text))
        if _ENGLISH_AFTER.match(text) or any(_begins_with_pinyin(extra, one) for one in chinese):
            written = chinese
    return [Headword(whole_word(piece), extra) for piece in written]


def _drop_if_chinese(bracketed: re.Match[str]) -> str:
    return "" if has_chinese(bracketed[0]) else bracketed[0]


def _begins_with_pinyin(extra: str, piece: str) -> bool:
    """True for 海豚hǎitún. False for 卡拉OK, where the letters are part of the word."""
    word = "".join(_CHINESE.findall(piece))
    pinyin, start, _ = find_pinyin(extra, simplify(word)) if len(word) <= MAX_LENGTH else ("", 0, 0)
    return bool(pinyin) and not _LATIN.search(extra[:start])


def whole_word(piece: str) -> str | Refusal:
    if DAMAGED in piece:
        return Refusal(SkipReason.DAMAGED)
    shown = _OUTER_PUNCTUATION.sub("", piece)
    text = "".join(each for each in shown if unicodedata.category(each)[0] not in "PZ")
    if not has_chinese(text):
        return Refusal(SkipReason.NO_CHINESE)
    if not all(map(is_chinese, text)):
        return Refusal(SkipReason.MIXED, text=shown[:30])
    return (
        text if len(text) <= MAX_LENGTH else Refusal(SkipReason.LONG, text=f"{text[:MAX_LENGTH]}…")
    )


def _no_word(text: str) -> Headword:
    return Headword(Refusal(SkipReason.DAMAGED if DAMAGED in text else SkipReason.NO_CHINESE))
