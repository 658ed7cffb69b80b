"""The games on offer, wired to the built-in dictionaries."""

from dataclasses import dataclass
from typing import Self

from tiletell.games.protocol import AnyGame
from tiletell.games.word.game import WordGame
from tiletell.language.readings import Readings
from tiletell.language.tile_set import read_tile_set
from tiletell.resources import DICTIONARIES


@dataclass(frozen=True)
class Catalogue:
    tile_set: dict[str, int]
    readings: Readings

    @classmethod
    def built_in(cls) -> Self:
        return cls(
            read_tile_set(DICTIONARIES / "tiles.txt"), Readings.read(DICTIONARIES / "readings.txt")
        )

    def games(self) -> dict[str, AnyGame]:
        return {WordGame.name: WordGame(self.tile_set, self.readings)}
