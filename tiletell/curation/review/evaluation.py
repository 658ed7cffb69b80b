"""A judge's accuracy and speed on labelled phrases."""

import statistics
import time
from collections import Counter
from collections.abc import Callable, Iterable

from msgspec import Struct

from tiletell.curation.review.labelled_phrases import Labelled
from tiletell.judges.errors import NoVerdict
from tiletell.judges.verdict import Verdict

Rule = Callable[[str, str | None, str], Verdict]

OUTAGES_IN_A_ROW = 3


class Tally(Struct, frozen=True):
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
    """`accuracy` is of all phrases, so one that is unsure or unanswered is not right."""

    judge: str
    model: str | None
    phrases: int
    right: int
    accuracy: float
    sense: Tally
    nonsense: Tally
    median_seconds: float
    slowest_seconds: float
    mistakes: list[Mistake]


def measure(judge: str, rule: Rule, phrases: Iterable[Labelled]) -> Evaluation:
    """Raises NoVerdict if the judge is down rather than unlucky."""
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
    sense, nonsense = Tally(**counts[True]), Tally(**counts[False])
    speed = statistics.median(seconds), max(seconds)
    return Evaluation(judge, model, total, right, right / total, sense, nonsense, *speed, mistakes)
