"""What a room needs from any game."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Generic, Literal, Protocol, TypeVar

from msgspec import Meta, Struct, to_builtins

from tiletell.errors import Forbidden, Refusal
from tiletell.games.events import Event, Incident, Line, Part

OptionsT = TypeVar("OptionsT")
StateT = TypeVar("StateT")

Level = Literal["easy", "normal", "hard"]
Departure = Literal["left", "removed"]
Discards = Literal["usable", "useful", "all"]
"""usable: the judge would accept some claim on it. useful: a hint would suggest one."""
AI = "ai"
"""The judge that is whichever AI judge the server has."""
MAX_JURORS = 40
FIRST_JUROR = 100
"""In moves and prompts, a `seat` from this number on is a juror."""


class IllegalMove(Refusal):
    """A well-formed move that the rules do not allow."""


class Action(Struct, frozen=True, tag_field="type", tag=str.lower, omit_defaults=True):
    """Something a seat does. In JSON its `type` is the class's name in lower case."""


class Timeout(Action, frozen=True):
    """The seat's clock ran out. From the server only."""


class JudgeDecision(Action, frozen=True, tag="verdict"):
    """A machine judge's answer. From the server only."""

    accepted: bool
    self_approved: bool = False
    """It is accepted only because its proposer asked for it to count anyway."""


class Refer(Action, frozen=True):
    """A machine judge gave no answer, so the table votes. From the server only."""


class Abandon(Action, frozen=True):
    """The round was given up as a draw. From the server only."""

    cause: Departure | None = None
    """Why this seat's player is gone, if that left too few players."""
    by_teacher: bool = False


class PlayerLeft(Action, frozen=True, tag="leave"):
    """The seat's player has left, and the round goes on. From the server only."""

    cause: Departure


class Juror(Struct, frozen=True):
    seat: Annotated[int, Meta(ge=FIRST_JUROR)]
    name: Annotated[str, Meta(max_length=40)]


Jurors = Annotated[tuple[Juror, ...], Meta(max_length=MAX_JURORS)]


class Jury(Action, frozen=True):
    """These jurors, and no others, are present from now on. From the server only."""

    jurors: Jurors


class NonVoters(Action, frozen=True, tag="non_voters"):
    """These seats, and no others, have no vote from now on. From the server only."""

    seats: Annotated[tuple[int, ...], Meta(max_length=4)]


class Move(Struct, frozen=True):
    seat: int | None
    action: Action
    timed_out: bool = False
    """The seat's clock ran out, and this is what was played for it in place of a `Timeout`."""

    def as_json(self) -> dict[str, Any]:
        """The move as a record lists it."""
        seat = {} if self.seat is None else {"seat": self.seat}
        mark = {"timed_out": True} if self.timed_out else {}
        return {**seat, **to_builtins(self.action), **mark}


class Prompt(Struct, frozen=True):
    """A question that a seat must answer with an action."""

    seat: int
    key: str
    """Stays the same for as long as this is the same question."""
    types: tuple[str, ...]
    seconds: float | None
    """If it is None at first and is given later, the clock starts then."""
    default: Action
    """What is played when the time runs out."""
    secret: bool = False
    """Whether other seats must not learn that it has been answered."""
    resume_with: float | None = None
    """If set, asking the same key again continues its clock, with at least these seconds."""
    bluff: float | None = None
    """If set, only the default is possible. To hide that, the room plays it after these seconds."""
    optional: bool = False
    """Silence is a usual answer. It never marks a seat as away, and nobody waits for one who is."""


@dataclass(frozen=True)
class ProposalToJudge:
    """What a machine judge must rule on. Every part must pass, unless it counts `anyway`."""

    seat: int
    judge: str
    parts: tuple[Part, ...]
    note: str
    anyway: bool = False


class AskAbout(Struct, frozen=True):
    """Which discards a person who practises is asked about. Those in `wanted` always are."""

    discards: Discards = "usable"
    wanted: str = ""


class Step(Struct, Generic[StateT], frozen=True):
    state: StateT
    events: tuple[Event, ...] = ()
    incident: Incident | None = None


@dataclass(frozen=True)
class RoundSetup(Generic[OptionsT]):
    """All that a round starts from. `edition` is the id of the dictionary's edition."""

    options: OptionsT
    tiles: Sequence[str]
    edition: int
    bots: tuple[int, ...] = ()
    """The seats of bots that play among friends."""
    jury: tuple[Juror, ...] = ()
    own_tiles: str = ""
    """The characters that the people in the room have added."""
    words_to_deal: tuple[str, ...] = ()
    """Target words to put in the hands before any others. Each may have more tiles after it."""


@dataclass(frozen=True)
class Previous(Generic[StateT]):
    """The round before, and where each seat of the new round sat in it, if it did."""

    state: StateT
    seats: Sequence[int | None]


class SeatView(Struct, frozen=True):
    phase: str
    hand: str
    table: Struct


class LaidGroup(Protocol):
    def describe(self) -> str: ...


class Refused(Struct, frozen=True):
    index: int
    code: str


class Outcome(Struct, frozen=True):
    phase: str
    waiting: tuple[int, ...]
    hands: tuple[str, ...]
    groups: Sequence[Sequence[LaidGroup]]
    wall: int
    winner: int | None
    points: Sequence[int]
    refused: Refused | None = None


class Game(Protocol[OptionsT, StateT]):
    """States and options are immutable msgspec structs, so that a room can store them.

    Subclass it to get the defaults, which suit a game with no judge.
    """

    min_seats: int
    max_seats: int
    has_jury: bool = False
    options_type: type[OptionsT]
    state_type: Any
    action_type: Any
    """The union of the actions that a player may send."""
    table_type: type[Struct]
    record_type: type[Struct]
    practice_options: ClassVar[Mapping[str, object]] = {}
    """The options that are fixed in practice."""

    def check_options(self, options: OptionsT) -> None:
        """Raise a Refusal if a room of people cannot be played with these options."""
        return

    def check_bots(self, options: OptionsT) -> None:
        """Raise a Refusal if bots cannot play with these options."""
        return

    def check_edition(self, options: OptionsT) -> None:
        """Raise a Refusal if the options name something that this game's dictionary lacks."""
        return

    def read_own_tiles(self, typed: str, people: int) -> str:
        """The tiles that this many people may add for what they typed. Raises a Refusal."""
        raise Refusal(Forbidden.NO_OWN_TILES)

    def needs_ai(self, options: OptionsT) -> bool:
        return False

    def match_length(self, options: OptionsT) -> int | None:
        """After this many rounds the room shows a podium, and then starts again from zero."""
        return None

    def best_line(self, state: StateT) -> tuple[Line, int] | None:
        """Of a finished round, with the number of people who picked it."""
        return None

    def deal(
        self, setup: RoundSetup[OptionsT], seats: int, seed: int, previous: Previous[StateT] | None
    ) -> tuple[StateT, Struct]:
        """A round's first state, and its record with no actions yet."""

    def apply(self, state: StateT, move: Move) -> Step[StateT]:
        """Raise IllegalMove, or give the state after the move."""

    def prompts(self, state: StateT) -> Sequence[Prompt]:
        """At most one for each seat and juror."""

    def has_choice(self, state: StateT, prompt: Prompt, ask_about: AskAbout) -> bool:
        """False if the room should give the prompt's default for a person who practises."""
        return prompt.bluff is None

    def question(self, state: StateT) -> ProposalToJudge | None:
        """Answered by a JudgeDecision with no seat, or a Refer with the question's."""
        return None

    def view(self, state: StateT, seat: int | None) -> SeatView:
        """What the seat may know. With no seat, what everyone may."""

    def points(self, state: StateT) -> Sequence[int] | None:
        """What each seat scored, or None while the round goes on."""

    def play_back(self, record: Any) -> Iterator[Step[StateT]]:
        """The opening, then a step for each action. Raises IllegalMove or ValidationError."""

    def outcome(self, state: StateT) -> Outcome:
        """How a record that ends in this state stands, with every hand shown."""


AnyGame = Game[Any, Any]


class Bots(Protocol):
    def play(
        self, level: Level, options: Any, seen: SeatView, types: Sequence[str], seed: int
    ) -> Action:
        """One of `types`. A seat keeps its seed for a round. It takes CPU time, so use a thread."""
