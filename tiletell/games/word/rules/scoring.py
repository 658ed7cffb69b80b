"""Points for a finished round. Nobody loses points, because opponents also vote on the win."""

from typing import Literal

from msgspec import Struct

from tiletell.games.word.state import Over
from tiletell.games.word.tiles import Group

WIN = 10
SELF_DRAWN = 2
SENTENCE = 8
PENG = 1
GANG = 3


class Score(Struct, frozen=True):
    """One line of a seat's score sheet."""

    kind: Literal["phrase", "peng", "gang", "sentence", "win", "self_drawn"]
    points: int
    meaning: str = ""


def score_sheet(over: Over, seat: int) -> list[Score]:
    if over.win is None:
        return []
    sheet = [Score(group.kind, _points(group), group.meaning) for group in over.table.groups[seat]]
    if seat != over.win.seat:
        return sheet
    if over.win.sentence:
        sheet = [score for score in sheet if score.kind != "phrase"]
        sheet.append(Score("sentence", SENTENCE, over.win.sentence.meaning))
    sheet.append(Score("win", WIN))
    if over.self_drawn:
        sheet.append(Score("self_drawn", SELF_DRAWN))
    return sheet


def points(over: Over) -> list[int]:
    seats = range(len(over.table.hands))
    return [sum(score.points for score in score_sheet(over, seat)) for seat in seats]


def phrase_points(length: int) -> int:
    return length - 2


def _points(group: Group) -> int:
    return {"phrase": phrase_points(len(group.tiles)), "peng": PENG, "gang": GANG}[group.kind]
