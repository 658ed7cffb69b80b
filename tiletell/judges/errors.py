"""Why a judge gave no verdict. None of these is ever a rejection."""

from functools import partial
from typing import Any

from tiletell.errors import Cause, Refusal


class Outage(Cause):
    JUDGE_OFF = "This server has no AI judge set up."
    JUDGE_NOT_SET_UP = "The chat judge needs TILETELL_AI_URL and TILETELL_AI_MODEL."
    JUDGE_NOT_INSTALLED = "The local judge is not installed. Install the package’s “local” extra."
    MODEL_NOT_DOWNLOADED = "The local judge’s model has not been downloaded."
    DOWNLOAD_FAILED = (
        "The local judge’s model could not be downloaded ({problem}). "
        "Name a mirror in HF_ENDPOINT, or a folder in TILETELL_LOCAL_MODEL."
    )
    MODEL_UNREADABLE = "The local judge’s folder needs a BERT model’s files: {files}"
    JUDGE_UNREACHABLE = "The AI judge cannot be reached."
    BAD_PROXY = "The AI judge cannot use this server’s proxy. It takes http:// or socks5://."
    JUDGE_TOO_SLOW = "The AI judge took too long."
    JUDGE_BUSY = "The AI judge is busy or still starting."
    JUDGE_KEY_REFUSED = "The AI judge’s service refused this server’s key."
    JUDGE_OUT_OF_CREDIT = "The AI judge’s account is out of credit."
    JUDGE_MODEL_MISSING = "The AI judge’s service has no such model, or its address is wrong."
    JUDGE_DECLINED = "The AI judge declined to answer."
    JUDGE_GARBLED = "The AI judge’s reply made no sense."
    NOT_ASKED = "The AI judge has not been asked this."
    JUDGE_FAULT = "The AI judge failed. The server’s log has the details."


class QuotaExceeded(Cause):
    TOO_MANY_RULINGS = "The AI judge takes {limit} questions a minute from one asker."
    DAILY_CAP = "The AI judge has given its {limit} rulings for today."


class NoVerdict(Refusal):
    """The judge could not rule. `code` and the message say why."""

    def __init__(self, cause: Cause, /, retry_after: float = 0, **details: object) -> None:
        super().__init__(cause, **details)
        self.retry_after = retry_after

    def __reduce__(self) -> tuple[Any, ...]:
        """So that it can come back from a pool of processes."""
        return partial(type(self), self.cause, self.retry_after, **self.details), ()

    @property
    def code(self) -> str:
        return self.cause.code
