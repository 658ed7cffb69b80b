"""What a chat-completions server's reply amounts to."""

import math
import time
from dataclasses import dataclass
from email.utils import mktime_tz, parsedate_tz

from msgspec import DecodeError, Struct, json

from tiletell.judges.outages import Outage

_FINAL = {
    401: Outage.JUDGE_KEY_REFUSED,
    402: Outage.JUDGE_OUT_OF_CREDIT,
    403: Outage.JUDGE_KEY_REFUSED,
    404: Outage.JUDGE_MODEL_MISSING,
}
_BILLING = ("insufficient_quota", "billing", "Arrearage")


class Message(Struct, frozen=True):
    content: str | None = None
    refusal: str | None = None
    reasoning: str | None = None
    reasoning_content: str | None = None

    @property
    def has_thoughts(self) -> bool:
        return bool(self.reasoning or self.reasoning_content or "<think>" in (self.content or ""))


class Choice(Struct, frozen=True):
    message: Message
    finish_reason: str | None = None


class _Completion(Struct):
    choices: list[Choice]


@dataclass(frozen=True)
class Setback:
    """`wait` is the least time before another try, or None if another would end the same way."""

    outage: Outage
    wait: float | None = 0


@dataclass(frozen=True)
class Reply:
    status: int
    text: str
    retry_after: str = ""

    @property
    def choice(self) -> Choice | None:
        try:
            return next(iter(json.decode(self.text, type=_Completion).choices), None)
        except (DecodeError, RecursionError):
            return None

    @property
    def blames_request(self) -> bool:
        return self.status in (400, 422) and not self._blames_billing

    @property
    def setback(self) -> Setback:
        """Why it holds no opinion."""
        if self.status == 200:
            choice = self.choice
            if choice and (choice.message.refusal or choice.finish_reason == "content_filter"):
                return Setback(Outage.JUDGE_DECLINED, None)
            return Setback(Outage.JUDGE_GARBLED)
        if self.status in _FINAL:
            return Setback(_FINAL[self.status], None)
        if self._blames_billing:
            return Setback(Outage.JUDGE_OUT_OF_CREDIT, None)
        if self.status in (408, 429, 503):
            return Setback(Outage.JUDGE_BUSY, self._seconds_to_wait)
        if self.blames_request:
            return Setback(Outage.JUDGE_DECLINED, None)
        return Setback(Outage.JUDGE_UNREACHABLE, 0 if self.status >= 500 else None)

    @property
    def _blames_billing(self) -> bool:
        # A mere rate limit may link to the billing page too, but it names itself.
        is_rate_limit = "rate_limit" in self.text or self.retry_after
        return not is_rate_limit and any(word in self.text for word in _BILLING)

    @property
    def _seconds_to_wait(self) -> float:
        try:
            date = parsedate_tz(self.retry_after)
            seconds = mktime_tz(date) - time.time() if date else float(self.retry_after)
        except (ValueError, OverflowError):
            return 0
        return 0 if math.isnan(seconds) else seconds
