"""The best way to fill a hand's slots with phrases that it holds or is one tile short of."""

from collections.abc import Sequence
from typing import NamedTuple

from tiletell.games.word.tiles import MIN_PHRASE

# The tiles that a seat expects to see before it fills this many slots from scratch. Five is the
# worst number: it cannot be split.
_FROM_SCRATCH = {0: 0, 3: 24, 4: 42, 5: 90, 6: 48, 7: 66, 8: 84, 9: 72, 10: 90}
_WORTH_WAITING = {4: 4, 5: 24, 6: 32, 7: 40, 10: 60}


class Prospect(NamedTuple):
    """A group that some tiles make, or could make. `subset` is a bit mask of their places."""

    cost: float
    """The tiles that the seat expects to see before the group is whole."""
    subset: int
    slots: int
    pun: tuple[int, str] | None = None
    """The place of a tile that stands for another character, and that character."""
    peng: bool = False

    @property
    def whole(self) -> bool:
        return self.subset.bit_count() == self.slots


class Plan(NamedTuple):
    cost: float
    prospects: tuple[Prospect, ...]

    @property
    def subset(self) -> int:
        return sum(prospect.subset for prospect in self.prospects)

    @property
    def appeal(self) -> float:
        """A long phrase scores more and is more fun, which is worth some waiting."""
        longest = max((one.slots for one in self.prospects if one.whole), default=0)
        return _WORTH_WAITING.get(longest, 0) - self.cost


def may_leave(slots: int) -> bool:
    return slots == 0 or slots >= MIN_PHRASE


def best_plan(prospects: Sequence[Prospect], slots: int) -> Plan:
    """`prospects` are sorted, cheapest first."""
    best = Plan(_FROM_SCRATCH[slots], ())
    for index, first in enumerate(prospects):
        left = slots - first.slots
        # Whatever follows it in a plan costs at least as much, unless it is started from scratch.
        if first.cost >= best.cost:
            break
        if may_leave(left) and first.cost + min(first.cost, _FROM_SCRATCH[left]) < best.cost:
            best = min(best, plan_with(first, prospects[index + 1 :], slots), key=_cost)
    return best


def plan_with(first: Prospect, others: Sequence[Prospect], slots: int) -> Plan:
    left = slots - first.slots
    fitting = [one for one in others if not one.subset & first.subset and one.slots <= left]
    rest = best_plan(fitting, left)
    return Plan(first.cost + rest.cost, (first, *rest.prospects))


def _cost(plan: Plan) -> float:
    return plan.cost
