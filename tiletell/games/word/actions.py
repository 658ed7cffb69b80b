"""The word game's actions. A tile is named by its character."""

from typing import Annotated

from msgspec import Meta, Struct

from tiletell.games.claims import Pass
from tiletell.games.protocol import (
    Abandon,
    Action,
    JudgeDecision,
    Jury,
    NonVoters,
    PlayerLeft,
    Refer,
    Timeout,
)

MAX_NOTE = 200

Tile = Annotated[str, Meta(min_length=1, max_length=1)]
ShortText = Annotated[str, Meta(max_length=40)]
Note = Annotated[str, Meta(max_length=MAX_NOTE)]
Anyway = Annotated[bool, Meta(description="In practice: count it even if it is rejected.")]


class Discard(Action, frozen=True):
    tile: Tile


class Lay(Action, frozen=True):
    tiles: ShortText
    meaning: ShortText | None = None
    note: Note | None = None
    anyway: Anyway = False


class Gang(Action, frozen=True):
    """On one's own turn, name the tile. As a claim, it is the discard."""

    tile: Tile | None = None


class Wait(Action, frozen=True):
    """Ask for more time to compose a claim."""


class Peng(Action, frozen=True):
    pass


class Chi(Action, frozen=True):
    tiles: ShortText
    meaning: ShortText | None = None
    note: Note | None = None
    anyway: Anyway = False


class Phrase(Struct, frozen=True, omit_defaults=True):
    tiles: ShortText
    meaning: ShortText | None = None


class Win(Action, frozen=True):
    """Either `phrases`, or a `sentence` of tiles and the numbers of one's own groups."""

    phrases: Annotated[tuple[Phrase, ...], Meta(max_length=10)] | None = None
    sentence: Annotated[tuple[ShortText | int, ...], Meta(max_length=20)] | None = None
    meaning: ShortText | None = None
    note: Note | None = None
    anyway: Anyway = False

    def __post_init__(self) -> None:
        if (self.phrases is None) == (self.sentence is None):
            raise ValueError("A win has either `phrases` or `sentence`")
        if self.phrases is not None and self.meaning:
            raise ValueError("In a win with `phrases`, each phrase has its own `meaning`")


class Vote(Action, frozen=True):
    yes: bool


class Pick(Action, frozen=True):
    """Choose the round's best line, by its place in the view's `picking.lines`."""

    line: int


PlayerAction = Discard | Lay | Gang | Pass | Wait | Peng | Chi | Win | Vote | Pick
RecordedAction = (
    PlayerAction | Timeout | JudgeDecision | Refer | Abandon | PlayerLeft | Jury | NonVoters
)
