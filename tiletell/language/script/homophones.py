"""The characters that a tile could stand for, commonest first."""

from collections import defaultdict

from msgspec import Struct

from tiletell.language.lexicon.segmentation import character_counts
from tiletell.language.script.characters import is_chinese
from tiletell.language.script.pinyin_parsing import syllable
from tiletell.language.script.pinyin_readings import Readings


class Homophone(Struct, frozen=True):
    character: str
    pinyin: str


class HomophoneIndex:
    """Takes about a second to build, so build it off the event loop."""

    def __init__(self, readings: Readings) -> None:
        self._readings = readings
        self._by_syllable: dict[str, list[tuple[int, Homophone]]] = defaultdict(list)
        for character, count in character_counts().items():
            if not (is_chinese(character) and character.encode("gb2312", errors="ignore")):
                continue  # Not a simplified character.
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
