"""Telling Chinese characters from other text, and reading any form of them as simplified."""

import re
import unicodedata
from functools import cache, lru_cache

from opencc import OpenCC

from tiletell.language.lexicon.segmentation import jieba_entry

HAN = "\u3007\u3400-\u4dbf\u4e00-\u9fff\U00020000-\U0003ffff"
"""Chinese characters, for a regular expression's character class."""

converter = cache(OpenCC)
"""By the name of an OpenCC configuration, such as `t2s`."""

_IN_BOTH_SCRIPTS = frozenset("乾著藉瞭徵夥覆吒拚捱沈薹袷醣麴榘甦衹哩")
_VARIANTS = {"妳": "你", "牠": "它", "甚么": "什么"}
_LONGEST_CONTEXT = 4
# Normalizing a run of combining marks takes quadratic time, so long text is done in pieces.
_PIECE = re.compile(".{1,200}[\u0300-\u036f]{0,4}", re.DOTALL)

# Text copied from a PDF often has a radical in place of the character that looks the same.
_RADICALS = str.maketrans(
    "⺁⺎⺏⺒⺛⺜⺝⺞⺟⺠⺧⺫⺮⺽⻁⻃⻄⻅⻆⻇⻉⻊⻋⻑⻒⻓⻔⻗⻘⻙⻚⻛⻜⻝⻡⻢⻣⻤⻥⻦⻧⻨⻩⻪⻫⻬⻭⻮⻯⻰⻱⻲⻳",
    "厂兀尢巳旡日月歹母民牛目竹臼虎西西见角角贝足车长长长门雨青韦页风飞食首马骨鬼鱼鸟卤麦黄黾齐齐齿齿龙龙龟龟龟",
)
_UNIFIED = {
    **{code: unicodedata.normalize("NFKC", chr(code)) for code in range(0x2F00, 0x2FD6)},
    **dict.fromkeys((*range(0xFE00, 0xFE10), *range(0xE0100, 0xE01F0))),  # Variation selectors
    **_RADICALS,
}


def is_chinese(character: str) -> bool:
    is_unified = len(character) == 1 and unicodedata.name(character, "").startswith("CJK UNIFIED")
    return is_unified or character == "〇"


def usual_forms(text: str) -> str:
    """Without full-width forms, and with characters in place of radicals."""
    pieces = _PIECE.findall(text.translate(_UNIFIED))
    return "".join([unicodedata.normalize("NFKC", piece) for piece in pieces])


def strip_punctuation(text: str) -> str:
    """The text without the spaces, punctuation and invisible marks that typing leaves in it."""
    return "".join(each for each in usual_forms(text) if unicodedata.category(each)[0] not in "PZC")


def simplify(text: str) -> str:
    """Convert to simplified script. Text that is already simplified, like 乾坤, is unchanged."""
    text = text.translate(_UNIFIED)
    is_traditional = has_traditional(text)
    if is_traditional or not _IN_BOTH_SCRIPTS.isdisjoint(text):
        simple = converter("t2s").convert(text)
        text = "".join(
            _in_context(text, simple, place, is_traditional) for place in range(len(text))
        )
    for variant, usual in _VARIANTS.items():
        text = text.replace(variant, usual)
    return text


def has_traditional(text: str) -> bool:
    """Whether it has a character that simplified text never has."""
    return any(map(_is_traditional, text))


def simplified_forms(character: str) -> list[str]:
    """What the character may be in simplified script, by the general and the Taiwan standard."""
    return [converter(standard).convert(character) for standard in ("t2s", "tw2s")]


@lru_cache(maxsize=32768)
def _is_traditional(character: str) -> bool:
    return character not in _IN_BOTH_SCRIPTS and converter("t2s").convert(character) != character


def _in_context(text: str, simple: str, place: int, is_traditional: bool) -> str:
    """A character of both scripts takes the form that makes the commoner word: 干杯, but 乾坤."""
    old = text[place]
    if old not in _IN_BOTH_SCRIPTS:
        return simple[place] if _is_traditional(old) else old  # OpenCC reads 打坏 as 打坯.
    new = "着" if old == "著" else simple[place]
    before = simple[max(place - _LONGEST_CONTEXT, 0) : place]
    after = simple[place + 1 : place + 1 + _LONGEST_CONTEXT]
    as_old, as_new = _commonest_word(before, old, after), _commonest_word(before, new, after)
    if as_old != as_new:
        return old if as_old > as_new else new
    is_particle = old == "著" and place > 0
    return new if is_particle or is_traditional else old


def _commonest_word(before: str, character: str, after: str) -> int:
    """The count of the commonest word that the character makes with its neighbours."""
    words = (
        before[start:] + character + after[:end]
        for start in range(len(before) + 1)
        for end in range(len(after) + 1)
    )
    return max((jieba_entry(word).uses for word in words if len(word) > 1), default=0)
