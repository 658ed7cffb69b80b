"""A room at one moment. It is stored as JSON, so a new field needs a default."""

from collections.abc import Callable
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from tiletell.games.events import Incident
from tiletell.games.protocol import Level
from tiletell.rooms.hearings import Hearing
from tiletell.rooms.speech import Face
from tiletell.rooms.stopwatch import Stopwatch, Timer

AWAY_AFTER_LAPSES = 3
STANDARD_DICTIONARY = "standard"
BUILT_IN_EDITION = 0


class OpenPrompt(Struct, frozen=True):
    id: str
    key: str
    types: tuple[str, ...]
    secret: bool = False
    timer: Timer | None = None
    hurry: Timer | None = None
    """The short clock that runs beside the real one while the seat is away."""
    due: float | None = None
    """When the room will answer it: for a bot, or for a person who has no choice to make."""

    @property
    def clock(self) -> Timer | None:
        """Whichever runs out first."""
        timers = filter(None, (self.timer, self.hurry))
        return min(timers, key=lambda timer: timer.ends, default=None)


class StoppedClock(Struct, frozen=True):
    """The time that was left when a prompt was answered, in case it is asked again."""

    key: str
    left: float


class Reaction(Struct, frozen=True):
    face: Face
    at: float


class Member(Struct, frozen=True):
    """A person in the room. `id` never changes; their seat is their place in `Room.members`."""

    id: int
    name: str
    token_hash: str | None
    """None once they have left; they keep their seat until the round ends. A bot's is no hash."""
    score: int = 0
    ready: bool = False
    online: bool = True
    lapses: int = 0
    """Prompts in a row that ran out."""
    prompt: OpenPrompt | None = None
    prompts_asked: int = 0
    stopped_clock: StoppedClock | None = None
    secret_steps: int = 0
    """Changes to their view, since the room's last version, that nobody else saw."""
    bot: Level | None = None
    reaction: Reaction | None = None
    """Their latest."""

    @property
    def left(self) -> bool:
        return self.token_hash is None

    @property
    def is_ready(self) -> bool:
        return self.ready or self.bot is not None

    @property
    def is_present_person(self) -> bool:
        return not self.away and self.bot is None

    @property
    def away(self) -> bool:
        return self.left or not self.online or self.lapses >= AWAY_AFTER_LAPSES


class Dealt(Struct, frozen=True):
    """Who sat in a seat of a round."""

    id: int
    name: str


class Remark(Struct, frozen=True):
    player: int
    name: str
    text: str


class Cheer(Struct, frozen=True):
    proposal: int
    name: str


class Round(Struct, frozen=True):
    number: int
    dealt: tuple[Dealt, ...]
    state: Any
    over: bool = False
    window: Timer | None = None
    """The clock that secret prompts opened with: all that others may know of them."""
    chat: tuple[Remark, ...] | None = None
    """None unless a ruling is open."""
    verdict_due: float | None = None
    """When the machine judge will be asked. It is a time, since no pause stops a judge."""
    hearing: Hearing | None = None
    """What came of the last time that it was asked."""
    edition: int = BUILT_IN_EDITION
    """The dictionary as it was published when the round began."""
    incident: Incident | None = None
    """The latest."""

    def seat_of(self, member_id: int) -> int | None:
        return next((seat for seat, who in enumerate(self.dealt) if who.id == member_id), None)


class Room(Struct, frozen=True):
    code: str
    game: str
    options: Any
    one_device: bool = False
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
    practice: bool = False
    """One person opened it with enough bots to play, and nobody else may join."""
    scores_left_behind: dict[str, int] = {}
    """By name. Someone who comes back under that name has the score again."""
    removed: tuple[str, ...] = ()
    """The token hashes of the last few whom the host removed, so that they can be told."""
    old_entries: int | None = None
    """How many entries of its log release 0.1.0 wrote. That release stored no such field."""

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
    def players(self) -> tuple[Member, ...]:
        """Those who are playing a round now."""
        return self.members[: len(self.playing.dealt)] if self.playing else ()

    @property
    def host(self) -> Member | None:
        """Whoever has been here longest, passing over those who are away."""
        here = [member for member in self.members if not member.left and not member.bot]
        return min(here, key=lambda member: (member.away, member.id), default=None)

    @property
    def deadline(self) -> float | None:
        """When the next prompt runs out, or a bot or a judge is next to act."""
        if self.playing and self.playing.verdict_due is not None:
            return self.playing.verdict_due
        prompts = [member.prompt for member in self.members if member.prompt]
        readings = [
            *(prompt.clock.ends for prompt in prompts if prompt.clock),
            *(prompt.due for prompt in prompts),
        ]
        first = min((reading for reading in readings if reading is not None), default=None)
        return None if first is None else self.stopwatch.time_of(first)

    def member(self, member_id: int | None) -> Member | None:
        return next((member for member in self.members if member.id == member_id), None)

    def with_members(self, change: Callable[[Member], Member]) -> Self:
        return replace(self, members=tuple(map(change, self.members)))

    def with_member(self, member_id: int, **changes: Any) -> Self:
        return self.with_members(
            lambda old: replace(old, **changes) if old.id == member_id else old
        )

    def with_round(self, **changes: Any) -> Self:
        return replace(self, round=self.round and replace(self.round, **changes))
