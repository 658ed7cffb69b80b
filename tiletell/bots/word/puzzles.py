"""The daily puzzle: ten tiles to split into phrases. Its name is the seed that generates it."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from random import Random

from msgspec import Struct

from tiletell.errors import Cause, Refusal
from tiletell.judges.grammar import GrammarJudge
from tiletell.judges.verdict import Verdict
from tiletell.language.grammar.hand_search import NaturalPhrases, Vocabulary

_SHAPES = ((4, 3, 3), (4, 3, 3), (6, 4), (5, 5))
_DRAWN_FOR_A_PHRASE = 10


class PuzzleError(Cause):
    NO_SUCH_PUZZLE = "A puzzle is named by a date, like 2027-01-31, or by up to nine digits."
    NOT_THE_TILES = "Use each of the puzzle's ten tiles once."


class Puzzle(Struct, frozen=True):
    """`solution` is one natural split among what may be many, and `par` is its score."""

    name: str
    tiles: str
    solution: list[str]
    par: int


class PuzzleResult(Struct, frozen=True):
    """`points` is 0 unless every verdict accepts its phrase."""

    solved: bool
    points: int
    verdicts: list[Verdict]


def points(phrases: Sequence[str]) -> int:
    """Each phrase scores its length squared, so one sentence of ten tiles scores 100."""
    return sum(len(phrase) ** 2 for phrase in phrases)


@dataclass(frozen=True)
class Puzzles:
    vocabulary: Vocabulary
    tile_set: Mapping[str, int]
    judge: GrammarJudge

    def named(self, name: str) -> Puzzle:
        _check_name(name)
        rng = Random(f"puzzle {name}")
        wall, solution = Counter(self.tile_set), []
        for length in rng.choice(_SHAPES):
            solution.append(self._phrase(length, wall, rng))
            wall -= Counter(solution[-1])
        tiles = "".join(solution)
        return Puzzle(name, "".join(rng.sample(tiles, len(tiles))), solution, points(solution))

    def check(self, name: str, phrases: Sequence[str]) -> PuzzleResult:
        verdicts = [self.judge.rule(phrase) for phrase in phrases]
        judged = [verdict.tiles for verdict in verdicts]
        if sorted("".join(judged)) != sorted(self.named(name).tiles):
            raise Refusal(PuzzleError.NOT_THE_TILES)
        solved = all(verdict.accepted for verdict in verdicts)
        return PuzzleResult(solved, points(judged) if solved else 0, verdicts)

    def _phrase(self, length: int, wall: Counter[str], rng: Random) -> str:
        while True:
            drawn = "".join(rng.sample(sorted(wall.elements()), _DRAWN_FOR_A_PHRASE))
            search = NaturalPhrases(self.vocabulary, drawn)
            subsets = [subset for subset in search.subsets() if subset.bit_count() == length]
            if subsets and (phrases := search.phrases(rng.choice(subsets))):
                phrase = rng.choice(phrases)
                if self.judge.rule(phrase).grade == "natural":
                    return phrase


def _check_name(name: str) -> None:
    with suppress(ValueError):
        if re.fullmatch("[1-9][0-9]{0,8}", name) or date.fromisoformat(name).isoformat() == name:
            return
    raise Refusal(PuzzleError.NO_SUCH_PUZZLE)
