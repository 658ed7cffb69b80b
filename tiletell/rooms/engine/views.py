"""What a token's holder sees of a room, and what an onlooker does."""

from typing import Generic, TypeVar

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import asdict, replace

from tiletell.errors import Refusal, Removed, Unauthenticated
from tiletell.games.events import Incident
from tiletell.games.protocol import AnyGame, AskAbout, Level
from tiletell.rooms.engine.judging import JudgeResult
from tiletell.rooms.engine.lesson.plan import Correction, Status
from tiletell.rooms.engine.room import ChatMessage, DealtPlayer, Match, Member, Reaction, Room
from tiletell.rooms.engine.room_time import Timer
from tiletell.rooms.engine.seating import vacancies

OptionsT = TypeVar("OptionsT")
TableT = TypeVar("TableT")


class PromptView(Struct, frozen=True):
    id: str
    types: tuple[str, ...]
    seconds: float | None


class ClockView(Struct, frozen=True):
    """The caller's own clock or, if they owe no answer, the table's."""

    seconds: float
    total: float
    running: bool


class PlayerView(Struct, frozen=True):
    id: int
    name: str
    score: int
    host: bool
    ready: bool
    away: bool
    left: bool
    bot: Level | None
    reaction: Reaction | None
    own_tiles: str


class DeviceView(Struct, frozen=True):
    """One-device play: whether every hand is covered, and the seats that owe an answer."""

    covered: bool
    waiting: list[int]


class LessonView(Struct, frozen=True):
    """`table` is this room's number in the lesson."""

    table: int
    status: Status


class PublicView(Struct, Generic[OptionsT, TableT], frozen=True):
    """`players` is indexed by seat. `dealt` names the seats of `table`, which may have ended.

    `hearing` is a machine judge's latest: of the open ballot if it has voters, else of the last
    ruling. `needs` is how many more seats must be taken before a round can be dealt. `incident` is
    the round's latest. `phrase_pinyin` has the reading of each meaning on the table, and `pinyin`
    of the players' own characters. `chat` is what was said since a ruling last opened or closed.
    """

    version: int
    game: str
    phase: str
    clock: ClockView | None
    options: OptionsT
    players: list[PlayerView]
    round: int
    dealt: tuple[DealtPlayer, ...]
    table: TableT | None
    paused_by: str | None
    chat: tuple[ChatMessage, ...]
    practice: bool
    needs: int
    dictionary: str
    edition: int | None
    hearing: JudgeResult | None
    incident: Incident | None
    phrase_pinyin: dict[str, str]
    pinyin: dict[str, str]
    earlier_chat: tuple[ChatMessage, ...]
    jurors: list[PlayerView]
    free_seats: int
    rotates: bool
    match: Match | None
    lesson: LessonView | None


class View(PublicView[OptionsT, TableT], Generic[OptionsT, TableT], frozen=True):
    """All that an onlooker sees, and what only this seat may.

    A juror's has their id in `juror`, and no `seat` or `hand`. `corrections` are of a pupil's
    own lines.
    """

    code: str
    prompt: PromptView | None
    device: DeviceView | None
    ask_about: AskAbout | None
    juror: int | None
    corrections: tuple[Correction, ...]
    seat: int | UnsetType = UNSET
    hand: str | UnsetType = UNSET


def viewer(room: Room, token_hash: str) -> Member:
    """The member whose view a token gets. On one device: the holder, or else the next to answer."""
    held = [member for member in room.everyone if member.token_hash == token_hash]
    if not held:
        kind = Removed if token_hash in room.removed else Unauthenticated
        raise Refusal(kind.BAD_TOKEN)
    if len(held) == 1:
        return held[0]
    return min(held, key=lambda member: (member.id != room.holder, member.prompt is None))


def version_for(room: Room, member: Member) -> int:
    return room.version + member.secret_steps


class RoomViews:
    """The views of a room at one revision. What they share is built once, for an onlooker."""

    def __init__(self, room: Room, game: AnyGame) -> None:
        self.room = room
        self._game = game
        self._table_timer = _table_timer(room)
        self._shared = _shared_part(room, game)
        self._shared_by_seats = View(
            **asdict(self._shared),
            code=room.code,
            prompt=None,
            device=None,
            ask_about=room.ask_about if room.kind == "practice" else None,
            juror=None,
            corrections=(),
        )

    def public(self, now: float) -> PublicView[object, Struct]:
        room, shared = self.room, self._shared
        if room.round:
            seen = self._game.view(room.round.state, None)
            shared = replace(shared, phase=seen.phase, table=seen.table)
        return replace(shared, clock=_clock(room, self._table_timer, now))

    def of(self, member: Member, now: float) -> View[object, Struct]:
        room, seen, is_juror = self.room, None, member.kind == "juror"
        covered = room.kind == "one_device" and room.holder != member.id
        if current := room.round:
            seat = None if covered or is_juror else current.seat_of(member.id)
            seen = self._game.view(current.state, seat)

        own = member.prompt.clock if member.prompt else None
        has_own = member.prompt is not None and (own is not None or not is_juror)
        clock = _clock(room, own if has_own else self._table_timer, now)
        prompt = None
        if member.prompt and member.prompt.due is None:
            seconds = clock.seconds if clock else None
            prompt = PromptView(member.prompt.id, member.prompt.types, seconds)
        hand = seen.hand if seen else ""
        pupil = room.lesson.plan.seats[room.members.index(member)] if room.lesson else None
        return replace(
            self._shared_by_seats,
            version=version_for(room, member),
            phase=seen.phase if seen else "lobby",
            table=seen.table if seen else None,
            clock=clock,
            juror=member.id if is_juror else None,
            seat=UNSET if is_juror else room.members.index(member),
            hand=UNSET if is_juror else hand,
            prompt=prompt,
            corrections=pupil.corrections if pupil else (),
            device=_device(room, covered) if room.kind == "one_device" else None,
        )


def _shared_part(room: Room, game: AnyGame) -> PublicView[object, Struct]:
    """With no table and no clock."""
    current, host = room.round, room.host
    plan = room.lesson.plan if room.lesson else None
    return PublicView(
        version=room.version,
        game=room.game,
        phase="lobby",
        clock=None,
        options=room.options,
        players=[_player(member, is_host=member is host) for member in room.members],
        round=current.number if current else 0,
        dealt=current.dealt if current else (),
        table=None,
        paused_by=room.paused_by,
        chat=room.chat,
        practice=room.kind == "practice",
        needs=max(0, game.min_seats - len(room.members)),
        dictionary=room.dictionary,
        edition=current.edition if current else None,
        hearing=current.hearing if current else None,
        incident=current.incident if current else None,
        phrase_pinyin={},  # The web layer fills in both, from the round's dictionary.
        pinyin={},
        earlier_chat=room.earlier_chat,
        jurors=[_player(juror, is_host=juror is host) for juror in room.jurors],
        free_seats=vacancies(room, game),
        rotates=room.rotates,
        match=room.match,
        lesson=LessonView(plan.number, plan.status) if plan else None,
    )


def _device(room: Room, covered: bool) -> DeviceView:
    return DeviceView(covered, [seat for seat, player in enumerate(room.players) if player.prompt])


def _player(one: Member, is_host: bool) -> PlayerView:
    flags = is_host, one.is_ready, one.away, one.left
    return PlayerView(
        one.id, one.name, one.score, *flags, one.bot_level, one.reaction, one.own_tiles
    )


def _clock(room: Room, timer: Timer | None, now: float) -> ClockView | None:
    if timer is None:
        return None
    left = round(timer.left(room.stopwatch.read(now)), 2)
    return ClockView(left, timer.seconds, running=room.stopwatch.started_at is not None)


def _table_timer(room: Room) -> Timer | None:
    prompts = [one.prompt for one in room.players + room.jurors if one.prompt]
    timers = [prompt.clock for prompt in prompts if prompt.clock and not prompt.secret]
    shared = room.playing.shared_clock if room.playing else None
    return max(timers, key=lambda timer: timer.ends, default=shared)
