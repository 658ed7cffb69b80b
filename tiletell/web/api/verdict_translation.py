"""A judge's reason is stored in English, and shown in the reader's language."""

from typing import Any, TypeVar

from msgspec.structs import replace

from tiletell.judges.errors import Outage, QuotaExceeded
from tiletell.judges.verdict import Finding, Verdict, VerdictReason
from tiletell.rooms.engine.judging import JudgeResult
from tiletell.rooms.engine.views import PublicView
from tiletell.rooms.history.ledger import LedgerRuling
from tiletell.web.middleware.translation import Translator

HolderT = TypeVar("HolderT", bound=PublicView[Any, Any] | LedgerRuling)

_ENGLISH = {cause.code: cause.value for cause in (*Finding, *Outage, *QuotaExceeded)}


def _translate_reason(translator: Translator, reason: VerdictReason) -> VerdictReason:
    english = _ENGLISH.get(reason.code)
    if english is None:
        return reason
    details = reason.details
    if reason.code == Finding.KNOWN_ERROR.code:
        own = details["explanation_zh" if translator.language == "zh" else "explanation"]
        details = {"explanation": translator.write(own), "fix": translator.write(details["fix"])}
    return replace(reason, message=translator.say(english, **details))


def translate_verdict(translator: Translator, verdict: Verdict) -> Verdict:
    return replace(verdict, reason=_translate_reason(translator, verdict.reason))


def translate_result(translator: Translator, result: JudgeResult | None) -> JudgeResult | None:
    if result is None:
        return None
    verdicts = tuple(translate_verdict(translator, verdict) for verdict in result.verdicts)
    return replace(result, reason=_translate_reason(translator, result.reason), verdicts=verdicts)


def with_translated_reasons(translator: Translator, holder: HolderT) -> HolderT:
    if holder.hearing is None:
        return holder
    return replace(holder, hearing=translate_result(translator, holder.hearing))
