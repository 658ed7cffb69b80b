"""A judge's reason is stored in English, and shown in the reader's language."""

from collections.abc import Mapping
from typing import Any, TypeVar

from msgspec.structs import replace

from tiletell.judges.outages import Outage, Overuse
from tiletell.judges.verdict import Finding, Reason, Verdict
from tiletell.rooms.hearings import Hearing
from tiletell.rooms.history import LedgerRuling
from tiletell.rooms.views import View

HolderT = TypeVar("HolderT", View[Any, Any], LedgerRuling)

_ENGLISH = {cause.code: cause.value for cause in (*Finding, *Outage, *Overuse)}


def _reason_in(messages: Mapping[str, str], reason: Reason) -> Reason:
    translated = messages.get(_ENGLISH.get(reason.code, ""))
    return replace(reason, message=translated.format(**reason.details)) if translated else reason


def verdict_in(messages: Mapping[str, str], verdict: Verdict) -> Verdict:
    return replace(verdict, reason=_reason_in(messages, verdict.reason))


def hearing_in(messages: Mapping[str, str], hearing: Hearing | None) -> Hearing | None:
    if hearing is None:
        return None
    verdicts = tuple(verdict_in(messages, verdict) for verdict in hearing.verdicts)
    return replace(hearing, reason=_reason_in(messages, hearing.reason), verdicts=verdicts)


def with_reasons_in(messages: Mapping[str, str], holder: HolderT) -> HolderT:
    return replace(holder, hearing=hearing_in(messages, holder.hearing))
