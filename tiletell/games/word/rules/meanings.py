"""Checking that a meaning fits its tiles: the same characters, homophones or blanks."""

from collections.abc import Mapping
from itertools import zip_longest
from typing import Protocol, Self

from tiletell.games.protocol import IllegalMove
from tiletell.games.word.options import Options
from tiletell.games.word.reasons import Reason
from tiletell.language.script.blank import BLANK


class ReadingLookup(Protocol):
    """The lookups of Chinese pronunciation and script that the rules need."""

    def clean(self, typed: str) -> str: ...

    def normalise(self, meaning: str, tiles: str) -> str: ...

    def may_mean(self, tile: str, meant: str) -> bool: ...

    def amended(self, readings: Mapping[str, tuple[str, ...]]) -> Self: ...


def check_meaning(tiles: str, meaning: str, options: Options, readings: ReadingLookup) -> None:
    """Each tile means one character: itself or, with homophones on, any that sounds like it.

    A blank means any character.
    """
    pairs = list(zip_longest(tiles, meaning, fillvalue=""))
    if any(tile == BLANK and not readings.may_mean(tile, meant) for tile, meant in pairs):
        raise IllegalMove(Reason.BLANK_NEEDS_MEANING)
    changed = [(tile, meant) for tile, meant in pairs if tile not in (meant, BLANK)]
    if changed and not options.homophones:
        raise IllegalMove(Reason.HOMOPHONES_OFF)
    if len(meaning) != len(tiles):
        raise IllegalMove(Reason.NOT_HOMOPHONE, tiles=tiles, meaning=meaning)
    for tile, meant in changed:
        if not readings.may_mean(tile, meant):
            raise IllegalMove(Reason.NOT_HOMOPHONE, tiles=tile, meaning=meant)
