"""How many tiles a hand lacks: 0 is a win, and 1 is waiting.

Each suit is worked out by itself: for every number of sets, with or without the pair, the most of
its tiles that could stay. Hands that differ by a tile then share nearly all of the work.
"""

from functools import lru_cache, reduce
from itertools import product

from tiletell.games.classic.sets import SETS_IN_A_WIN, Set, tiles_of
from tiletell.games.classic_tiles import COPIES, ORDER, PLAYING, Tiles

Counts = tuple[int, ...]
Keeps = tuple[tuple[int, int], ...]
"""The tiles kept, indexed by the number of sets and then of pairs."""

_SIZES = range(SETS_IN_A_WIN + 1)

# An outcome is one bit of an integer, at `kept + sets * _SET + pairs * _PAIR`.
_SET = 16
_PAIR = 8 * _SET
_ANY_KEPT = (1 << _SET) - 1
_POSSIBLE = sum(_ANY_KEPT << sets * _SET + pairs * _PAIR for sets in _SIZES for pairs in (0, 1))


def distance(hand: Tiles) -> int:
    """Of the concealed tiles, before a discard or after it."""
    return _distance(_count(hand), len(hand) // 3)


def helpful(hand: Tiles) -> Tiles:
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
    """The tiles that would win. One of which the player holds all four could not."""
    if distance(hand) != 1:
        return ()
    held = hand + tiles_of(sets)
    return tuple(tile for tile in helpful(hand) if held.count(tile) < COPIES)


def _count(hand: Tiles) -> list[int]:
    counts = [0] * len(PLAYING)
    for tile in hand:
        counts[ORDER[tile]] += 1
    return counts


def _distance(counts: list[int], sets: int) -> int:
    suits = (_keeps(tuple(counts[start : start + 9]), start < 27) for start in (0, 9, 18, 27))
    return 3 * sets + 2 - reduce(_together, suits)[sets][1]


@lru_cache(maxsize=10_000)
def _together(one: Keeps, other: Keeps) -> Keeps:
    def most(sets: int, pairs: int) -> int:
        shares = product(range(sets + 1), range(pairs + 1))
        return max(one[some][pair] + other[sets - some][pairs - pair] for some, pair in shares)

    return tuple((most(sets, 0), most(sets, 1)) for sets in _SIZES)


@lru_cache(maxsize=10_000)
def _keeps(counts: Counts, is_suit: bool) -> Keeps:
    found = _outcomes(counts, is_suit, 0, 0)

    def most(sets: int, pairs: int) -> int:
        return (found >> sets * _SET + pairs * _PAIR & _ANY_KEPT).bit_length() - 1

    return tuple((most(sets, 0), most(sets, 1)) for sets in _SIZES)


@lru_cache(maxsize=40_000)
def _outcomes(counts: Counts, is_suit: bool, going_on: int, ending: int) -> int:
    """Of these numbers, given the chows begun one and two below. Three chows are three pungs."""
    if not counts:
        return 1
    found, rest = 0, counts[1:]
    for chows in range(3 if is_suit and len(counts) >= 3 else 1):
        used = going_on + ending + chows
        later = _outcomes(rest, is_suit, chows, going_on) if used <= COPIES else 0
        for more, shift in ((0, 0), (2, _PAIR), (3, _SET)):
            if used + more <= COPIES:
                found |= later << min(used + more, counts[0]) + chows * _SET + shift
    return found & _POSSIBLE
