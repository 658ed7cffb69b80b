"""The pinyin readings of characters, and which characters sound alike."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Self

from pypinyin import pinyin

from tiletell.language.data_file import DictionaryError, Line
from tiletell.language.script.blank import BLANK
from tiletell.language.script.characters import (
    is_chinese,
    simplified_forms,
    simplify,
    strip_punctuation,
)
from tiletell.language.script.pinyin_parsing import syllable


@lru_cache(maxsize=20_000)
def main_readings(text: str) -> tuple[str, ...]:
    """pypinyin's reading of each Chinese character, as part of this text."""
    return tuple(main for main, *_ in pinyin(text, errors="ignore"))


@dataclass(frozen=True)
class Readings:
    """A curated table for characters with several readings; pypinyin's main one for the rest.

    pypinyin's own lists of further readings are no use here: they hold archaic ones (是 ti).
    """

    curated: Mapping[str, tuple[str, ...]]

    @classmethod
    def read(cls, lines: Iterable[Line]) -> Self:
        curated: dict[str, tuple[str, ...]] = {}
        for line in lines:
            character, *readings = line.fields
            if not is_chinese(character):
                raise line.broken(DictionaryError.NOT_ONE_CHARACTER, text=character)
            if not readings:
                raise line.broken(DictionaryError.NO_READING, text=character)
            if character in curated:
                raise line.broken(DictionaryError.TWICE, text=character)
            for reading in readings:
                if not re.fullmatch("[a-zü]{1,6}", syllable(reading)):
                    raise line.broken(DictionaryError.NOT_PINYIN, text=reading)
            curated[character] = tuple(readings)
        return cls(curated)

    def amended(self, readings: Mapping[str, tuple[str, ...]]) -> Self:
        return type(self)({**self.curated, **readings})

    def of(self, character: str) -> tuple[str, ...]:
        """Everyday readings with tone marks, commonest first; none if it is not Chinese."""
        return self.curated.get(character) or main_readings(character)

    def syllables(self, character: str) -> set[str]:
        return {syllable(reading) for reading in self.of(character)}

    def may_mean(self, tile: str, meant: str) -> bool:
        """A tile may mean any character that sounds like it, and a blank any character."""
        if tile == BLANK:
            return is_chinese(meant)
        return tile == meant or not self.syllables(tile).isdisjoint(self.syllables(meant))

    def clean(self, typed: str) -> str:
        """In simplified script, with no spaces or punctuation."""
        return simplify(strip_punctuation(typed))

    def normalise(self, meaning: str, tiles: str) -> str:
        """A typed meaning in the script of its tiles: `我愛你！` is 我爱你."""
        if meaning == tiles:
            return meaning
        meaning = strip_punctuation(meaning)
        if len(meaning) != len(tiles):
            return meaning
        return "".join(map(self._form_for, meaning, simplify(meaning), tiles))

    def _form_for(self, typed: str, in_context: str, tile: str) -> str:
        # Always simplifying is wrong for a character in both scripts: 乾 for 钱 must not become 干.
        forms = [in_context, *simplified_forms(typed), typed]
        if tile in forms:
            return tile
        return next((form for form in forms if self.may_mean(tile, form)), typed)
