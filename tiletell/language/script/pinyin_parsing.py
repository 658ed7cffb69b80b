"""Reading pinyin as people write it: yuèqì, yue4 qi4, lv4, nu:3, hai'tun."""

import re
import unicodedata
from functools import cache, lru_cache
from itertools import product

from pypinyin.constants import PHRASES_DICT, PINYIN_DICT
from pypinyin.contrib.tone_convert import to_normal, to_tone

TONE_MARKS = "āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜńňǹ"
LETTERS = f"a-zü{TONE_MARKS}"
"""For a regular expression's character class."""

_TONE = re.compile(f"[{TONE_MARKS}]|[a-zü:][1-5]", re.IGNORECASE)
_BETWEEN_SYLLABLES = " '’‘·-"
_LONGEST_SYLLABLE = len("zhuang4")
_MISTYPED = str.maketrans("ăĕĭŏŭvɑɡ", "ǎěǐǒǔüag")
_UNMARKED = str.maketrans(TONE_MARKS, "aaaaeeeeiiiioooouuuuüüüünnn")
_WITHOUT_VOWEL = {"m", "n", "ng", "hm", "hng", "r"}


@lru_cache(maxsize=4096)
def syllable(reading: str) -> str:
    """A reading without its tone: lǜ is lü."""
    return to_normal(reading, v_to_u=True)


def has_tone(text: str) -> bool:
    return _TONE.search(text) is not None


def read_pinyin(typed: str, word: str) -> str:
    """One syllable with its tone mark for each character, or "" if the text is not that.

    Pinyin with no tone at all gets the tones that the word is known to have.
    """
    best = _best_split(_normalise(typed), word)
    return " ".join(best if has_tone(typed) else _with_known_tones(best, word))


def is_known_reading(pinyin: str, word: str) -> bool:
    """Whether each syllable from `read_pinyin` is, in some tone, a reading of its character."""
    return _count_known(tuple(pinyin.split()), word) == len(word)


def may_begin(token: str, word: str) -> bool:
    """Whether the token starts with a syllable that the word's first character can be."""
    return _without_tones(token).startswith(tuple(_readings_of(word[0]))) if word else False


def share_a_syllable(one: str, other: str) -> bool:
    """Whether two characters can sound alike, by any reading, however rare."""
    return not _readings_of(one).keys().isdisjoint(_readings_of(other))


def is_pinyin(token: str) -> bool:
    """Whether the token is one to five whole pinyin syllables."""
    text = _normalise(token)
    return any(_best_split(text, "儿" * count) for count in range(1, 6))


def _normalise(typed: str) -> str:
    text = unicodedata.normalize("NFC", typed).lower().replace("u:", "ü")
    return text.translate(_MISTYPED).strip(_BETWEEN_SYLLABLES)


@lru_cache(maxsize=4096)
def _without_tones(token: str) -> str:
    return _normalise(token).translate(_UNMARKED)


def _best_split(text: str, word: str) -> tuple[str, ...]:
    """One syllable for each character, or none if the text cannot be cut so.

    The cut with the most known readings wins, and then the one with the longest first syllables.
    """
    forms = _written_forms()
    # Only the best way to reach each rest of the text is kept, since there may be thousands.
    ways: dict[str, tuple[int, tuple[str, ...]]] = {text: (0, ())}
    for character in word:
        readings, before, ways = _readings_of(character), ways, {}
        for rest, (known, syllables) in before.items():
            for length in range(min(len(rest), _LONGEST_SYLLABLE), 0, -1):
                marked, plain = forms.get(rest[:length], ("", ""))
                if plain and (plain not in _WITHOUT_VOWEL or plain in readings):
                    left, count = (
                        rest[length:].lstrip(_BETWEEN_SYLLABLES),
                        known + (plain in readings),
                    )
                    if left not in ways or count > ways[left][0]:
                        ways.pop(left, None)  # The order of the ways breaks ties.
                        ways[left] = count, (*syllables, marked)
    return ways[""][1] if "" in ways else ()


@cache
def _written_forms() -> dict[str, tuple[str, str]]:
    """For each way to write a syllable: the same with its tone as a mark, and with no tone."""
    readings = {reading for listed in PINYIN_DICT.values() for reading in listed.split(",")}
    found = {}
    for plain in {*map(syllable, readings), *_WITHOUT_VOWEL}:
        for number in ("", *"012345"):
            found[plain + number] = to_tone(plain + number.rstrip("05")), plain
        for (place, letter), mark in product(enumerate(plain), TONE_MARKS):
            if mark.translate(_UNMARKED) == letter:
                marked = plain[:place] + mark + plain[place + 1 :]
                found[marked] = marked, plain
    return found


def _count_known(syllables: tuple[str, ...], word: str) -> int:
    pairs = zip(syllables, word, strict=False)
    return sum(syllable(said) in _readings_of(character) for said, character in pairs)


def _with_known_tones(syllables: tuple[str, ...], word: str) -> list[str]:
    usual = [first for first, *_ in PHRASES_DICT.get(word, ())]
    if tuple(map(syllable, usual)) == syllables:
        return usual
    return [_readings_of(each).get(said, said) for said, each in zip(syllables, word, strict=False)]


@lru_cache(maxsize=32768)
def _readings_of(character: str) -> dict[str, str]:
    """Each syllable that the character can be, with its commonest reading in that syllable."""
    readings = PINYIN_DICT.get(ord(character), "").split(",") + ["r"] * (character == "儿")
    return {syllable(reading): reading for reading in reversed(readings)}
