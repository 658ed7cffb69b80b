"""A machine judge's result for a whole proposal, made from its verdicts on the phrases."""

from collections.abc import Sequence

from msgspec import Struct

from tiletell.judges.errors import NoVerdict
from tiletell.judges.verdict import Finding, Verdict, VerdictReason

_WORST_FIRST = ("rejected", "unsure", "plausible", "natural")


class JudgeResult(Struct, frozen=True):
    """With `accepted` null the judge gave no ruling, and the table votes.

    `verdicts` are for the parts that it did rule on.
    """

    judge: str
    model: str | None
    accepted: bool | None
    reason: VerdictReason
    verdicts: tuple[Verdict, ...]
    seconds: float


def combine_verdicts(
    judge: str, model: str | None, outcomes: Sequence[Verdict | NoVerdict], seconds: float
) -> JudgeResult:
    """One rejected part rejects a win, even if other parts got no verdict."""
    verdicts = tuple(outcome for outcome in outcomes if isinstance(outcome, Verdict))
    outage = next((outcome for outcome in outcomes if isinstance(outcome, NoVerdict)), None)
    if outage and all(verdict.grade != "rejected" for verdict in verdicts):
        accepted, reason = None, VerdictReason.of(outage.cause, **outage.details)
    elif verdicts:
        worst = min(verdicts, key=lambda verdict: _WORST_FIRST.index(verdict.grade))
        accepted, reason = None if worst.grade == "unsure" else worst.accepted, worst.reason
    else:
        accepted, reason = True, VerdictReason.of(Finding.NOTHING_TO_JUDGE)
    return JudgeResult(judge, model, accepted, reason, verdicts, seconds)
