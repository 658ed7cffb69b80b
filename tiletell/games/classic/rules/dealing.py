"""Rolling the dice, breaking the wall and dealing the hands."""

from collections.abc import Sequence
from itertools import islice
from random import Random

from tiletell.games.classic.seats import SEATS
from tiletell.games.classic_tiles import Tiles

DEALT = 13
TILES_PER_SIDE = 36


def roll(rng: Random) -> tuple[int, ...]:
    return tuple(rng.randint(1, 6) for _ in range(3))


def seats_after_roller(dice: tuple[int, ...]) -> int:
    """Where counting the dice total round the table ends, if the roller is counted as 1."""
    return (sum(dice) - 1) % SEATS


def build_wall(tiles: Sequence[str], rng: Random) -> Tiles:
    """East's side comes first, then the others clockwise, which is against the order of play."""
    return tuple(rng.sample(tiles, len(tiles)))


def break_wall(wall: Tiles, dice: tuple[int, ...]) -> Tiles:
    """The dice total picks a side, and then the number of two-tile stacks to skip along it."""
    gap = (-seats_after_roller(dice) % SEATS * TILES_PER_SIDE + 2 * sum(dice)) % len(wall)
    return wall[gap:] + wall[:gap]


def deal_hands(wall: Tiles, east: int) -> tuple[tuple[Tiles, ...], Tiles]:
    """The hands and the remaining wall. Each seat takes 4, 4, 4 and 1 tiles, and East one more."""
    tiles = iter(wall)
    hands: list[Tiles] = [()] * SEATS
    for turn, count in enumerate([4] * 3 * SEATS + [1] * (SEATS + 1)):
        hands[(east + turn) % SEATS] += tuple(islice(tiles, count))
    return tuple(hands), tuple(tiles)
