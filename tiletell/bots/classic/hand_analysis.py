"""What a seat can work out from its own view."""

from collections import Counter
from functools import cached_property

from tiletell.games.classic.distance import helpful
from tiletell.games.classic.sets import chows_with, tiles_of
from tiletell.games.classic.view import TableView
from tiletell.games.classic_tiles import COPIES, DRAGONS, Tiles, suit_of

LATE = 30
"""With so few in the wall, any rival may be waiting."""


class HandAnalysis:
    def __init__(self, hand: Tiles, table: TableView, seat: int) -> None:
        self._hand = hand
        self._table = table
        self._own = table.places[seat]
        self._rivals = [place for other, place in enumerate(table.places) if other != seat]

    def live(self, hand: Tiles) -> int:
        """How many unseen tiles would shorten this hand's distance."""
        return sum(self.unseen(tile) for tile in helpful(hand))

    def claimable(self, hand: Tiles) -> int:
        """How many of them would make a pung, and so may come from any seat."""
        return sum(self.unseen(tile) for tile in helpful(hand) if hand.count(tile) == 2)

    def neighbours(self, tile: str) -> int:
        """How many unseen tiles could share a set with this one."""
        return sum(map(self.unseen, [tile, *(one for chow in chows_with(tile) for one in chow)]))

    def doubles(self, hand: Tiles) -> float:
        """Roughly how many the hand is heading for."""
        tiles = hand + tiles_of(self._own.sets)
        honours = (*DRAGONS, self._own.wind, self._table.prevailing)
        sets = sum(min(tiles.count(tile), 3) ** 2 / 9 for tile in honours)
        suits = Counter(filter(None, map(suit_of, tiles)))
        strays = suits.total() - max(suits.values(), default=0)
        return sets + max(0, 1 - strays / 3)

    @cached_property
    def threat(self) -> float:
        """From 0 to 1: how likely it is that a rival is waiting."""
        shown = max(len(place.sets) for place in self._rivals)
        return min(1, max(0, (shown - 1) / 3) + 0.5 * (self._table.wall < LATE))

    def danger(self, tile: str) -> float:
        """From 0 to 1: the ways in which a rival could still be waiting for this tile."""
        # Whoever wanted it would have taken it then.
        if tile in self._table.discards[-4:]:
            return 0
        chows = sum(all(self.unseen(t) for t in chow if t != tile) for chow in chows_with(tile))
        return (min(self.unseen(tile), 2) + 2 * chows) / 8

    def unseen(self, tile: str) -> int:
        return COPIES - self._seen[tile]

    @cached_property
    def _seen(self) -> Counter[str]:
        table = self._table
        shown = (tile for place in table.places for tile in tiles_of(place.sets))
        offered = [table.offer.tile] if table.offer else []
        return Counter([*self._hand, *table.discards, *shown, *offered])
