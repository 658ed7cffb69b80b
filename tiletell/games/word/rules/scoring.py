"""Points for a finished round. Nobody loses points, because opponents also vote on the win."""

from collections import Counter
from typing import Literal

from msgspec import Struct

from tiletell.games.word.options import Scoring
from tiletell.games.word.rules.best_line import lines
from tiletell.games.word.state import Over
from tiletell.games.word.targets import targets_in
from tiletell.games.word.tiles import MIN_PHRASE, SLOTS, Group
from tiletell.language.script.blank import BLANK

_LENGTHS = range(MIN_PHRASE, SLOTS + 1)
POINTS_BY_LENGTH: dict[Scoring, tuple[int, ...]] = {
    "standard": (0,) * MIN_PHRASE + tuple(n - 2 for n in _LENGTHS),
    "flair": (0,) * MIN_PHRASE + tuple((n - 1) * (n - 2) // 2 for n in _LENGTHS),
}
"""A blank does not count in a phrase's length."""
WIN: dict[Scoring, int] = {"standard": 10, "flair": 6}
SELF_DRAWN = 2
STANDARD_SENTENCE = 8
PENG = 1
GANG = 3
PICK = 3
TARGET = 2


class Score(Struct, frozen=True):
    """One line of a seat's score sheet."""

    kind: Literal["phrase", "peng", "gang", "sentence", "win", "self_drawn", "best_line", "target"]
    points: int
    meaning: str = ""


def score_sheet(over: Over, seat: int) -> list[Score]:
    picks = Counter(pick.line for pick in over.picks if pick.line.seat == seat)
    picked = [Score("best_line", PICK * count, line.meaning) for line, count in picks.items()]
    return [*_for_play(over, seat), *_for_targets(over, seat), *picked]


def points(over: Over) -> list[int]:
    seats = range(len(over.table.hands))
    return [sum(score.points for score in score_sheet(over, seat)) for seat in seats]


def _for_play(over: Over, seat: int) -> list[Score]:
    scoring, win = over.table.options.scoring, over.win
    if over.abandoned or (win is None and scoring == "standard"):
        return []
    sheet = [_for_group(group, scoring) for group in over.table.groups[seat]]
    if win is None or seat != win.seat:
        return sheet
    if sentence := win.sentence:
        sheet = [score for score in sheet if score.kind != "phrase"]
        worth = _for_tiles(sentence.tiles, scoring) if scoring == "flair" else STANDARD_SENTENCE
        sheet.append(Score("sentence", worth, sentence.meaning))
    sheet.append(Score("win", WIN[scoring]))
    if over.self_drawn:
        sheet.append(Score("self_drawn", SELF_DRAWN))
    return sheet


def _for_targets(over: Over, seat: int) -> list[Score]:
    """They count however the round ends, so that the end of a lesson takes none away."""
    said = (line.meaning for line in lines(over.table, over.win) if line.seat == seat)
    return [Score("target", TARGET, word) for word in targets_in(said, over.table.options.targets)]


def _for_group(group: Group, scoring: Scoring) -> Score:
    worth = {"phrase": _for_tiles(group.tiles, scoring), "peng": PENG, "gang": GANG}
    return Score(group.kind, worth[group.kind], group.meaning)


def _for_tiles(tiles: str, scoring: Scoring) -> int:
    return POINTS_BY_LENGTH[scoring][len(tiles) - tiles.count(BLANK)]
