"""The bot levels: which words each one knows, and how many phrases it notices."""

from collections import Counter
from dataclasses import dataclass
from random import Random

from tiletell.games.protocol import Level, SeatView
from tiletell.games.word.targets import with_target_tiles
from tiletell.games.word.view import TableView
from tiletell.language.dictionary import Dictionary
from tiletell.language.grammar.hand_search import Vocabulary
from tiletell.language.lexicon.decks import Deck
from tiletell.language.script.pinyin_readings import Readings


@dataclass(frozen=True)
class Skill:
    min_frequency: int
    """It knows only words that jieba's dictionary counts at least this often."""
    notice_rate: float
    """The share of the phrases made of those words that it notices in a round."""
    counts_tiles: bool
    makes_puns: bool = False


SKILLS: dict[Level, Skill] = {
    "easy": Skill(min_frequency=300, notice_rate=0.14, counts_tiles=False),
    "normal": Skill(min_frequency=30, notice_rate=0.34, counts_tiles=True),
    "hard": Skill(min_frequency=0, notice_rate=1, counts_tiles=True, makes_puns=True),
}


class BotLevel:
    """One skill, with one deck and its target words."""

    def __init__(
        self,
        skill: Skill,
        dictionary: Dictionary,
        readings: Readings,
        deck: Deck,
        targets: tuple[str, ...],
    ) -> None:
        self.skill = skill
        self.is_for_learners = deck.hsk is not None
        self.tile_set = tile_set = with_target_tiles(deck.tile_set, targets)
        known = deck.words.union(targets)
        self.vocabulary = Vocabulary(dictionary, tile_set, skill.min_frequency, known, deck.hsk)
        self.targets = targets
        sounds = {tile: readings.syllables(tile) for tile in tile_set if skill.makes_puns}
        self.homophones = {
            tile: [other for other in sounds if other != tile and sounds[tile] & sounds[other]]
            for tile in sounds
        }

    def notice_weights(self, seed: int) -> dict[str, float]:
        """A random weight for each tile, so that one seed always misses the same phrases.

        A phrase is noticed if the fractional part of its weights' sum is below `notice_rate`.
        """
        rng = Random(seed)
        return {tile: rng.random() for tile in self.tile_set}

    def unseen(self, seen: SeatView) -> Counter[str]:
        table = table_of(seen)
        laid = "".join(group.tiles for place in table.places for group in place.groups)
        offered = table.offer.tile if table.offer else ""
        return Counter(self.tile_set) - Counter(seen.hand + laid + table.discards + offered)


def table_of(seen: SeatView) -> TableView:
    assert isinstance(seen.table, TableView)
    return seen.table


def hand_with_offer(seen: SeatView) -> str:
    offer = table_of(seen).offer
    return seen.hand + (offer.tile if offer else "")
