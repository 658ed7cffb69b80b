"""What a game reports, for the ledger and for the players."""

from typing import Literal

from msgspec import Struct


class Part(Struct, frozen=True):
    """One run of tiles in a proposal, and what it is said to mean."""

    tiles: str
    meaning: str


class Proposed(Struct, frozen=True):
    seat: int
    kind: str
    parts: tuple[Part, ...]
    note: str
    judge: str


class Voted(Struct, frozen=True):
    seat: int
    yes: bool
    silent: bool = False
    juror: str | None = None
    """The voter's name, if they are a juror."""


class Line(Struct, frozen=True):
    """An approved phrase or sentence, and the seat that said it."""

    seat: int
    tiles: str
    meaning: str


class Picked(Struct, frozen=True):
    """A seat's or a juror's choice of the round's best line."""

    seat: int
    line: Line
    juror: str | None = None


class Ruled(Struct, frozen=True):
    accepted: bool
    uncounted: tuple[int, ...] = ()
    """The seats that voted, and then left."""
    self_approved: bool = False


class Incident(Struct, frozen=True):
    """The seat's turn timed out and discarded `tile`, its gang of `tile` was robbed, or it is gone.

    `number` counts a room's incidents in one round, from 1.
    """

    kind: Literal["timeout", "robbed", "left", "removed"]
    seat: int
    tile: str | None = None
    number: int = 0


Event = Proposed | Voted | Ruled | Picked
