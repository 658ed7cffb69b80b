"""Can a board still be cleared?

Taking tiles never blocks others, so only how each four alike are paired matters, not the order of
the moves. The search fixes those pairings one by one, and prunes with a lenient sweep in which the
last two of an unfixed four may leave singly: what that cannot clear, no play can. The idea is from
Michiel de Bondt's "Solving Mahjong Solitaire boards with peeking" (2012).
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import count
from random import Random
from typing import Literal

from msgspec import Struct

from tiletell.games.solitaire.board import Board, Pair
from tiletell.language.grammar.bit_sets import set_of

Answer = Literal["yes", "no", "unknown"]
Group = tuple[int, ...]
"""The places of four alike, or of two that must leave together."""

FIRST_TRY = 60
"""Sweeps. Each later try gets half as many again, and starts with the fours that failed most."""


class SolverResult(Struct, frozen=True):
    answer: Answer
    solution: tuple[Pair, ...] = ()


class Winnability(Struct, frozen=True):
    """`solution` clears the board as it was after `winnable_after` of the pairs taken.

    That is the last board known to be winnable, and null if none is.
    """

    answer: Answer
    winnable_after: int | None
    solution: tuple[Pair, ...]


def solve(board: Board, has_time: Callable[[], bool]) -> SolverResult:
    search = _Search(board, has_time)
    for attempt in count():
        search.sweeps_left = int(FIRST_TRY * 1.5**attempt)
        finding = search.settle(board.kinds)
        if finding.answer != "unknown" or not has_time():
            break
    return finding


def look_back(boards: Sequence[Board], ask: Callable[[Board], SolverResult]) -> Winnability:
    """`boards` are a game so far. Any before a winnable one is winnable too."""
    last = ask(boards[-1])
    if last.answer == "yes":
        return Winnability("yes", len(boards) - 1, last.solution)
    outlook, low, high = Winnability(last.answer, None, ()), 0, len(boards) - 1
    while low < high:
        middle = (low + high) // 2
        finding = ask(boards[middle])
        if finding.answer == "yes":
            outlook, low = Winnability(last.answer, middle, finding.solution), middle + 1
        else:
            high = middle
    return outlook


@dataclass
class _Search:
    board: Board
    has_time: Callable[[], bool]
    sweeps_left: int = 0
    failures: Counter[Group] = field(default_factory=Counter)
    chance: Random = field(default_factory=lambda: Random(0))

    def settle(self, groups: list[Group]) -> SolverResult:
        self.sweeps_left -= 1
        if self.sweeps_left < 0 or not self.has_time():
            return SolverResult("unknown")
        swept = self._sweep(groups)
        if swept is None:
            return SolverResult("no")
        pairs, parted = swept
        if not parted:
            return SolverResult("yes", tuple(pairs))

        four = max(parted, key=self.failures.__getitem__)
        others = [group for group in groups if group != four]
        first, *rest = four
        for partner in self.chance.sample(rest, len(rest)):
            last_two = tuple(place for place in rest if place != partner)
            finding = self.settle([*others, (first, partner), last_two])
            if finding.answer != "no":
                return finding
        self.failures[four] += 1
        return SolverResult("no")

    def _sweep(self, groups: list[Group]) -> tuple[list[Pair], list[Group]] | None:
        """The pairs taken, and the fours that it had to part. None if even so it is stuck."""
        is_free, filled = self.board.layout.is_free, self.board.filled
        lying = {group: group for group in groups}
        pairs: list[Pair] = []
        parted: list[Group] = []
        while lying:
            before, singles = filled, []
            for group, places in list(lying.items()):
                free = [place for place in places if is_free(place, filled)]
                if len(free) >= 2:
                    pairs.append((free[0], free[1]))
                elif free and len(places) > 1:
                    singles += [(group, free)] * (len(places) < len(group))
                    continue
                if free:
                    filled &= ~set_of(free[:2])
                    _lift(lying, group, free[:2])
            if filled == before:
                if not singles:
                    return None
                group, free = max(singles, key=lambda single: self.failures[single[0]])
                parted.append(group)
                filled &= ~set_of(free)
                _lift(lying, group, free)
        return pairs, parted


def _lift(lying: dict[Group, Group], group: Group, taken: list[int]) -> None:
    if left := tuple(place for place in lying[group] if place not in taken):
        lying[group] = left
    else:
        del lying[group]
