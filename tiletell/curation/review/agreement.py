"""How often a judge agrees with players' votes."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import chain, islice

from tiletell.curation.editions.library import Library
from tiletell.curation.review.ballots import ballots
from tiletell.judges.errors import NoVerdict
from tiletell.judges.pipeline import JudgeRequest, require_verdicts
from tiletell.judges.service import JudgingService
from tiletell.rooms.engine.editions import STANDARD_DICTIONARY
from tiletell.storage.curation import RulingFilter

BALLOTS_COMPARED = 200
ASKED_AT_ONCE = 20


@dataclass
class Agreement:
    """Counts of ballots. In a `lenient` one the judge accepts what the players voted down."""

    counts: Counter[str] = field(default_factory=Counter)
    unasked: list[JudgeRequest] = field(default_factory=list)

    @property
    def decided(self) -> int:
        return self.counts["agrees"] + self.counts["lenient"] + self.counts["stricter"]


def agreement(library: Library, service: JudgingService, judge: str) -> Agreement:
    """Compares the latest ballots with the judge's cached answers, without calling the judge."""
    recent = list(ballots(library.store.rulings(RulingFilter(voted_only=True), BALLOTS_COMPARED)))
    requests = [
        [JudgeRequest(part.tiles, part.meaning, ruling.note) for part in parts]
        for ruling, parts in recent
    ]
    grammar = library.compiled_for(STANDARD_DICTIONARY).judge.rule
    outcomes = iter(service.judge_from_cache(judge, grammar, list(chain(*requests))))
    found = Agreement()
    for (ruling, _), own in zip(recent, requests, strict=True):
        grades = [None if isinstance(o, NoVerdict) else o.grade for o in islice(outcomes, len(own))]
        if "rejected" in grades:
            found.counts["stricter" if ruling.accepted else "agrees"] += 1
        elif None in grades:
            found.counts["unasked"] += 1
            found.unasked += [one for one, grade in zip(own, grades, strict=True) if not grade]
        elif "unsure" in grades:
            found.counts["unsure"] += 1
        else:
            found.counts["agrees" if ruling.accepted else "lenient"] += 1
    return found


def judge_more_ballots(library: Library, service: JudgingService, judge: str, curator: str) -> None:
    """Raises NoVerdict if an answer is missing. The answers that arrived stay cached."""
    requests = list(dict.fromkeys(agreement(library, service, judge).unasked))[:ASKED_AT_ONCE]
    grammar = library.compiled_for(STANDARD_DICTIONARY).judge.rule
    require_verdicts(service.judge(judge, grammar, requests, f"curator {curator}"))
