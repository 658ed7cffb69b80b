"""How often a judge agrees with tables' votes."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import islice

from tiletell.curation.ballots import ballots
from tiletell.curation.library import Library
from tiletell.judges.outages import NoVerdict
from tiletell.judges.service import JudgingService, Plea
from tiletell.rooms.room import STANDARD_DICTIONARY
from tiletell.storage.curation import RulingFilter

BALLOTS_COMPARED = 200
ASKED_AT_ONCE = 20


@dataclass
class Agreement:
    """Counts of ballots. `kinder` is a judge that accepts what the table voted down."""

    counts: Counter[str] = field(default_factory=Counter)
    unasked: list[Plea] = field(default_factory=list)

    @property
    def decided(self) -> int:
        return self.counts["agrees"] + self.counts["kinder"] + self.counts["stricter"]


def agreement(library: Library, service: JudgingService, judge: str) -> Agreement:
    """On the latest ballots, from the answers that the judge has already given."""
    recent = list(ballots(library.store.rulings(RulingFilter(voted_only=True), BALLOTS_COMPARED)))
    pleas = [[Plea(p.tiles, p.meaning, ruling.note) for p in parts] for ruling, parts in recent]
    dictionary = library.chosen(STANDARD_DICTIONARY).judge
    recalled = iter(service.recall(judge, dictionary, [plea for some in pleas for plea in some]))
    found = Agreement()
    for (ruling, _), own in zip(recent, pleas, strict=True):
        verdicts = list(islice(recalled, len(own)))
        grades = {verdict and verdict.grade for verdict in verdicts}
        if "rejected" in grades:
            found.counts["stricter" if ruling.accepted else "agrees"] += 1
        elif None in grades:
            found.counts["unasked"] += 1
            found.unasked += [plea for plea, known in zip(own, verdicts, strict=True) if not known]
        elif "unsure" in grades:
            found.counts["unsure"] += 1
        else:
            found.counts["agrees" if ruling.accepted else "kinder"] += 1
    return found


def ask_more(library: Library, service: JudgingService, judge: str, curator: str) -> None:
    """Raises NoVerdict, with the answers that did come kept."""
    pleas = list(dict.fromkeys(agreement(library, service, judge).unasked))[:ASKED_AT_ONCE]
    dictionary = library.chosen(STANDARD_DICTIONARY).judge
    for outcome in service.judge(judge, dictionary, pleas, f"curator {curator}"):
        if isinstance(outcome, NoVerdict):
            raise outcome
