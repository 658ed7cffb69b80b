"""Reading a chat-completions reply: its message, or why it failed and whether to retry."""

import math
import re
import time
from dataclasses import dataclass
from email.utils import mktime_tz, parsedate_tz

from msgspec import DecodeError, Struct, json

from tiletell.judges.errors import Outage

_FINAL = {
    401: Outage.JUDGE_KEY_REFUSED,
    402: Outage.JUDGE_OUT_OF_CREDIT,
    403: Outage.JUDGE_KEY_REFUSED,
    404: Outage.JUDGE_MODEL_MISSING,
}
_NO_CREDIT = re.compile("Arrearage|FreeTierOnly|Free allocated quota")
_BILLING = re.compile("insufficient_quota|billing")
_RATE_LIMIT = re.compile("rate.limit|Throttling|Allocated quota")
_DASHSCOPE = re.compile("aliyun|alibabacloud|compatible-mode")
_NO_MODEL = re.compile("model.not.(exist|found|supported)|supported API model names", re.IGNORECASE)


class Message(Struct, frozen=True):
    content: str | None = None
    refusal: str | None = None
    reasoning: str | None = None
    reasoning_content: str | None = None

    @property
    def has_thoughts(self) -> bool:
        return bool(self.reasoning or self.reasoning_content or "<think>" in (self.content or ""))


class CompletionChoice(Struct, frozen=True):
    message: Message
    finish_reason: str | None = None


class _TokenDetails(Struct):
    reasoning_tokens: int | None = None


class _Usage(Struct):
    completion_tokens_details: _TokenDetails | None = None


class _Completion(Struct):
    choices: list[CompletionChoice]
    usage: _Usage | None = None


@dataclass(frozen=True)
class FailedAttempt:
    """`wait` is the least time before another try, or None if another would end the same way."""

    outage: Outage
    wait: float | None = 0


@dataclass(frozen=True)
class Reply:
    server_url: str
    status: int
    text: str
    retry_after: str = ""

    @property
    def choice(self) -> CompletionChoice | None:
        return next(iter(self._completion.choices), None)

    @property
    def has_thoughts(self) -> bool:
        """OpenAI hides a model's thoughts, and only counts their tokens."""
        details = self._completion.usage and self._completion.usage.completion_tokens_details
        is_shown = self.choice is not None and self.choice.message.has_thoughts
        return is_shown or bool(details and details.reasoning_tokens)

    @property
    def is_bad_request(self) -> bool:
        return self.status in (400, 422) and self._final_outage is None

    @property
    def failure(self) -> FailedAttempt:
        """Why it holds no opinion."""
        if self.status == 200:
            choice = self.choice
            if choice and (choice.message.refusal or choice.finish_reason == "content_filter"):
                return FailedAttempt(Outage.JUDGE_DECLINED, None)
            if choice and choice.finish_reason == "length" and self.has_thoughts:
                return FailedAttempt(Outage.JUDGE_TOO_SLOW, None)
            return FailedAttempt(Outage.JUDGE_GARBLED)
        if self._final_outage:
            return FailedAttempt(self._final_outage, None)
        if self.status in (408, 429, 503):
            return FailedAttempt(Outage.JUDGE_BUSY, self._seconds_to_wait)
        if self.is_bad_request:
            return FailedAttempt(Outage.JUDGE_DECLINED, None)
        return FailedAttempt(Outage.JUDGE_UNREACHABLE, 0 if self.status >= 500 else None)

    @property
    def _completion(self) -> _Completion:
        try:
            return json.decode(self.text, type=_Completion)
        except (DecodeError, RecursionError):
            return _Completion([])

    @property
    def _final_outage(self) -> Outage | None:
        """A fault of the account or the settings, which a retry would not fix."""
        if _NO_CREDIT.search(self.text):
            return Outage.JUDGE_OUT_OF_CREDIT
        if self.status < 500 and _NO_MODEL.search(self.text):
            return Outage.JUDGE_MODEL_MISSING
        if self.status in _FINAL:
            return _FINAL[self.status]
        is_unpaid = _BILLING.search(self.text) and not self._is_throttle
        return Outage.JUDGE_OUT_OF_CREDIT if is_unpaid else None

    @property
    def _is_throttle(self) -> bool:
        """A rate limit may speak of billing too. DashScope's has OpenAI's words for no credit."""
        is_dashscope = self.status == 429 and _DASHSCOPE.search(self.server_url + self.text)
        return bool(is_dashscope or self.retry_after or _RATE_LIMIT.search(self.text))

    @property
    def _seconds_to_wait(self) -> float:
        try:
            date = parsedate_tz(self.retry_after)
            seconds = mktime_tz(date) - time.time() if date else float(self.retry_after)
        except (ValueError, OverflowError):
            return 0
        return 0 if math.isnan(seconds) else seconds
