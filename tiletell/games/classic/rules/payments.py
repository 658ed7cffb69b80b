"""Who pays whom at the end of a deal."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from msgspec import Struct

from tiletell.games.classic.options import Scoring
from tiletell.games.classic.rules.scoring import Finish, Holding, Scorer, ScoreSheet, unscored
from tiletell.games.classic.seats import SEATS, wind_of


class Payment(Struct, frozen=True):
    """`amount` is already doubled if East pays or receives it."""

    payer: int
    payee: int
    amount: int
    doubled: bool


class Settlement(Struct, frozen=True):
    """`sheets` and `net` are indexed by seat."""

    sheets: tuple[ScoreSheet, ...]
    payments: tuple[Payment, ...]
    net: tuple[int, ...]


def settle(
    holdings: Sequence[Holding], finish: Finish | None, scoring: Scoring, east: int, prevailing: str
) -> Settlement:
    """With no finish the deal is drawn, and nobody pays."""
    if finish is None:
        return Settlement(tuple(map(unscored, holdings)), (), (0,) * SEATS)

    def sheet(seat: int) -> ScoreSheet:
        scorer, holding = Scorer(scoring, wind_of(seat, east), prevailing), holdings[seat]
        return scorer.winner(holding, finish) if seat == finish.seat else scorer.loser(holding)

    sheets = tuple(map(sheet, range(SEATS)))
    payments, net = [], [0] * SEATS
    for payer, payee, owed in _debts([one.score for one in sheets], finish, scoring):
        doubled = east in (payer, payee)
        amount = 2 * owed if doubled else owed
        payments.append(Payment(payer, payee, amount, doubled))
        net[payer] -= amount
        net[payee] += amount
    return Settlement(sheets, tuple(payments), tuple(net))


def _debts(scores: list[int], finish: Finish, scoring: Scoring) -> Iterator[tuple[int, int, int]]:
    losers = [seat for seat in range(SEATS) if seat != finish.seat]
    for loser in losers:
        if scoring == "classical" or finish.discarder in (None, loser):
            yield loser, finish.seat, scores[finish.seat]
    for lower, higher in combinations(sorted(losers, key=scores.__getitem__), 2):
        if difference := scores[higher] - scores[lower]:
            yield lower, higher, difference
