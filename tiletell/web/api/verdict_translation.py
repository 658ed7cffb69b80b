"""A judge's reason is stored in English, and shown in the reader's language."""

from typing import Any, TypeVar

from msgspec.structs import replace

from tiletell.judges.errors import Outage, QuotaExceeded
from tiletell.judges.verdict import Finding, Verdict, VerdictReason
from tiletell.rooms.engine.judging import JudgeResult
from tiletell.rooms.engine.views import PublicView
from tiletell.rooms.history.ledger import LedgerRuling
from tiletell.web.middleware.languages import Translator

HolderT = TypeVar("HolderT", bound=PublicView[Any, Any] | LedgerRuling)

_ENGLISH = {cause.code: cause.value for cause in (*Finding, *Outage, *QuotaExceeded)}


def _reason_in(wording: Translator, reason: VerdictReason) -> VerdictReason:
    english = _ENGLISH.get(reason.code)
    return replace(reason, message=wording.say(english, **reason.details)) if english else reason


def verdict_in(wording: Translator, verdict: Verdict) -> Verdict:
    return replace(verdict, reason=_reason_in(wording, verdict.reason))


def hearing_in(wording: Translator, hearing: JudgeResult | None) -> JudgeResult | None:
    if hearing is None:
        return None
    verdicts = tuple(verdict_in(wording, verdict) for verdict in hearing.verdicts)
    return replace(hearing, reason=_reason_in(wording, hearing.reason), verdicts=verdicts)


def with_reasons_in(wording: Translator, holder: HolderT) -> HolderT:
    if holder.hearing is None:
        return holder
    return replace(holder, hearing=hearing_in(wording, holder.hearing))
