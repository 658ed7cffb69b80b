"""Finding out whether a Solitaire board can still be cleared.

Removing tiles never blocks others, so the order of moves does not matter, only how each four
matching tiles are paired. The search fixes those pairings one by one. It prunes with a *sweep*,
which plays by an easier rule: the last two tiles of an unpaired four may be removed one at a time.
If a sweep cannot clear the board, real play cannot either. The idea is from Michiel de Bondt's
"Solving Mahjong Solitaire boards with peeking" (2012).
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

SolverAnswer = Literal["yes", "no", "unknown"]
Places = tuple[int, ...]
"""The places of four matching tiles, or of two that must be removed together."""

FIRST_TRY_SWEEPS = 60
"""Each later try gets 50% more sweeps, and starts with the fours that failed most often."""


class SolverResult(Struct, frozen=True):
    answer: SolverAnswer
    solution: tuple[Pair, ...] = ()


class Winnability(Struct, frozen=True):
    """`solution` clears the board as it was after `winnable_after` of the pairs taken.

    That is the last board known to be winnable, and null if none is.
    """

    answer: SolverAnswer
    winnable_after: int | None
    solution: tuple[Pair, ...]


def solve(board: Board, has_time: Callable[[], bool]) -> SolverResult:
    search = _Search(board, has_time)
    for attempt in count():
        search.sweeps_left = int(FIRST_TRY_SWEEPS * 1.5**attempt)
        result = search.fix_pairings(board.kinds)
        if result.answer != "unknown" or not has_time():
            break
    return result


def last_winnable(
    boards: Sequence[Board], solve_board: Callable[[Board], SolverResult]
) -> Winnability:
    """Binary-search a game's boards for the last winnable one: all before it are winnable too."""
    last = solve_board(boards[-1])
    if last.answer == "yes":
        return Winnability("yes", len(boards) - 1, last.solution)
    winnability, low, high = Winnability(last.answer, None, ()), 0, len(boards) - 1
    while low < high:
        middle = (low + high) // 2
        result = solve_board(boards[middle])
        if result.answer == "yes":
            winnability, low = Winnability(last.answer, middle, result.solution), middle + 1
        else:
            high = middle
    return winnability


@dataclass
class _Search:
    board: Board
    has_time: Callable[[], bool]
    sweeps_left: int = 0
    failures: Counter[Places] = field(default_factory=Counter)
    rng: Random = field(default_factory=lambda: Random(0))

    def fix_pairings(self, groups: list[Places]) -> SolverResult:
        self.sweeps_left -= 1
        if self.sweeps_left < 0 or not self.has_time():
            return SolverResult("unknown")
        swept = self._sweep(groups)
        if swept is None:
            return SolverResult("no")
        pairs, split_fours = swept
        if not split_fours:
            return SolverResult("yes", tuple(pairs))

        four = max(split_fours, key=self.failures.__getitem__)
        others = [group for group in groups if group != four]
        first, *rest = four
        for partner in self.rng.sample(rest, len(rest)):
            last_two = tuple(place for place in rest if place != partner)
            result = self.fix_pairings([*others, (first, partner), last_two])
            if result.answer != "no":
                return result
        self.failures[four] += 1
        return SolverResult("no")

    def _sweep(self, groups: list[Places]) -> tuple[list[Pair], list[Places]] | None:
        """The pairs removed, and the fours that needed the easier rule. None if it gets stuck."""
        is_free, filled = self.board.layout.is_free, self.board.filled
        remaining = {group: group for group in groups}
        pairs: list[Pair] = []
        split_fours: list[Places] = []
        while remaining:
            before, singles = filled, []
            for group, places in list(remaining.items()):
                free = [place for place in places if is_free(place, filled)]
                if len(free) >= 2:
                    pairs.append((free[0], free[1]))
                elif free and len(places) > 1:
                    singles += [(group, free)] * (len(places) < len(group))
                    continue
                if free:
                    filled &= ~set_of(free[:2])
                    _remove(remaining, group, free[:2])
            if filled == before:
                if not singles:
                    return None
                group, free = max(singles, key=lambda single: self.failures[single[0]])
                split_fours.append(group)
                filled &= ~set_of(free)
                _remove(remaining, group, free)
        return pairs, split_fours


def _remove(remaining: dict[Places, Places], group: Places, taken: list[int]) -> None:
    if left := tuple(place for place in remaining[group] if place not in taken):
        remaining[group] = left
    else:
        del remaining[group]
