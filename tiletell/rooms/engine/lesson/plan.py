"""What a lesson wants of one table, and what the table keeps for the lesson's report."""

from typing import Any, Literal

from msgspec import Struct

from tiletell.games.protocol import Level

Status = Literal["waiting", "playing", "paused", "ended"]


class Correction(Struct, frozen=True):
    """The teacher marked this line as wrong. `fix` is empty if they gave none."""

    meaning: str
    fix: str


class SeatedPupil(Struct, frozen=True):
    id: int
    name: str
    token_hash: str
    corrections: tuple[Correction, ...] = ()


class TablePlan(Struct, frozen=True):
    """It is whole, so a table that missed some plans needs only the last."""

    lesson: str
    number: int
    revision: int
    """A table ignores a plan that is not newer than its own."""
    status: Status
    match: int
    """A higher number ends the round under way, and starts again from round 1."""
    deals: int
    """A higher number deals the next round without waiting for the pupils to be ready."""
    seats: tuple[SeatedPupil | None, ...]
    """A bot plays each seat that has no pupil."""
    bots: Level
    options: dict[str, Any]
    dictionary: str
    words: tuple[str, ...]
    """The target words, with any tiles that are dealt with them, in the order of dealing."""


class LessonTable(Struct, frozen=True):
    plan: TablePlan
    authors: tuple[int | None, ...] = ()
    """The pupil who made each of the room's proposals, or None for a bot."""
    seatings: tuple[tuple[int, tuple[str, ...]], ...] = ()
    """At each change: the number of proposals so far, and the names in the seats from then on."""
    points: dict[int, int] = {}
    """By pupil, over every round at this table. A round's go to whoever has the seat at its end."""


def from_place(words: tuple[str, ...], place: int) -> tuple[str, ...]:
    """All the words, beginning at this place and going round."""
    start = place % len(words) if words else 0
    return words[start:] + words[:start]
