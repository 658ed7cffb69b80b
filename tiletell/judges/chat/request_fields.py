"""The optional fields of a request. Servers differ in which they take, and refuse the others."""

import re
from dataclasses import dataclass, replace
from typing import Any, Self

from tiletell.judges.chat.model_prompt import REPLY_SCHEMA

MAX_TOKENS = 2000
"""A verdict needs a tenth of it. The rest is for a model that cannot be stopped from thinking."""

_SCHEMA = {
    "type": "json_schema",
    "json_schema": {"name": "verdict", "strict": True, "schema": REPLY_SCHEMA},
}
_ANY_OBJECT = {"type": "json_object"}
# A model that thinks first misses the deadline, so every request asks it not to, in each known way.
_NO_THINKING = {
    "enable_thinking": False,  # DashScope
    "thinking": {"type": "disabled"},  # DeepSeek
    "reasoning_effort": "none",  # OpenAI and Ollama
    "chat_template_kwargs": {"enable_thinking": False},  # llama.cpp
}


@dataclass(frozen=True)
class RequestFields:
    values: dict[str, Any]
    is_guess: bool = False
    """The server named no field, so the phrase may have been what it refused."""

    @classmethod
    def first_for(cls, model: str) -> Self:
        form = _ANY_OBJECT if model.startswith("deepseek") else _SCHEMA
        usual = {"response_format": form, "temperature": 0, "max_tokens": MAX_TOKENS}
        return cls(usual | _NO_THINKING)

    def after_refusal(self, error_text: str) -> Self | None:
        """What to try next, if anything is left."""
        if self.values.get("response_format") == _SCHEMA and (
            "response_format" in error_text or "schema" in error_text
        ):
            return self._with(response_format=_ANY_OBJECT)
        named = max((name for name in self.values if name in error_text), key=len, default=None)
        if named is None:
            limits = {name: value for name, value in self.values.items() if "tokens" in name}
            return None if self.is_guess else replace(self, values=limits, is_guess=True)
        if self.values[named] == "none" and re.search(r"\blow\b", error_text):
            return self._with(reasoning_effort="low")  # This model always thinks a little.
        rest = replace(self, values={k: v for k, v in self.values.items() if k != named})
        return rest._with(max_completion_tokens=MAX_TOKENS) if named == "max_tokens" else rest

    def _with(self, **fields: Any) -> Self:
        return replace(self, values=self.values | fields)
