"""Counts and estimates that a classic bot computes from its seat's view."""

from collections import Counter
from functools import cached_property

from tiletell.games.classic.distance_to_win import helpful_draws
from tiletell.games.classic.sets import chows_with, tiles_of
from tiletell.games.classic.view import TableView
from tiletell.games.classic_tiles import COPIES, DRAGONS, Tiles, suit_of

LATE_WALL_SIZE = 30
"""With fewer tiles than this in the wall, any opponent may be one tile from winning."""


class HandAnalysis:
    def __init__(self, hand: Tiles, table: TableView, seat: int) -> None:
        self._hand = hand
        self._table = table
        self._own = table.places[seat]
        self._rivals = [place for other, place in enumerate(table.places) if other != seat]

    def live_tiles(self, hand: Tiles) -> int:
        """How many unseen tiles would shorten this hand's distance."""
        return sum(self.unseen(tile) for tile in helpful_draws(hand))

    def claimable_tiles(self, hand: Tiles) -> int:
        """How many of the live tiles would make a pung, and so can be claimed from any seat."""
        return sum(self.unseen(tile) for tile in helpful_draws(hand) if hand.count(tile) == 2)

    def neighbours(self, tile: str) -> int:
        """How many unseen tiles could share a set with this one."""
        return sum(map(self.unseen, [tile, *(one for chow in chows_with(tile) for one in chow)]))

    def expected_doubles(self, hand: Tiles) -> float:
        """A rough estimate of the doubles that the hand will score."""
        tiles = hand + tiles_of(self._own.sets)
        honours = (*DRAGONS, self._own.wind, self._table.prevailing)
        # It sums integers, because Python 3.11 and 3.12 round a sum of floats differently.
        sets = sum(min(tiles.count(tile), 3) ** 2 for tile in honours) / 9
        suits = Counter(filter(None, map(suit_of, tiles)))
        off_suit = suits.total() - max(suits.values(), default=0)
        return sets + max(0, 1 - off_suit / 3)

    @cached_property
    def threat(self) -> float:
        """From 0 to 1: how likely it is that an opponent is one tile from winning."""
        shown = max(len(place.sets) for place in self._rivals)
        return min(1, max(0, (shown - 1) / 3) + 0.5 * (self._table.wall < LATE_WALL_SIZE))

    def danger(self, tile: str) -> float:
        """From 0 to 1: in how many ways an opponent could still win on this tile."""
        # It was discarded just now, and nobody won on it.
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
