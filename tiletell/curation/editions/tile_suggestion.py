"""Suggesting a tile set that can spell the words of a word list."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from tiletell.curation.errors import InvalidEdit
from tiletell.errors import Refusal
from tiletell.language.lexicon.segmentation import jieba_words
from tiletell.language.lexicon.tile_set import MAX_COPIES
from tiletell.language.lexicon.words import TAUGHT
from tiletell.wiring import CompiledEdition

MIN_TILES = 144
MAX_TILES = 180
# With more distinct characters than this, hands too rarely contain a phrase.
WANTED_CHARACTERS = 124

# Hardly any phrase can be made without these, whatever the list is about.
_ESSENTIAL_TILES = Counter("我你他不了的" * 4 + "是很想有好" * 3 + "在也没吗" * 2 + "们这")
_FILLER_WORDS = (*"她去来吃看要吧家大小太", "喜欢", *"买说都玩")


class TileSuggestion(NamedTuple):
    tile_set: dict[str, int]
    spelled: list[str]
    left_out: list[str]
    """Words that there was no room for, or that bots cannot use in a natural phrase."""


def suggest_tiles(words: Sequence[str], compiled: CompiledEdition) -> TileSuggestion:
    usable = [word for word in words if word in compiled.dictionary.grammar.natural.leaves]
    usable = [word for word in usable if max(Counter(word).values()) <= MAX_COPIES]
    if not usable:
        raise Refusal(InvalidEdit.NO_USABLE_WORDS)
    counts, listed = jieba_words().counts, compiled.dictionary.words

    def priority(word: str) -> tuple[bool, bool, int]:
        """Single characters first, since they fit the most phrases. Then imported words."""
        taught = word in listed and TAUGHT in listed[word].classes
        return len(word) > 1, not taught, -counts.get(word, 0)

    ranked = sorted(usable, key=priority)
    first = [word for word in ranked if not all(priority(word)[:2])][: WANTED_CHARACTERS * 2 // 3]
    tiles = _with_words(_with_words(_ESSENTIAL_TILES, first), ranked)
    for word in _FILLER_WORDS:
        if tiles.total() < MIN_TILES:
            tiles |= Counter(word)
    # Add copies of the list's characters, so that its words appear more often in play.
    spelled = [word for word in ranked if Counter(word) <= tiles]
    by_use = [tile for tile, _ in Counter("".join(spelled)).most_common()]
    size = MAX_TILES if len(tiles) > WANTED_CHARACTERS * 3 // 4 else MIN_TILES
    for copies in range(2, MAX_COPIES + 1):
        for tile in (*by_use, *tiles):
            if tiles.total() < size:
                tiles[tile] = max(tiles[tile], copies)
    kept = set(spelled)
    return TileSuggestion(dict(tiles), spelled, [word for word in words if word not in kept])


def _with_words(tiles: Counter[str], words: Sequence[str]) -> Counter[str]:
    """Adds the tiles for as many words as fit, first the words that need the fewest new tiles."""
    for most_new in range(1, 5):
        for word in map(Counter, words):
            if (word - tiles).total() <= most_new:
                grown = tiles | word
                if len(grown) <= WANTED_CHARACTERS and grown.total() <= MAX_TILES:
                    tiles = grown
    return tiles.copy()
