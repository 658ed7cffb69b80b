"""A tile set that lets a class play with the words of a list."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from tiletell.catalogue import Catalogue
from tiletell.curation.causes import Unfit
from tiletell.language.lattice import jieba_words
from tiletell.language.tile_set import MAX_COPIES
from tiletell.refusals import Refusal

FEWEST = 144
MOST = 180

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


def propose(words: Sequence[str], catalogue: Catalogue) -> Proposal:
    usable = [word for word in words if word in catalogue.dictionary.grammar.natural.leaves]
    if not usable:
        raise Refusal(Unfit.NO_USABLE_WORDS)
    tiles = _with_words(_MORTAR, usable)
    for word in _FILLING:
        if tiles.total() < FEWEST:
            tiles |= Counter(word)
    # More copies of the list's own characters, so that a short list comes up again and again.
    spelled = [word for word in usable if Counter(word) <= tiles]
    for copies in range(2, MAX_COPIES + 1):
        for tile in (*"".join(spelled), *tiles):
            if tiles.total() < FEWEST:
                tiles[tile] = max(tiles[tile], copies)
    kept = set(spelled)
    return Proposal(dict(tiles), spelled, [word for word in words if word not in kept])


def _with_words(tiles: Counter[str], words: Sequence[str]) -> Counter[str]:
    """Those that need the fewest new tiles come first, and then the commonest."""
    counts = jieba_words().counts
    waiting = [Counter(word) for word in sorted(words, key=lambda word: -counts.get(word, 0))]
    tiles = tiles.copy()
    for most_new in range(1, 5):
        for word in waiting:
            new = (word - tiles).total()
            if new <= most_new and tiles.total() + new <= MOST:
                tiles |= word
    return tiles
