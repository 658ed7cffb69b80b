"""Saying no, with a cause that programs can match and people can read."""

from enum import Enum


class Cause(Enum):
    """A member's name is its code. Its value is its English message, which `web` translates."""

    @property
    def code(self) -> str:
        return self.name.lower()


class Refusal(Exception):
    """A request that was turned down and changed nothing."""

    def __init__(self, cause: Cause, /, **details: object) -> None:
        super().__init__(cause.value.format(**details))
        self.cause = cause
        self.details = details
