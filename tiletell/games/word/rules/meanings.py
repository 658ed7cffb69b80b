"""Checking that a meaning fits its tiles: the same characters, or homophones of them."""

from collections.abc import Mapping
from typing import Protocol, Self

from tiletell.games.protocol import IllegalMove
from tiletell.games.word.options import Options
from tiletell.games.word.reasons import Reason


class ReadingLookup(Protocol):
    """The lookups of Chinese pronunciation and script that the rules need."""

    def normalise(self, meaning: str, tiles: str) -> str: ...

    def sound_alike(self, one: str, other: str) -> bool: ...

    def amended(self, readings: Mapping[str, tuple[str, ...]]) -> Self: ...


def check_meaning(tiles: str, meaning: str, options: Options, readings: ReadingLookup) -> None:
    """Each tile means one character: itself or, with homophones on, any that sounds like it."""
    if meaning == tiles:
        return
    if not options.homophones:
        raise IllegalMove(Reason.HOMOPHONES_OFF)
    if len(meaning) != len(tiles):
        raise IllegalMove(Reason.NOT_HOMOPHONE, tiles=tiles, meaning=meaning)
    for tile, meant in zip(tiles, meaning, strict=True):
        if not readings.sound_alike(tile, meant):
            raise IllegalMove(Reason.NOT_HOMOPHONE, tiles=tile, meaning=meant)
