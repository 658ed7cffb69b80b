"""The entries of a room's log. Applying them in order gives the room's state."""

from typing import Any

from msgspec import Struct

from tiletell.games.protocol import Level
from tiletell.rooms.engine.commands import Command
from tiletell.rooms.engine.editions import STANDARD_DICTIONARY
from tiletell.rooms.engine.judging import JudgeResult
from tiletell.rooms.engine.lesson.plan import TablePlan


class _LogEntry(Struct, frozen=True, tag_field="type", tag=str.lower):
    pass


class Open(_LogEntry, frozen=True):
    """With several names, one token holds every seat."""

    names: tuple[str, ...]
    token_hash: str
    options: dict[str, Any]
    bots: tuple[Level, ...] = ()
    dictionary: str = STANDARD_DICTIONARY


class Join(_LogEntry, frozen=True):
    name: str
    token_hash: str


class JoinJury(_LogEntry, frozen=True, tag="join_jury"):
    name: str
    token_hash: str


class Rejoin(_LogEntry, frozen=True):
    member: int
    token_hash: str


class Answer(_LogEntry, frozen=True):
    member: int
    prompt: str
    action: Any
    """An `Action`. Its type depends on the game, so reading a log must convert it."""


class PromptTimeout(_LogEntry, frozen=True, tag="lapse"):
    member: int
    prompt: str


class Judged(_LogEntry, frozen=True):
    """A machine judge has answered for the room's proposal of this number."""

    proposal: int
    hearing: JudgeResult


class PlayerCommand(_LogEntry, frozen=True, tag="order"):
    member: int
    command: Command


class Presence(_LogEntry, frozen=True):
    member: int
    online: bool


class Arrange(_LogEntry, frozen=True):
    """The first entry of a lesson's table, and every change that the lesson makes to it."""

    plan: TablePlan


class RollCall(_LogEntry, frozen=True, tag="roll_call"):
    """A pupil went away or came back by a move, and that entry could not also change the voters."""


class Restart(_LogEntry, frozen=True):
    """The server or the database was down while a clock ran."""


Arrival = Open | Join | JoinJury | Rejoin
LogEntry = (
    Arrival
    | Answer
    | PromptTimeout
    | Judged
    | PlayerCommand
    | Presence
    | Arrange
    | RollCall
    | Restart
)
