"""Extracting pinyin, part of speech and gloss from the text next to a word."""

import re
from typing import NamedTuple

from tiletell.curation.importing.markup import clean
from tiletell.language.script.characters import HAN
from tiletell.language.script.pinyin_parsing import (
    LETTERS,
    has_tone,
    is_known_reading,
    is_pinyin,
    may_begin,
    read_pinyin,
)

LONGEST_GLOSS = 80
MAX_TEXT_LENGTH = 400
"""Of the text beside a word that is searched for its pinyin and gloss."""

_TAGS = {
    name: tag
    for tag, names in {
        "n": "名 n noun",
        "v": "动 動 v vt verb",
        "vi": "vi vo 离合",
        "a": "形 形容 adj adjective vs",
        "d": "副 adv adverb",
        "q": "量 m mw measure",
        "c": "连 連 conj conjunction",
        "p": "介 prep preposition",
        "i": "成语 idiom",
    }.items()
    for name in names.split()
}
_CHINESE_POS = "(?:形容|[名动動形副量介连連助代数數叹歎]|拟声|前缀|后缀|离合|成语)[词詞]?"
PARTS_OF_SPEECH = re.compile(rf"\W*{_CHINESE_POS}(?:\W+{_CHINESE_POS})*\W*")
_ENGLISH_POS = re.compile(
    r"(noun|verb|adjective|adverb|pronoun|preposition|conjunction|idiom"
    r"|(?:n|v|vi|vt|adj|adv)\.) +(?!(?:phrase|prefix|suffix|of|or|for|used)\b)(?:1 )?"
)

_NEW_LINE = re.compile(r"[\r\n\ueab1]+|<br\s*/?>|</(?:li|div|p)>")  # Pleco's newline: U+EAB1.
_TOKEN = re.compile(f"[{LETTERS}ăĕĭŏŭ](?:[{LETTERS}ăĕĭŏŭ0-5'’·-]|(?<=u):)*", re.IGNORECASE)
_MEASURE_WORDS = re.compile(r"\(CL ?:[^()]*\)|\bCL ?:[^;/]*")
_TRADITIONAL_FORM = re.compile(rf"(?<![{HAN}])[{HAN}]+\|(?=[{HAN}])")
_OTHER_READING = re.compile(r"\(?\b(?:Taiwan|also|colloquial) pr\.[^;/)]*\)?")
_ZHUYIN = re.compile("[\u3105-\u312f\u02c7-\u02cb\u0307]")
_IN_SQUARE_BRACKETS = re.compile(r"\[[^\[\]]*\]")
_EXAMPLE = re.compile(rf"(?<!\S)[{HAN}][{HAN},、]*(?:[。!?]| +(?=[^\s;]*[^\x00-\x7f{HAN}\W]))")
_EMPTY_BRACKETS = re.compile(r"[(\[【][\W\d]{0,40}[)\]】]")
_SENSE_PADDING = " -–—:=,|/"


class WordInfo(NamedTuple):
    pinyin: str = ""
    gloss: str = ""
    tag: str = ""
    """jieba's tag for its part of speech."""


def jieba_tag(cell: str) -> str:
    """jieba's tag for a part of speech as a textbook writes it: 动, 名词, adj."""
    return _TAGS.get(re.split(r"[ ./,、词詞]", clean(cell[:20]).strip("(【[)】]").lower())[0], "")


def pinyin_in(text: str, word: str) -> str:
    return find_pinyin(_one_line(text), word)[0] if text else ""


def read_word_info(text: str, word: str, has_pinyin: bool = False) -> WordInfo:
    """With `has_pinyin` the reading is known already, so “yuan” without a tone is a gloss."""
    if not text:
        return WordInfo()
    text = _one_line(text)
    pinyin, start, end = find_pinyin(text, word) if has_tone(text) or not has_pinyin else ("", 0, 0)
    example = _EXAMPLE.search(text, end if start == 0 else 0)
    text = (text[:start] + " " * (end - start) + text[end:])[: example.start() if example else None]
    text, tag = _without_part_of_speech(_EMPTY_BRACKETS.sub("", text).strip(_SENSE_PADDING + ";"))
    return WordInfo(pinyin, _gloss(text), tag)


def find_pinyin(text: str, word: str) -> tuple[str, int, int]:
    """The word's pinyin, and its start and end in the text. Toneless pinyin must come first."""
    tokens = list(_TOKEN.finditer(text))
    is_toned = has_tone(text)
    for first in range(len(tokens) if is_toned else min(len(tokens), 1)):
        if not may_begin(tokens[first][0], word):
            continue
        for last in range(first, min(first + len(word), len(tokens))):
            typed = " ".join(token[0] for token in tokens[first : last + 1])
            is_english = not has_tone(typed) and (first > 0 or not typed.islower())  # Beijing
            pinyin = "" if is_english else read_pinyin(typed, word)
            if pinyin and is_known_reading(pinyin, word):
                return pinyin, tokens[first].start(), tokens[last].end()
    # In yǒu(yì)xiē for 有些 a part is optional. A file may also know a reading that pypinyin lacks.
    whole = read_pinyin(re.sub(r"\(.*?\)", "", text), word) if is_toned else ""
    return whole, 0, len(text) if whole else 0


def _one_line(text: str) -> str:
    return _MEASURE_WORDS.sub("", clean(_NEW_LINE.sub("; ", text))[:MAX_TEXT_LENGTH])


def _without_part_of_speech(text: str) -> tuple[str, str]:
    first, _, rest = text.partition(" ")
    if PARTS_OF_SPEECH.fullmatch(first):
        return rest, jieba_tag(first)
    part = _ENGLISH_POS.match(text)
    return (text[part.end() :], jieba_tag(part[1])) if part else (text, "")


def _gloss(text: str) -> str:
    """The English senses, without pinyin."""
    text = _TRADITIONAL_FORM.sub("", _OTHER_READING.sub("", _ZHUYIN.sub("", text)))
    if has_tone(text):
        text = _IN_SQUARE_BRACKETS.sub(lambda part: "" if has_tone(part[0]) else part[0], text)
        text = _TOKEN.sub(lambda token: "" if _is_toned_pinyin(token[0]) else token[0], text)
    senses = (" ".join(sense.split()) for sense in _EMPTY_BRACKETS.sub("", text).split(";"))
    senses = (sense.lstrip(".") for sense in senses)  # What is left of 因为……所以…….
    gloss = "; ".join(one.strip(_SENSE_PADDING) for one in senses if re.search("[A-Za-z]", one))
    return gloss if len(gloss) <= LONGEST_GLOSS else gloss[:LONGEST_GLOSS].rpartition(" ")[0] + "…"


def _is_toned_pinyin(token: str) -> bool:
    return has_tone(token) and not token.isupper() and is_pinyin(token)  # A4 is a paper size.
