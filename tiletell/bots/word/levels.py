"""What a player of each level knows and notices."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from tiletell.games.protocol import Level, SeatView
from tiletell.games.word.view import TableView
from tiletell.language.dictionary import Dictionary
from tiletell.language.grammar.hand_search import Vocabulary
from tiletell.language.script.readings import Readings


@dataclass(frozen=True)
class Skill:
    least_count: int
    """It knows only words that jieba's dictionary counts at least this often."""
    notices: float
    """The share of the phrases made of those words that occur to it in a round."""
    counts_tiles: bool
    makes_puns: bool = False


SKILLS: dict[Level, Skill] = {
    "easy": Skill(least_count=300, notices=0.16, counts_tiles=False),
    "normal": Skill(least_count=30, notices=0.36, counts_tiles=True),
    "hard": Skill(least_count=0, notices=1, counts_tiles=True, makes_puns=True),
}


class BotLevel:
    def __init__(
        self, skill: Skill, dictionary: Dictionary, tile_set: Mapping[str, int], readings: Readings
    ) -> None:
        self.skill = skill
        self.tile_set = tile_set
        self.vocabulary = Vocabulary(dictionary, tile_set, skill.least_count)
        sounds = {tile: readings.syllables(tile) for tile in tile_set if skill.makes_puns}
        self.homophones = {
            tile: [other for other in sounds if other != tile and sounds[tile] & sounds[other]]
            for tile in sounds
        }

    def attention(self, seed: int) -> dict[str, float]:
        """A weight for each tile. A phrase is noticed if its weights' sum ends in a small fraction.

        So one seed always overlooks the same phrases, and the next round's overlooks others.
        """
        chance = Random(seed)
        return {tile: chance.random() for tile in self.tile_set}

    def unseen(self, seen: SeatView) -> Counter[str]:
        table = table_of(seen)
        laid = "".join(group.tiles for place in table.places for group in place.groups)
        offered = table.offer.tile if table.offer else ""
        return Counter(self.tile_set) - Counter(seen.hand + laid + table.discards + offered)


def table_of(seen: SeatView) -> TableView:
    assert isinstance(seen.table, TableView)
    return seen.table
