"""Putting a proposal to a machine judge."""

import time

from msgspec import Struct, json

from tiletell.games.protocol import AI, Question
from tiletell.judges.dictionary import DICTIONARY, DictionaryJudge
from tiletell.judges.outages import NoVerdict, Outage
from tiletell.judges.service import JudgingService, Plea
from tiletell.judges.verdict import Finding, Reason, Verdict

VOTE = "vote"
_DECIDING_FIRST = ("rejected", "unsure", "plausible", "natural")


class Hearing(Struct, frozen=True):
    """With `accepted` None the judge gave no ruling, and the table votes.

    `verdicts` are for the parts that it did rule on.
    """

    judge: str
    model: str | None
    accepted: bool | None
    reason: Reason
    verdicts: tuple[Verdict, ...]
    seconds: float


def read_hearing(stored: str | None) -> Hearing | None:
    return None if stored is None else json.decode(stored, type=Hearing)


def ruled_by(hearing: Hearing | None) -> str:
    return VOTE if hearing is None or hearing.accepted is None else hearing.judge


def hear(
    service: JudgingService, dictionary: DictionaryJudge, question: Question, room_code: str
) -> Hearing:
    """One rejected part rejects a win, whatever became of the others."""
    judge = service.settings.in_rooms if question.judge == AI else DICTIONARY
    if judge is None:
        return Hearing(AI, None, None, Reason.of(Outage.JUDGE_OFF), (), 0)
    began = time.monotonic()
    pleas = [Plea(part.tiles, part.meaning, question.note) for part in question.parts]
    outcomes = service.judge(judge, dictionary, pleas, f"room {room_code}")
    seconds = round(time.monotonic() - began, 3)
    model = None if judge == DICTIONARY else service.models[judge].name

    verdicts = tuple(outcome for outcome in outcomes if isinstance(outcome, Verdict))
    outage = next((outcome for outcome in outcomes if isinstance(outcome, NoVerdict)), None)
    if outage and all(verdict.grade != "rejected" for verdict in verdicts):
        return Hearing(
            judge, model, None, Reason.of(outage.cause, **outage.details), verdicts, seconds
        )
    if not verdicts:
        return Hearing(judge, model, True, Reason.of(Finding.NOTHING_TO_JUDGE), (), seconds)
    deciding = min(verdicts, key=lambda verdict: _DECIDING_FIRST.index(verdict.grade))
    accepted = None if deciding.grade == "unsure" else deciding.accepted
    return Hearing(judge, model, accepted, deciding.reason, verdicts, seconds)
