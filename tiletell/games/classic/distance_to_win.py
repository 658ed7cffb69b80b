"""A hand's distance: how many tiles it lacks for a win. 0 is a win, and 1 is waiting.

Each suit is computed separately: for every number of sets, with or without the pair, the most of
its tiles that could be kept. The results are cached, so similar hands share nearly all the work.
"""

from functools import lru_cache, reduce
from itertools import product

from tiletell.games.classic.sets import SETS_IN_A_WIN, Set, tiles_of
from tiletell.games.classic_tiles import COPIES, ORDER, PLAYING, Tiles

Counts = tuple[int, ...]
KeptTiles = tuple[tuple[int, int], ...]
"""The tiles kept, indexed by the number of sets and then of pairs."""

_SIZES = range(SETS_IN_A_WIN + 1)

# An outcome is one bit of an integer, at `kept + sets * _SET + pairs * _PAIR`.
_SET = 16
_PAIR = 8 * _SET
_ANY_KEPT = (1 << _SET) - 1
_POSSIBLE = sum(_ANY_KEPT << sets * _SET + pairs * _PAIR for sets in _SIZES for pairs in (0, 1))


def distance(hand: Tiles) -> int:
    """`hand` is the concealed tiles, either before or after a discard."""
    return _distance(_count(hand), len(hand) // 3)


def helpful_draws(hand: Tiles) -> Tiles:
    """The draws that would shorten the distance of a hand that has discarded."""
    counts, sets = _count(hand), len(hand) // 3
    now, found = _distance(counts, sets), []
    for place, tile in enumerate(PLAYING):
        if counts[place] < COPIES:
            counts[place] += 1
            if _distance(counts, sets) < now:
                found.append(tile)
            counts[place] -= 1
    return tuple(found)


def waits(hand: Tiles, sets: tuple[Set, ...]) -> Tiles:
    """The tiles that would win, except any of which the player already holds all four."""
    if distance(hand) != 1:
        return ()
    held = hand + tiles_of(sets)
    return tuple(tile for tile in helpful_draws(hand) if held.count(tile) < COPIES)


def _count(hand: Tiles) -> list[int]:
    counts = [0] * len(PLAYING)
    for tile in hand:
        counts[ORDER[tile]] += 1
    return counts


def _distance(counts: list[int], sets: int) -> int:
    suits = (_most_kept(tuple(counts[start : start + 9]), start < 27) for start in (0, 9, 18, 27))
    return 3 * sets + 2 - reduce(_combine, suits)[sets][1]


@lru_cache(maxsize=10_000)
def _combine(one: KeptTiles, other: KeptTiles) -> KeptTiles:
    def most(sets: int, pairs: int) -> int:
        shares = product(range(sets + 1), range(pairs + 1))
        return max(one[some][pair] + other[sets - some][pairs - pair] for some, pair in shares)

    return tuple((most(sets, 0), most(sets, 1)) for sets in _SIZES)


@lru_cache(maxsize=10_000)
def _most_kept(counts: Counts, is_suit: bool) -> KeptTiles:
    found = _outcomes(counts, is_suit, 0, 0)

    def most(sets: int, pairs: int) -> int:
        return (found >> sets * _SET + pairs * _PAIR & _ANY_KEPT).bit_length() - 1

    return tuple((most(sets, 0), most(sets, 1)) for sets in _SIZES)


@lru_cache(maxsize=40_000)
def _outcomes(counts: Counts, is_suit: bool, continuing: int, ending: int) -> int:
    """The possible outcomes for these tile counts, given the chows that began one and two below."""
    if not counts:
        return 1
    found, rest = 0, counts[1:]
    # Three identical chows equal three pungs, so at most two chows begin at one number.
    for chows in range(3 if is_suit and len(counts) >= 3 else 1):
        used = continuing + ending + chows
        later = _outcomes(rest, is_suit, chows, continuing) if used <= COPIES else 0
        for more, shift in ((0, 0), (2, _PAIR), (3, _SET)):
            if used + more <= COPIES:
                found |= later << min(used + more, counts[0]) + chows * _SET + shift
    return found & _POSSIBLE
