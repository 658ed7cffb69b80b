"""A room at one moment. It is stored as JSON, so a new field needs a default.

A `field(name=…)` is the name under which it is stored.
"""

from collections.abc import Callable, Iterable
from typing import Any, Literal, Self

from msgspec import Struct, field
from msgspec.structs import replace

from tiletell.games.events import Incident, Line
from tiletell.games.protocol import FIRST_JUROR, AskAbout, Juror, Level
from tiletell.rooms.engine.editions import BUILT_IN_EDITION, STANDARD_DICTIONARY
from tiletell.rooms.engine.judging import JudgeResult
from tiletell.rooms.engine.lesson.plan import LessonTable
from tiletell.rooms.engine.room_time import Stopwatch, Timer

AWAY_AFTER_TIMEOUTS = 3

RoomKind = Literal["friends", "practice", "one_device", "lesson"]
"""Only a room of friends takes guests. Practice is one person and enough bots to play."""
SeatKind = Literal["person", "companion", "bot", "juror"]
"""A companion plays on the first seat's device, and so shares that seat's token."""
Face = Literal["bravo", "laugh", "puzzled", "sigh"]


class OpenPrompt(Struct, frozen=True):
    id: str
    key: str
    types: tuple[str, ...]
    secret: bool = False
    timer: Timer | None = None
    away_timer: Timer | None = field(default=None, name="hurry")
    """The short clock that runs beside the real one while the seat is away."""
    due: float | None = None
    """When the room will answer it: for a bot, or for a person who has no choice to make."""

    @property
    def clock(self) -> Timer | None:
        """Whichever runs out first."""
        if self.timer and self.away_timer:
            return self.away_timer if self.away_timer.ends < self.timer.ends else self.timer
        return self.timer or self.away_timer

    @property
    def deadline(self) -> float | None:
        """The stopwatch's reading when it runs out, or when the room answers it."""
        clock = self.clock
        if clock is None:
            return self.due
        return clock.ends if self.due is None else min(self.due, clock.ends)


class StoppedClock(Struct, frozen=True):
    """The time that was left when a prompt was answered, in case it is asked again."""

    key: str
    left: float


class Reaction(Struct, frozen=True):
    face: Face
    at: float


class Member(Struct, frozen=True):
    """A person or a bot. `id` never changes; a seat is a place in `Room.members`."""

    id: int
    name: str
    kind: SeatKind
    token_hash: str | None
    """None for a bot, and for someone who has left."""
    left: bool = False
    """Someone who leaves keeps their seat until the round ends."""
    score: int = 0
    ready: bool = False
    online: bool = True
    timeouts: int = field(default=0, name="lapses")
    """Prompts in a row that ran out."""
    prompt: OpenPrompt | None = None
    prompts_asked: int = 0
    stopped_clock: StoppedClock | None = None
    secret_steps: int = 0
    """Changes to their view, since the room's last version, that nobody else saw."""
    bot_level: Level | None = field(default=None, name="bot")
    reaction: Reaction | None = None
    """Their latest."""
    own_tiles: str = ""
    rounds_as_juror: int = 0
    pupil: int | None = None
    """In a lesson, the id of the pupil who plays this seat now."""
    played_by: int | None = None
    """The pupil who last played its tiles. A claim may be judged after the seat changed hands."""

    @property
    def is_ready(self) -> bool:
        return self.ready or self.kind == "bot"

    @property
    def is_present_person(self) -> bool:
        return not self.away and self.kind != "bot"

    @property
    def away(self) -> bool:
        return self.left or not self.online or self.timeouts >= AWAY_AFTER_TIMEOUTS


class DealtPlayer(Struct, frozen=True):
    """Who sat in a seat of a round."""

    id: int
    name: str


class ChatMessage(Struct, frozen=True):
    player: int
    name: str
    text: str
    at: float = 0


class Cheer(Struct, frozen=True):
    proposal: int
    name: str


class Round(Struct, frozen=True):
    number: int
    dealt: tuple[DealtPlayer, ...]
    state: Any
    over: bool = False
    shared_clock: Timer | None = field(default=None, name="window")
    """The clock that secret prompts opened with. Other seats see it in place of theirs."""
    has_open_ruling: bool = False
    verdict_due: float | None = None
    """When the machine judge will be asked. It is real time, since a pause does not stop it."""
    hearing: JudgeResult | None = None
    """The machine judge's latest result."""
    edition: int = BUILT_IN_EDITION
    """The dictionary as it was published when the round began."""
    incident: Incident | None = None
    """The latest."""
    jury: tuple[Juror, ...] = ()
    """The jurors whom the game has been told are present."""
    non_voters: tuple[int, ...] = ()
    """In a lesson, the seats that the game has been told have no vote."""

    def seat_of(self, member_id: int) -> int | None:
        return next((seat for seat, who in enumerate(self.dealt) if who.id == member_id), None)


class BestLine(Struct, frozen=True):
    name: str
    line: Line
    picks: int


class Placing(Struct, frozen=True):
    """Equal scores share a `place`, which counts from 1."""

    place: int
    name: str
    score: int


class Match(Struct, frozen=True):
    """`round` counts from 1 in each match. `podium` is empty until the last round is over."""

    round: int
    rounds: int
    names: tuple[str, ...] = ()
    """Of everyone who has been dealt in."""
    best: BestLine | None = None
    podium: tuple[Placing, ...] = ()


class Room(Struct, frozen=True):
    code: str
    game: str
    options: Any
    kind: RoomKind = "friends"
    members: tuple[Member, ...] = ()
    """While a round is played, those dealt in come first, in the order of their seats."""
    joined: int = 0
    round: Round | None = None
    proposals: int = 0
    paused_by: str | None = None
    holder: int | None = None
    """On one device, the member whose hand is uncovered."""
    stopwatch: Stopwatch = Stopwatch()
    revision: int = 0
    """Counts log entries. Players never see it, since it would count secret answers too."""
    version: int = 0
    dictionary: str = STANDARD_DICTIONARY
    cheers: tuple[Cheer, ...] = ()
    scores_left_behind: dict[str, int] = {}
    """By name. Someone who comes back under that name has the score again."""
    removed: tuple[str, ...] = ()
    """The token hashes of the last few whom the host removed, so that they can be told."""
    ask_about: AskAbout = AskAbout()
    old_entries: int | None = None
    """How many entries of its log release 0.1.0 wrote. That release stored no such field."""
    jurors: tuple[Member, ...] = ()
    rotates: bool = False
    """Whether jurors and players change places between rounds."""
    match: Match | None = None
    chat: tuple[ChatMessage, ...] = ()
    """What was said since a ruling last opened or closed."""
    earlier_chat: tuple[ChatMessage, ...] = ()
    lesson: LessonTable | None = None

    @property
    def is_in_old_log(self) -> bool:
        """Whether the next entry is one of those, and must have the effect that it had then.

        Only `tiletell check` meets this, when it replays a log.
        """
        return self.revision < (self.old_entries or 0)

    @property
    def playing(self) -> Round | None:
        """The round, unless it is over."""
        return self.round if self.round and not self.round.over else None

    @property
    def rounds_finished(self) -> int:
        return self.round.number - (not self.round.over) if self.round else 0

    @property
    def is_held_by_teacher(self) -> bool:
        """Whether its lesson has not started, is paused or has ended."""
        return self.lesson is not None and self.lesson.plan.status != "playing"

    @property
    def takes_another_round(self) -> bool:
        """A lesson's table stops at its podium."""
        is_finished = self.lesson is not None and bool(self.match and self.match.podium)
        return not (is_finished or self.is_held_by_teacher)

    @property
    def players(self) -> tuple[Member, ...]:
        """Those who are playing a round now."""
        return self.members[: len(self.playing.dealt)] if self.playing else ()

    @property
    def everyone(self) -> tuple[Member, ...]:
        return self.members + self.jurors

    @property
    def host(self) -> Member | None:
        """The person who joined first, preferring those who are not away. A lesson has none."""
        here = [member for member in self.everyone if member.token_hash and not self.lesson]
        return min(here, key=lambda member: (member.away, member.id), default=None)

    @property
    def deadline(self) -> float | None:
        """When the next prompt runs out, or a bot or a judge is next to act."""
        if self.playing and self.playing.verdict_due is not None:
            return self.playing.verdict_due
        prompts = [member.prompt for member in self.everyone if member.prompt]
        readings = [reading for prompt in prompts if (reading := prompt.deadline) is not None]
        return self.stopwatch.time_of(min(readings)) if readings else None

    def member(self, member_id: int | None) -> Member | None:
        for member in self.everyone:
            if member.id == member_id:
                return member
        return None

    def seat_in_round(self, member: Member) -> int | None:
        """Their number in the game's prompts and moves."""
        if member.kind == "juror":
            return FIRST_JUROR + member.id
        return self.round.seat_of(member.id) if self.round else None

    def with_everyone(self, everyone: Iterable[Member]) -> Self:
        listed = list(everyone)
        members = tuple(one for one in listed if one.kind != "juror")
        jurors = tuple(one for one in listed if one.kind == "juror")
        return replace(self, members=members, jurors=jurors)

    def with_members(self, change: Callable[[Member], Member]) -> Self:
        """Jurors too."""
        members, jurors = tuple(map(change, self.members)), tuple(map(change, self.jurors))
        return replace(self, members=members, jurors=jurors)

    def with_member(self, member_id: int, **changes: Any) -> Self:
        return self.with_members(
            lambda old: replace(old, **changes) if old.id == member_id else old
        )

    def with_round(self, **changes: Any) -> Self:
        return replace(self, round=self.round and replace(self.round, **changes))
