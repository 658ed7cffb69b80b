from typing import Literal, Protocol, Self

from msgspec import Struct

from tiletell.refusals import Cause

Grade = Literal["natural", "plausible", "unsure", "rejected"]


class Finding(Cause):
    """Why a judge ruled as it did."""

    NATURAL = "An everyday thing to say."
    PLAUSIBLE = "It is well formed, so it counts."
    NOT_CHINESE = "A phrase is 3 to 10 Chinese characters, and “{text}” is not one of those."
    WRONG_LENGTH = "A phrase is 3 to 10 Chinese characters, and this has {length}."
    NOT_HOMOPHONE = "{meaning} does not sound like {tiles}."
    UNKNOWN_WORD = "The dictionary knows no word here with {characters} in it."
    NO_PATTERN = "These parts do not join into a phrase that the dictionary knows: {parts}"


class Reason(Struct, frozen=True):
    """`message` is for people. `details` are the values that were filled into it."""

    code: str
    message: str
    details: dict[str, str] = {}

    @classmethod
    def of(cls, finding: Finding, **details: str) -> Self:
        return cls(finding.code, finding.value.format(**details), details)


class Gloss(Struct, frozen=True):
    """`english` is empty for a word that the dictionary does not list."""

    word: str
    pinyin: str
    english: str


class PatternName(Struct, frozen=True):
    en: str
    zh: str


class Verdict(Struct, frozen=True):
    """`tiles` and `meaning` are as judged: simplified, with no spaces or punctuation."""

    tiles: str
    meaning: str
    accepted: bool
    grade: Grade
    words: tuple[str, ...]
    judge: str
    reason: Reason
    glosses: tuple[Gloss, ...] = ()
    patterns: tuple[PatternName, ...] = ()


class Judge(Protocol):
    def judge(self, tiles: str, meaning: str | None = None, note: str = "") -> Verdict:
        """Takes any text. It may block, so call it off the event loop."""
