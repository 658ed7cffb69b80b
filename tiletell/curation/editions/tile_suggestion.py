"""A tile set that lets a class play with the words of a list."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from tiletell.curation.errors import InvalidEdit
from tiletell.errors import Refusal
from tiletell.language.lexicon.segmentation import jieba_words
from tiletell.language.lexicon.tile_set import MAX_COPIES
from tiletell.language.lexicon.words import TAUGHT
from tiletell.wiring import CompiledEdition

FEWEST = 144
MOST = 180
# With more different characters than this, phrases come too seldom.
MOST_CHARACTERS = 124

# Hardly any phrase can be made without these, whatever the list is about.
_MORTAR = Counter("我你他不了的" * 4 + "是很想有好" * 3 + "在也没吗" * 2 + "们这")
_FILLING = (
    "她",
    "去",
    "来",
    "吃",
    "看",
    "要",
    "吧",
    "家",
    "大",
    "小",
    "太",
    "喜欢",
    "买",
    "说",
    "都",
    "玩",
)


class Proposal(NamedTuple):
    tile_set: dict[str, int]
    spelled: list[str]
    left_out: list[str]
    """Words that there was no room for, or that bots cannot use in a natural phrase."""


def propose(words: Sequence[str], compiled: CompiledEdition) -> Proposal:
    usable = [word for word in words if word in compiled.dictionary.grammar.natural.leaves]
    usable = [word for word in usable if max(Counter(word).values()) <= MAX_COPIES]
    if not usable:
        raise Refusal(InvalidEdit.NO_USABLE_WORDS)
    counts, listed = jieba_words().counts, compiled.dictionary.words

    def priority(word: str) -> tuple[bool, bool, int]:
        """Single characters join most phrases. Words that the curator brought come next."""
        taught = word in listed and TAUGHT in listed[word].classes
        return len(word) > 1, not taught, -counts.get(word, 0)

    ranked = sorted(usable, key=priority)
    first = [word for word in ranked if not all(priority(word)[:2])][: MOST_CHARACTERS * 2 // 3]
    tiles = _with_words(_with_words(_MORTAR, first), ranked)
    for word in _FILLING:
        if tiles.total() < FEWEST:
            tiles |= Counter(word)
    # More copies of the list's own characters, so that its words come up again and again.
    spelled = [word for word in ranked if Counter(word) <= tiles]
    by_use = [tile for tile, _ in Counter("".join(spelled)).most_common()]
    size = MOST if len(tiles) > MOST_CHARACTERS * 3 // 4 else FEWEST
    for copies in range(2, MAX_COPIES + 1):
        for tile in (*by_use, *tiles):
            if tiles.total() < size:
                tiles[tile] = max(tiles[tile], copies)
    kept = set(spelled)
    return Proposal(dict(tiles), spelled, [word for word in words if word not in kept])


def _with_words(tiles: Counter[str], words: Sequence[str]) -> Counter[str]:
    """Those that need the fewest new tiles come first."""
    for most_new in range(1, 5):
        for word in map(Counter, words):
            if (word - tiles).total() <= most_new:
                grown = tiles | word
                if len(grown) <= MOST_CHARACTERS and grown.total() <= MOST:
                    tiles = grown
    return tiles.copy()
