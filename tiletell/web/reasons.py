"""A judge's reason is stored in English, and shown in the reader's language."""

from collections.abc import Mapping
from typing import Any, TypeVar

from msgspec.structs import replace

from tiletell.judges.verdict import Finding, Verdict
from tiletell.rooms.history import LedgerRuling
from tiletell.rooms.views import View

HolderT = TypeVar("HolderT", View[Any, Any], LedgerRuling)


def verdict_in(messages: Mapping[str, str], verdict: Verdict) -> Verdict:
    reason = verdict.reason
    if translated := messages.get(Finding[reason.code.upper()].value):
        reason = replace(reason, message=translated.format(**reason.details))
    return replace(verdict, reason=reason)


def with_reasons_in(messages: Mapping[str, str], holder: HolderT) -> HolderT:
    return replace(holder, verdicts=tuple(verdict_in(messages, one) for one in holder.verdicts))
