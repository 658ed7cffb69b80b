"""Choosing the cheapest set of candidate groups to fill a hand's slots."""

from collections.abc import Sequence
from typing import NamedTuple

from tiletell.games.word.tiles import MIN_PHRASE

# By number of slots: how many tiles a seat expects to see before it fills them with no candidate
# to start from. Five is costly because it cannot be split into two phrases.
_EMPTY_SLOTS_COST = {0: 0, 3: 24, 4: 42, 5: 90, 6: 48, 7: 66, 8: 84, 9: 72, 10: 90}
# How many more tiles a seat will wait to see, for each tile beyond four in a phrase.
_TILES_PER_EXTRA_TILE = 20


class Candidate(NamedTuple):
    """A group that is complete or one tile short. `subset` is a bit mask of places in the hand."""

    cost: float
    """How many tiles the seat expects to see before the group is complete."""
    subset: int
    slots: int
    pun: tuple[int, str] | None = None
    """The place of a tile that stands for another character, and that character."""
    peng: bool = False

    @property
    def is_complete(self) -> bool:
        return self.subset.bit_count() == self.slots


class Plan(NamedTuple):
    cost: float
    candidates: tuple[Candidate, ...]

    @property
    def subset(self) -> int:
        return sum(candidate.subset for candidate in self.candidates)

    @property
    def value(self) -> float:
        """Higher is better. A long phrase gets a bonus: it scores more and is more fun."""
        longest = max((one.slots for one in self.candidates if one.is_complete), default=0)
        return _TILES_PER_EXTRA_TILE * max(0, longest - MIN_PHRASE - 1) - self.cost


def may_leave(slots: int) -> bool:
    return slots == 0 or slots >= MIN_PHRASE


class PlanSearch:
    def __init__(self, candidates: Sequence[Candidate], slots: int) -> None:
        """`candidates` are sorted, cheapest first."""
        self._candidates = candidates
        self._slots = slots
        self._best_by_rest: dict[tuple[int, int], Plan] = {}

    def best(self) -> Plan:
        return self._best_of(self._candidates, 0, self._slots)

    def best_with(self, first: Candidate) -> Plan:
        return self._starting_with(first, self._candidates, 0, self._slots)

    def _best_of(self, fitting: Sequence[Candidate], taken: int, slots: int) -> Plan:
        best = Plan(_EMPTY_SLOTS_COST[slots], ())
        for first in fitting:
            left = slots - first.slots
            # Later candidates cost at least as much. Only slots left empty can cost less.
            if first.cost >= best.cost:
                break
            if (
                may_leave(left)
                and first.cost + min(first.cost, _EMPTY_SLOTS_COST[left]) < best.cost
            ):
                best = min(best, self._starting_with(first, fitting, taken, slots), key=_cost)
        return best

    def _starting_with(
        self, first: Candidate, others: Sequence[Candidate], taken: int, slots: int
    ) -> Plan:
        taken, left = taken | first.subset, slots - first.slots
        rest = self._best_by_rest.get((taken, left))
        if rest is None:
            fitting = [one for one in others if not one.subset & taken and one.slots <= left]
            rest = self._best_by_rest[taken, left] = self._best_of(fitting, taken, left)
        return Plan(first.cost + rest.cost, (first, *rest.candidates))


def _cost(plan: Plan) -> float:
    return plan.cost
