"""The characters that a tile could stand for, commonest first."""

from collections import Counter, defaultdict
from functools import cache

from msgspec import Struct

from tiletell.language.characters import is_chinese
from tiletell.language.lattice import jieba_words
from tiletell.language.readings import Readings, syllable


class Homophone(Struct, frozen=True):
    character: str
    pinyin: str


class HomophoneIndex:
    """Takes about a second to build, so build it off the event loop."""

    def __init__(self, readings: Readings) -> None:
        self._readings = readings
        self._by_syllable: dict[str, list[tuple[int, Homophone]]] = defaultdict(list)
        for character, count in _character_counts().items():
            for place, reading in enumerate(readings.of(character)):
                # Counts are by character, and nearly all of them belong to its first reading.
                weight = count if place == 0 else count // 20
                self._by_syllable[syllable(reading)].append((weight, Homophone(character, reading)))

    def of(self, character: str) -> list[Homophone]:
        entries = [
            entry
            for sound in sorted(self._readings.syllables(character))
            for entry in self._by_syllable.get(sound, ())
        ]
        found: dict[str, Homophone] = {}
        for _, homophone in sorted(entries, key=lambda entry: -entry[0]):
            found.setdefault(homophone.character, homophone)
        found.pop(character, None)
        return list(found.values())


@cache
def _character_counts() -> dict[str, int]:
    """How often each simplified character is used, by the word counts in jieba's dictionary."""
    counts: Counter[str] = Counter()
    for word, count in jieba_words().counts.items():
        for character in word if count else "":
            counts[character] += count
    return {
        character: count
        for character, count in counts.items()
        if is_chinese(character) and character.encode("gb2312", errors="ignore")
    }
