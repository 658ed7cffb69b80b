"""What a game reports for the ledger."""

from msgspec import Struct


class Part(Struct, frozen=True):
    """One run of tiles before the judge, and what it is said to mean."""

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


class Ruled(Struct, frozen=True):
    accepted: bool


Event = Proposed | Voted | Ruled
