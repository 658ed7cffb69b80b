"""Scoring a deal that was played elsewhere, from the four hands at its end."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from tiletell.games.classic.notation import read_holding
from tiletell.games.classic.options import Scoring
from tiletell.games.classic.record import check_copies
from tiletell.games.classic.rules.dealing import DEALT
from tiletell.games.classic.rules.payments import Settlement, settle
from tiletell.games.classic.rules.scoring import Finish, Holding
from tiletell.games.classic.seats import SEATS
from tiletell.games.classic.sets import is_complete, tiles_of
from tiletell.games.classic_tiles import WINDS, Tile

Wind = Literal["E", "S", "W", "N"]
HandNotation = Annotated[str, Meta(max_length=200)]

NAMES = ("East", "South", "West", "North")


class FinishedDeal(Struct, frozen=True):
    """`hands` run from East. The winner's includes `tile`. Simple scoring needs the `discarder`."""

    round: Wind
    winner: Wind
    tile: Tile
    how: Literal["wall", "discard", "replacement", "last", "last_discard"]
    hands: Annotated[tuple[HandNotation, ...], Meta(min_length=SEATS, max_length=SEATS)]
    scoring: Scoring = "classical"
    discarder: Wind | None = None

    def settle(self) -> Settlement:
        """Raises ValueError if no real deal could end like this."""
        winner = WINDS.index(self.winner)
        holdings = [self._holding(seat, seat == winner) for seat in range(SEATS)]
        check_copies(
            tile for one in holdings for tile in one.hand + tiles_of(one.sets) + one.bonuses
        )
        last = self.how.startswith("last")
        finish = Finish(winner, self.tile, self._discarder(), self.how == "replacement", last)
        return settle(holdings, finish, self.scoring, 0, self.round)

    def _holding(self, seat: int, has_won: bool) -> Holding:
        try:
            holding = read_holding(self.hands[seat])
            count = len(holding.hand) + 3 * len(holding.sets)
            if count != DEALT + has_won:
                raise ValueError(f"it has {count} tiles, not {DEALT + has_won} (a kong counts 3)")
            return self._winning(holding) if has_won else holding
        except ValueError as error:
            raise ValueError(f"{NAMES[seat]}'s hand: {error}") from None

    def _winning(self, holding: Holding) -> Holding:
        if not is_complete(holding.hand):
            raise ValueError("it is not four sets and a pair")
        if self.tile in holding.hand:
            return holding
        # A set that the winning discard completed may be written as exposed.
        for place, one in enumerate(holding.sets):
            if self.how.endswith("discard") and one.kind != "kong" and self.tile in one.tiles:
                others = holding.sets[:place] + holding.sets[place + 1 :]
                return replace(holding, hand=holding.hand + one.tiles, sets=others)
        raise ValueError(f"the winning tile, {self.tile}, is not among its concealed tiles")

    def _discarder(self) -> int | None:
        if not self.how.endswith("discard"):
            return None
        if self.discarder == self.winner or (self.scoring == "simple" and not self.discarder):
            raise ValueError("`discarder` must be one of the losers")
        # In classical scoring it makes no difference who it was.
        return WINDS.index(self.discarder or WINDS[WINDS.index(self.winner) - 1])
