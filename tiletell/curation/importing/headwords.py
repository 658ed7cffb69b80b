"""Finding the Chinese words in one cell or line."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from tiletell.curation.errors import SkipReason
from tiletell.curation.importing.markup import clean
from tiletell.curation.importing.word_info import MAX_TEXT_LENGTH, PARTS_OF_SPEECH, find_pinyin
from tiletell.curation.importing.word_runs import (
    CHINESE,
    MANY_WORDS,
    count_chinese_parts,
    has_chinese,
    is_long_list,
    is_sentences,
    is_short_list,
)
from tiletell.curation.importing.word_variants import BRACKETED, alternatives
from tiletell.errors import Refusal
from tiletell.language.lexicon.words import MAX_LENGTH
from tiletell.language.script.characters import HAN, is_chinese, simplify
from tiletell.language.script.decoding import DAMAGED
from tiletell.language.script.pinyin_parsing import LETTERS, has_tone

MAX_ALTERNATIVES = 8
"""More words than this in one place are a list, and share no pinyin or gloss."""

_LONGEST_HEADING = 40
_PLAIN_WORD = re.compile(f"[\u4e00-\u9fa5]{{1,{MAX_LENGTH}}}")
_LATIN = re.compile(rf"[{LETTERS}][{LETTERS}\d]*", re.IGNORECASE)
_NUMBERING = re.compile(
    r"^\W*(?:\d{1,7}[.、):\s]+|[一二三四五六七八九十]{1,3}[.、)]\s*(?=\S[^、]*$))"
)
_NEXT_NUMBER = re.compile(r"(?<!\S)\(?\d{1,7}[.、)]\s*$")
_SENSE_NUMBER = re.compile(rf"(?<=[{HAN}])[1-9](?![\w%])")
_TOKEN = re.compile(rf"(?:{BRACKETED.pattern}|[^\s、,;~。:])++")
_NUMBER_IN_TOKEN = re.compile(rf"\d{{1,7}}[.)](?=[{HAN}])")
# In a token of several words, any mark or number is a separator, except in pinyin: xi'an, hao3.
_WORD_IN_TOKEN = re.compile(
    rf"(?:{BRACKETED.pattern}|[^\W\d_]|[{HAN}{DAMAGED}]|(?<=[{LETTERS}])[1-5'’])++"
)
_COLON_BEFORE_CHINESE = re.compile(f": ?[{HAN}]")
_ENGLISH_AFTER = re.compile(r"[^A-Za-z]+ [a-z]{3}")
_OUTER_PUNCTUATION = re.compile(r"^[\W_]+|(?<![\W_])[\W_]++$")


class Headword(NamedTuple):
    """A word (or the reason why there is none), and the text that was next to it."""

    word: str | Refusal
    extra: str = ""


def words_in_cell(cell: str) -> list[Headword]:
    """A table's cell holds one word or its alternatives, perhaps with pinyin, or else a list."""
    if _PLAIN_WORD.fullmatch(cell):
        return [Headword(cell)]
    text = _NUMBERING.sub("", clean(cell))
    if _holds_list(text, has_lines="\n" in cell):
        return words_in_line(cell)
    return _words_in(text) or [_no_word(cell)]


def _holds_list(text: str, has_lines: bool) -> bool:
    """Spaces alone do not make a few characters a list: 图 书 馆 is one word."""
    if count_chinese_parts(text) < 3 or is_sentences(text):
        return False
    plain = BRACKETED.sub("", text)
    if count_chinese_parts(text) >= MANY_WORDS or not 0 < count_chinese_parts(plain) <= MAX_LENGTH:
        return True
    is_separated = has_lines or "," in plain or ";" in plain
    are_words = all(len(part) > 1 for part in CHINESE.findall(plain))
    return is_short_list(plain) and (is_separated or (are_words and " " in plain))


def words_in_line(line: str) -> list[Headword]:
    """A list's line holds words with any separator. Pinyin or a gloss may follow each word."""
    if _PLAIN_WORD.fullmatch(line):
        return [Headword(line)]
    text = _NUMBERING.sub("", clean(line))
    head, _, rest = text.partition(":")
    # After a heading (第一课:) a colon starts the words.
    if rest and (not has_chinese(head) or _is_heading(head)):
        text, rest = rest, ""
    text = _with_lists_unbracketed(text)
    tokens = list(_word_tokens(text.partition(":")[0] if _is_definition(rest) else text))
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
    if len(text) > _LONGEST_HEADING or re.search("[、,;]", text):
        return False
    return re.search("(第.+[课组周]|.+单元|生词|.+(词语|单词|词汇))$", text.strip()) is not None


def _is_definition(text: str) -> bool:
    """Whether what follows a word's colon is about that word, and is not more words."""
    if not text:
        return False
    is_more_pairs = ":" in text and not _COLON_BEFORE_CHINESE.search(f":{text}")
    is_more_pairs = is_more_pairs or text.count(":") > MAX_ALTERNATIVES
    return not (is_more_pairs or is_short_list(text) or is_long_list(text))


def _with_lists_unbracketed(text: str) -> str:
    """Brackets hold a note on a word, unless they hold the words, as in 【猫】【狗】."""
    if not BRACKETED.search(text):
        return text
    outside = count_chinese_parts(BRACKETED.sub(" ", text))
    inside = count_chinese_parts(text) - outside
    hold_the_words = inside >= (max(MANY_WORDS, 3 * outside) if outside else 2)

    def opened(bracketed: re.Match[str]) -> str:
        count = count_chinese_parts(bracketed[0])
        is_words = count >= (1 if hold_the_words else MANY_WORDS)
        return f" {bracketed[0][1:-1]} " if is_words else bracketed[0]

    return BRACKETED.sub(opened, text)


def _tokens(text: str) -> Iterator[re.Match[str]]:
    for token in _TOKEN.finditer(text):
        is_several = count_chinese_parts(BRACKETED.sub(" ", token[0])) >= 3
        if is_several and not _is_alternatives(token[0]):
            yield from _WORD_IN_TOKEN.finditer(text, *token.span())
        elif number := _NUMBER_IN_TOKEN.match(text, token.start()):
            yield from _TOKEN.finditer(text, number.end(), token.end())
        else:
            yield token


def _is_alternatives(token: str) -> bool:
    count = count_chinese_parts(BRACKETED.sub("", token))
    return count <= MAX_ALTERNATIVES and len(alternatives(token)) >= count


def _word_tokens(text: str) -> Iterator[re.Match[str]]:
    """Skips bracketed text, and a part of speech that follows pinyin: 动 in 爱 ài 动."""
    tokens = list(_tokens(text))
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
    if _PLAIN_WORD.fullmatch(text):
        return [Headword(text)]
    text = _SENSE_NUMBER.sub("", text)
    extra = CHINESE.sub(" ", BRACKETED.sub(_drop_if_chinese, text)).strip(" /|、~.")
    extra = extra[:MAX_TEXT_LENGTH]
    written = alternatives(text)
    if any(map(_LATIN.search, written)):
        chinese = alternatives(_LATIN.sub("", text))
        has_pinyin = (_begins_with_pinyin(extra, one) for one in chinese[:MAX_ALTERNATIVES])
        if _ENGLISH_AFTER.match(text) or any(has_pinyin):
            written = chinese
    extra = extra if len(written) <= MAX_ALTERNATIVES else ""
    return [Headword(whole_word(piece), extra) for piece in written]


def _drop_if_chinese(bracketed: re.Match[str]) -> str:
    return "" if has_chinese(bracketed[0]) else bracketed[0]


def _begins_with_pinyin(extra: str, piece: str) -> bool:
    """True for 海豚hǎitún. False for 卡拉OK, where the letters are part of the word."""
    word = "".join(CHINESE.findall(piece))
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
