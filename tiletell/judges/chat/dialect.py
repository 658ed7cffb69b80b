"""The optional fields of a request. Servers differ in which they take, and say so by refusing."""

from dataclasses import dataclass, replace
from typing import Any, Self

from tiletell.judges.chat.referee import REPLY_SCHEMA

MAX_TOKENS = 2000
"""A verdict needs a tenth of it. The rest is for a model that cannot be stopped from thinking."""

_SCHEMA = {
    "type": "json_schema",
    "json_schema": {"name": "verdict", "strict": True, "schema": REPLY_SCHEMA},
}
_ANY_OBJECT = {"type": "json_object"}
_NO_THINKING = {
    "enable_thinking": False,  # DashScope
    "thinking": {"type": "disabled"},  # DeepSeek
    "reasoning_effort": "none",  # Ollama
    "chat_template_kwargs": {"enable_thinking": False},  # llama.cpp
}


@dataclass(frozen=True)
class Dialect:
    fields: dict[str, Any]
    tried: frozenset[str] = frozenset()
    """A field is added once at most, so that adapting comes to an end."""
    is_guess: bool = False
    """The server named no field, so the phrase may have been what it refused."""

    @classmethod
    def first_for(cls, model: str) -> Self:
        fields = {"response_format": _SCHEMA, "temperature": 0, "max_tokens": MAX_TOKENS}
        if model.startswith("deepseek"):
            fields |= {"response_format": _ANY_OBJECT, "thinking": _NO_THINKING["thinking"]}
        return cls(fields, frozenset(fields))

    def after_refusal(self, complaint: str) -> Self | None:
        """What to try next, if anything is left."""
        if "enable_thinking" in complaint and "enable_thinking" not in self.tried:
            return self._adding(enable_thinking=False)
        if self.fields.get("response_format") == _SCHEMA and (
            "response_format" in complaint or "schema" in complaint
        ):
            return replace(self, fields={**self.fields, "response_format": _ANY_OBJECT})
        named = max((name for name in self.fields if name in complaint), key=len, default=None)
        if named is None:
            limits = {name: value for name, value in self.fields.items() if "tokens" in name}
            return None if self.is_guess else replace(self, fields=limits, is_guess=True)
        rest = replace(self, fields={k: v for k, v in self.fields.items() if k != named})
        return rest._adding(max_completion_tokens=MAX_TOKENS) if named == "max_tokens" else rest

    def without_thinking(self) -> Self:
        return self._adding(**_NO_THINKING)

    def _adding(self, **fields: Any) -> Self:
        new = {name: value for name, value in fields.items() if name not in self.tried}
        return replace(self, fields=self.fields | new, tried=self.tried.union(new))
