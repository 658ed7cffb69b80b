"""Passing on a tile and ranking the claims for it, as both table games do."""

from collections.abc import Callable, Iterable, Sequence
from typing import Protocol, TypeVar

from tiletell.games.protocol import Action


class Pass(Action, frozen=True):
    """Do not claim the tile on offer."""


class _Claim(Protocol):
    @property
    def seat(self) -> int: ...


ClaimT = TypeVar("ClaimT", bound=_Claim)


def seats_after(seat: int, seats: int) -> tuple[int, ...]:
    """The other seats, in order of play from this one."""
    return tuple((seat + step) % seats for step in range(1, seats))


def by_rank(
    claims: Iterable[ClaimT], rank: Callable[[ClaimT], int], nearest_first: Sequence[int]
) -> tuple[ClaimT, ...]:
    """The lowest rank comes first, and a tie goes to the nearest seat."""
    return tuple(sorted(claims, key=lambda claim: (rank(claim), nearest_first.index(claim.seat))))
