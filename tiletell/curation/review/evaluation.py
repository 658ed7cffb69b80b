"""A judge's accuracy and speed on labelled phrases."""

import statistics
import time
from collections import Counter
from collections.abc import Callable, Iterable

from msgspec import Struct

from tiletell.curation.review.labelled_phrases import LabelledPhrase
from tiletell.judges.errors import NoVerdict
from tiletell.judges.verdict import Verdict

JudgeCall = Callable[[str, str | None, str], Verdict]

OUTAGES_IN_A_ROW = 3


class GradeCounts(Struct, frozen=True):
    accepted: int = 0
    unsure: int = 0
    rejected: int = 0
    unanswered: int = 0


class Mistake(Struct, frozen=True):
    line: int
    meaning: str
    accepted: bool
    reason: str


class Evaluation(Struct, frozen=True):
    """`accuracy` is over all phrases: an unsure or unanswered phrase counts as not right."""

    judge: str
    model: str | None
    phrases: int
    right: int
    accuracy: float
    sense: GradeCounts
    nonsense: GradeCounts
    median_seconds: float
    slowest_seconds: float
    mistakes: list[Mistake]


def measure(judge: str, rule: JudgeCall, phrases: Iterable[LabelledPhrase]) -> Evaluation:
    """Raises NoVerdict if the judge fails `OUTAGES_IN_A_ROW` times in a row, or never answers."""
    counts = {True: Counter[str](), False: Counter[str]()}
    seconds, mistakes, model = [], [], None
    outages: list[NoVerdict] = []
    for phrase in phrases:
        began = time.perf_counter()
        try:
            verdict = rule(phrase.tiles, phrase.meaning, phrase.note)
        except NoVerdict as outage:
            counts[phrase.makes_sense]["unanswered"] += 1
            outages.append(outage)
            if len(outages) == OUTAGES_IN_A_ROW:
                raise
            continue
        seconds.append(time.perf_counter() - began)
        outages, model = [], verdict.model or model
        counts[phrase.makes_sense]["accepted" if verdict.accepted else verdict.grade] += 1
        if verdict.grade != "unsure" and verdict.accepted != phrase.makes_sense:
            reason = verdict.reason.message
            mistakes.append(Mistake(phrase.line, verdict.meaning, verdict.accepted, reason))
    if not seconds:
        raise outages[-1]
    total = counts[True].total() + counts[False].total()
    right = counts[True]["accepted"] + counts[False]["rejected"]
    sense, nonsense = GradeCounts(**counts[True]), GradeCounts(**counts[False])
    speed = statistics.median(seconds), max(seconds)
    return Evaluation(judge, model, total, right, right / total, sense, nonsense, *speed, mistakes)
