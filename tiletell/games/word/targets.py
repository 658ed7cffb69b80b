"""Target words: the tiles that they need, dealing one to each hand, and finding them in a line."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import cycle, islice
from random import Random

from tiletell.games.word.tiles import DEALT, without

_MOST_HANDS = 4


def with_target_tiles(tile_set: Mapping[str, int], targets: Sequence[str]) -> dict[str, int]:
    """Enough copies to spell any one target, and to put a target in every hand at once."""
    tiles = Counter(tile_set) | Counter("".join(_first(targets, _MOST_HANDS)))
    for word in targets:
        tiles |= Counter(word)
    return dict(tiles)


def deal_targets(
    tiles: str, targets: Sequence[str], wanted: Sequence[str], seats: int, rng: Random
) -> str:
    """The shuffled tiles, with a target moved into each hand. `wanted` are tried first."""
    words: list[str] = []
    for word in (*wanted, *rng.sample(targets, len(targets))):
        if word not in words and Counter("".join(words) + word) <= Counter(tiles):
            words.append(word)
        if len(words) == seats:
            break
    else:
        words = _first(targets, seats)
    rest, hands = without(tiles[::-1], "".join(words))[::-1], ""
    for word in rng.sample(words, seats):
        hand, rest = word + rest[: DEALT - len(word)], rest[DEALT - len(word) :]
        hands += "".join(rng.sample(hand, DEALT))
    return hands + rest


def targets_in(meanings: Iterable[str], targets: Sequence[str]) -> list[str]:
    """Each once. A character counts for one word, the longest: 学生 is no use of 学 or 生."""
    found, rest = [], " ".join(meanings)
    for word in sorted(targets, key=len, reverse=True):
        if word in rest:
            found.append(word)
            rest = rest.replace(word, " ")
    return found


def _first(targets: Sequence[str], count: int) -> list[str]:
    return list(islice(cycle(targets), count))
