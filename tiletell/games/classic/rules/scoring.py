"""Scoring one hand: its points and doubles, in classical or simple scoring."""

from collections.abc import Iterator
from dataclasses import dataclass

from msgspec import Struct
from msgspec.structs import replace

from tiletell.games.classic.distance_to_win import waits
from tiletell.games.classic.options import Scoring
from tiletell.games.classic.sets import Set, arrangements, tiles_of, without
from tiletell.games.classic_tiles import DRAGONS, HONOURS, Tiles, in_order, is_major, suit_of

MIN_SIMPLE_WIN = 2


class Holding(Struct, frozen=True):
    """A seat's tiles: concealed, in declared sets, and its flowers and seasons."""

    hand: Tiles
    sets: tuple[Set, ...] = ()
    bonuses: Tiles = ()


class Finish(Struct, frozen=True):
    """How the deal was won. The winning tile was drawn unless there is a `discarder`."""

    seat: int
    tile: str
    discarder: int | None = None
    replacement: bool = False
    last: bool = False


class ScoreLine(Struct, frozen=True):
    """`worth` is points or doubles. `set` is the set that earned them, if one did."""

    code: str
    worth: int
    set: Set | None = None


class ScoreSheet(Struct, frozen=True):
    """One seat's score sheet. `spare` are the tiles that are in no line."""

    points: tuple[ScoreLine, ...]
    doubles: tuple[ScoreLine, ...]
    spare: Tiles
    score: int


@dataclass(frozen=True)
class Scorer:
    """Scores the hand of the seat whose wind is `own_wind`."""

    scoring: Scoring
    own_wind: str
    prevailing: str

    def winner(self, holding: Holding, finish: Finish) -> ScoreSheet:
        """The hand includes the winning tile. The arrangement worth most counts."""
        sheet = self._classical_win if self.scoring == "classical" else self._simple_win
        sheets = (sheet(sets, holding, finish) for sets in _winning_arrangements(holding, finish))
        return max(sheets, key=lambda one: one.score)

    def loser(self, holding: Holding) -> ScoreSheet:
        if self.scoring == "simple":
            return unscored(holding)
        sets = list(holding.sets)
        for tile in dict.fromkeys(in_order(holding.hand)):
            count = min(holding.hand.count(tile), 3)
            if count == 3 or (count == 2 and self._honour_codes(tile)):
                sets.append(Set.alike(tile, count))
        spare = without(holding.hand, tiles_of(sets[len(holding.sets) :])) or ()
        return _sheet([*map(self._line, sets)], self._honour_doubles(sets), in_order(spare))

    def _classical_win(self, sets: list[Set], holding: Holding, finish: Finish) -> ScoreSheet:
        points = [*map(self._line, sets)]
        before = without(holding.hand, [finish.tile]) or ()
        points += _nonzero_lines(
            win=20,
            drawn=2 * (finish.discarder is None),
            only_tile=2 * (len(waits(before, holding.sets)) == 1),
            replacement=10 * finish.replacement,
            worthless=10 * (not any(line.worth for line in points)),
        )
        tiles = tiles_of(sets)
        suits = {suit_of(tile) for tile in tiles}
        dragons = [one for one in sets if one.tile in DRAGONS]
        little_dragons = len(dragons) == 3 and any(one.kind == "pair" for one in dragons)
        doubles = [] if little_dragons else self._honour_doubles(sets)
        doubles += _nonzero_lines(
            last_tile=finish.last,
            no_chows=all(one.kind != "chow" for one in sets),
            all_major=all(map(is_major, tiles)),
            one_suit_with_honours=len(suits) == 2 and None in suits,
            one_suit=3 * (len(suits) == 1 and None not in suits),
            little_dragons=3 * little_dragons,
        )
        return _sheet(points, doubles)

    def _simple_win(self, sets: list[Set], holding: Holding, _finish: Finish) -> ScoreSheet:
        points = [*map(self._line, sets), *_nonzero_lines(bonuses=4 * len(holding.bonuses))]
        short = MIN_SIMPLE_WIN - sum(line.worth for line in points)
        return _sheet(points + _nonzero_lines(least=max(0, short)), [])

    def _line(self, one: Set) -> ScoreLine:
        if one.kind == "chow":
            return ScoreLine("chow", 0, one)
        if one.kind == "pair":
            honours = self._honour_codes(one.tile)
            if len(honours) > 1 and self.scoring == "classical":
                return ScoreLine("both_winds", 4, one)
            return ScoreLine(honours[0], 2, one) if honours else ScoreLine("pair", 0, one)
        if self.scoring == "classical":
            rank = "major" if is_major(one.tile) else "minor"
        else:
            rank = "honour" if one.tile in HONOURS else "suit"
        worth = 8 if one.kind == "kong" else 2
        worth *= (2 if rank in ("major", "honour") else 1) * (1 if one.exposed else 2)
        return ScoreLine(rank, worth, one)

    def _honour_doubles(self, sets: list[Set]) -> list[ScoreLine]:
        alike = (one for one in sets if one.kind in ("pung", "kong"))
        return [
            ScoreLine(honour, 1, one) for one in alike for honour in self._honour_codes(one.tile)
        ]

    def _honour_codes(self, tile: str) -> list[str]:
        """The scoring codes that apply if the tile is a dragon, or the own or prevailing wind."""
        reasons = _nonzero_lines(
            dragons=tile in DRAGONS,
            own_wind=tile == self.own_wind,
            prevailing_wind=tile == self.prevailing,
        )
        return [line.code for line in reasons]


def unscored(holding: Holding) -> ScoreSheet:
    return _sheet([], [], tiles_of(holding.sets) + in_order(holding.hand))


def _winning_arrangements(holding: Holding, finish: Finish) -> Iterator[list[Set]]:
    """Each arrangement, with each set that the winning tile may have completed."""
    for concealed in arrangements(holding.hand):
        for place, completed in enumerate(concealed):
            if finish.tile in completed.tiles:
                shown = replace(completed, exposed=finish.discarder is not None)
                yield [*holding.sets, *concealed[:place], shown, *concealed[place + 1 :]]


def _nonzero_lines(**worths: int) -> list[ScoreLine]:
    return [ScoreLine(code, int(worth)) for code, worth in worths.items() if worth]


def _sheet(points: list[ScoreLine], doubles: list[ScoreLine], spare: Tiles = ()) -> ScoreSheet:
    score = sum(line.worth for line in points) << sum(line.worth for line in doubles)
    return ScoreSheet(tuple(points), tuple(doubles), spare, score)
