"""A deal played directly on the engine, with its hands in the compact notation."""

from collections import Counter
from itertools import islice
from random import Random

from msgspec import convert
from msgspec.structs import replace

from tests.games.tables import BaseTable
from tiletell.games.classic.actions import RecordedAction
from tiletell.games.classic.game import ClassicGame
from tiletell.games.classic.notation import read_holding, read_tiles
from tiletell.games.classic.options import Options
from tiletell.games.classic.record import check_copies
from tiletell.games.classic.rules.phases import begin
from tiletell.games.classic.sets import tiles_of
from tiletell.games.classic.state import Progress, Table, phase, waiting
from tiletell.games.classic_tiles import ALL_TILES, PLAYING, in_order
from tiletell.games.protocol import Move, RoundSetup

GAME = ClassicGame()


def shuffle_and_deal(seed, previous=None, **options):
    """The first state, and the record."""
    return GAME.deal(RoundSetup(Options(**options), ALL_TILES, edition=0), 4, seed, previous)


EAST, SOUTH, WEST, NORTH = SEATS = range(4)


class Deal(BaseTable):
    def play(self, seat, action, **fields):
        move = Move(seat, convert({"type": action, **fields}, RecordedAction))
        self.state = GAME.apply(self.state, move).state

    def claim(self, seat, action, **fields):
        """While the others pass."""
        self.play(seat, action, **fields)
        self.others_pass()

    def discard_unclaimed(self, seat, tile):
        """Discard a tile that nobody claims."""
        self.discard(seat, tile)
        self.others_pass()

    def prompt(self, seat):
        return next(prompt for prompt in GAME.prompts(self.state) if prompt.seat == seat)

    def view(self, seat=None):
        return GAME.view(self.state, seat).table

    def hand(self, seat):
        return tuple(GAME.view(self.state, seat).hand.split())

    def sets(self, seat):
        return self.view().places[seat].sets

    @property
    def phase(self):
        return phase(self.state)

    @property
    def waiting(self):
        return waiting(self.state)

    @property
    def result(self):
        return self.view().result


def deal(*hands, wall=None, dead="", east=EAST, discards="", **options):
    """`wall` is the whole live wall, and `dead` the first replacements. Spare tiles fill the rest.

    A flower or season in a hand has been dealt, and not yet shown.
    """
    written = [read_holding(hand or "") for hand in (*hands, *[None] * (4 - len(hands)))]
    live, replacements, thrown = map(read_tiles, (wall or "", dead, discards))
    used = [tile for one in written for tile in one.hand + tiles_of(one.sets) + one.bonuses]
    used += live + replacements + thrown
    check_copies(used)
    unused = list((Counter(PLAYING * 4) - Counter(used)).elements())
    spare = iter(Random(0).sample(unused, len(unused)))

    holdings = []
    for seat, one in enumerate(written):
        count = 13 + (seat == east) - 3 * len(one.sets)
        hand = one.hand + one.bonuses or tuple(islice(spare, count))
        assert len(hand) == count, f"seat {seat} has {len(hand)} concealed tiles, not {count}"
        holdings.append(replace(one, hand=hand, bonuses=()))
    live = tuple(islice(spare, 40)) if wall is None else live
    tiles = (*live, *islice(spare, 14 - len(replacements)), *reversed(replacements))
    table = Table(Options(**options), east, Progress(), (1, 2, 3), tuple(holdings), tiles, thrown)
    return Deal(begin(table))


def tiles(text):
    return in_order(read_tiles(text))


def sets(text):
    return read_holding(text).sets
