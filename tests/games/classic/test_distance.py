"""Winning hands and distances, against the `mahjong` package's regular-hand shanten."""

from collections import Counter
from random import Random

import pytest
from mahjong.shanten import Shanten

from tests.games.classic.tables import tiles
from tiletell.games.classic.distance_to_win import distance, helpful_draws, waits
from tiletell.games.classic.sets import is_complete

# In the package's order.
KINDS = [f"{number}{suit}" for suit in "mps" for number in range(1, 10)] + list("ESWNPFC")


def their_distance(hand):
    counts = [hand.count(tile) for tile in KINDS]
    return Shanten().calculate_shanten_for_regular_hand(counts) + 1


def complete_hand(rng, kinds, sets):
    while True:
        hand = [rng.choice(kinds)] * 2
        for tile in rng.choices(kinds, k=sets):
            start, is_chow = KINDS.index(tile), tile[0] in "1234567" and rng.random() < 0.6
            hand += KINDS[start : start + 3] if is_chow else [tile] * 3
        if max(Counter(hand).values()) <= 4:
            return hand


def seeded_hand(seed):
    """Most are a win with a few tiles changed. Those of one suit have the most arrangements."""
    rng = Random(seed)
    kinds = rng.choice([KINDS, KINDS, KINDS[:9], KINDS[18:]])
    hand = complete_hand(rng, kinds, sets=rng.choice([0, 1, 2, 3, 4, 4, 4, 4, 4, 4]))
    rng.shuffle(hand)
    changed = min(len(hand), rng.choice([0, 0, 1, 1, 2, 3, 14]))
    kept = hand[changed:]
    hand = kept + rng.sample(list((Counter(kinds * 4) - Counter(kept)).elements()), changed)
    return tuple(hand[rng.random() < 0.4 :])


@pytest.mark.parametrize("count", [1000, pytest.param(10_000, marks=pytest.mark.slow)])
def test_seeded_hands_agree_with_the_mahjong_package(count):
    found = Counter()
    for hand in map(seeded_hand, range(count)):
        expected = their_distance(hand)
        assert (distance(hand), is_complete(hand)) == (expected, expected == 0), hand
        found[expected] += 1
    assert min(found[near] for near in (0, 1, 2)) > count / 10
    assert max(found) >= 6


def test_the_helpful_tiles_are_those_that_the_package_finds_nearer():
    hands = [hand for hand in map(seeded_hand, range(300)) if len(hand) % 3 == 1]
    assert len(hands) > 100
    for hand in hands:
        now, draws = their_distance(hand), (tile for tile in KINDS if hand.count(tile) < 4)
        nearer = {tile for tile in draws if their_distance((*hand, tile)) < now}
        assert set(helpful_draws(hand)) == nearer, hand


@pytest.mark.parametrize(
    ("hand", "winning"),
    [
        ("1112345678999m", "123456789m"),
        ("2223m 456p 789p EEE", "134m"),
        ("55m CC 456p 789p EEE", "5m C"),
        ("N", "N"),
        ("1144m 2277p 3399s E", ""),
        ("19m 19p 19s ESWN CFP", ""),
    ],
)
def test_the_waiting_tiles(hand, winning):
    assert waits(tiles(hand), ()) == tiles(winning)
