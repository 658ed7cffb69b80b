"""The dice, the break in the wall, and the deal."""

from collections.abc import Sequence
from itertools import islice
from random import Random

from tiletell.games.classic.seats import SEATS
from tiletell.games.classic_tiles import Tiles

DEALT = 13
TILES_A_SIDE = 36


def roll(chance: Random) -> tuple[int, ...]:
    return tuple(chance.randint(1, 6) for _ in range(3))


def counted_off(dice: tuple[int, ...]) -> int:
    """How many seats after the roller the count ends. The roller is one."""
    return (sum(dice) - 1) % SEATS


def build_wall(tiles: Sequence[str], chance: Random) -> Tiles:
    """East's side comes first, then the others clockwise, which is against the order of play."""
    return tuple(chance.sample(tiles, len(tiles)))


def break_wall(wall: Tiles, dice: tuple[int, ...]) -> Tiles:
    """The dice count off a side, and then as many stacks of two along it."""
    gap = (-counted_off(dice) % SEATS * TILES_A_SIDE + 2 * sum(dice)) % len(wall)
    return wall[gap:] + wall[:gap]


def deal_hands(wall: Tiles, east: int) -> tuple[tuple[Tiles, ...], Tiles]:
    """Four at a time three times round, then one each and another for East. Also the rest."""
    tiles = iter(wall)
    hands: list[Tiles] = [()] * SEATS
    for turn, count in enumerate([4] * 3 * SEATS + [1] * (SEATS + 1)):
        hands[(east + turn) % SEATS] += tuple(islice(tiles, count))
    return tuple(hands), tuple(tiles)
