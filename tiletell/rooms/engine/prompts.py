"""Giving each prompt an id and a clock, and keeping both for as long as it is open."""

from msgspec.structs import replace

from tiletell.games.protocol import Action, AnyGame, Prompt, Timeout
from tiletell.rooms.engine.room import Member, OpenPrompt, Room, StoppedClock
from tiletell.rooms.engine.room_time import Timer

AWAY_SECONDS = 3
AFTER_RESTART = 20

# Bots and judges answer at once. These pauses, in seconds, let a person see what happens.
PAUSE_BEFORE_MOVE = 0.8
PAUSE_BEFORE_CLAIM = 0.7
PAUSE_BEFORE_VERDICT = 0.6
PAUSE_AFTER_RULING = 2.2


class Ready(Action, frozen=True):
    """The answer to the prompt between rounds."""


def refresh_prompts(room: Room, game: AnyGame, now: float, after_ruling: bool) -> Room:
    """Open what the game now asks and close what it no longer does."""
    is_paused = room.paused_by is not None or room.is_held_by_teacher
    running = not is_paused and any(player.is_present_person for player in room.players)
    stopwatch = room.stopwatch.set_running(running, now)
    reading = stopwatch.read(now)
    asked = {prompt.seat: prompt for prompt in _prompts_owed(room, game)}

    is_ballot = bool(room.playing and room.playing.has_open_ruling and not room.is_in_old_log)

    def refreshed(seat: int | None, member: Member) -> Member:
        prompt = None if seat is None else asked.get(seat)
        if prompt is None:
            return replace(member, prompt=None)
        if member.prompt is None or member.prompt.key != prompt.key:
            pause = _automatic_answer_delay(room, game, member, prompt, after_ruling)
            member = _open_prompt(member, prompt, reading, pause)
        elif member.prompt.timer is None and prompt.seconds is not None:
            timer = _start_timer(prompt, None, reading)
            member = replace(member, prompt=replace(member.prompt, timer=timer))
        return _shorten_if_away(member, reading, is_ballot or prompt.optional or bool(room.lesson))

    members = tuple(refreshed(*seated) for seated in enumerate(room.members))
    jurors = tuple(refreshed(room.seat_in_round(juror), juror) for juror in room.jurors)
    room = replace(room, members=members, jurors=jurors, stopwatch=stopwatch)
    if room.playing and room.playing.verdict_due is None and game.question(room.playing.state):
        pause = PAUSE_AFTER_RULING if after_ruling else 0
        return room.with_round(verdict_due=now + pause + PAUSE_BEFORE_VERDICT)
    return room


def _prompts_owed(room: Room, game: AnyGame) -> list[Prompt]:
    if room.playing:
        return list(game.prompts(room.playing.state))
    if not room.takes_another_round:
        return []
    unready = (seat for seat, member in enumerate(room.members) if not member.is_ready)
    return [Prompt(seat, "ready", ("ready",), None, Timeout()) for seat in unready]


def _automatic_answer_delay(
    room: Room, game: AnyGame, member: Member, prompt: Prompt, after_ruling: bool
) -> float | None:
    """The seconds until the room answers for the seat, if it will."""
    # On one device everyone sees who is asked, so skipping a seat would show that it has no claim.
    if not room.playing or room.kind == "one_device":
        return None
    if member.kind != "bot" and (
        room.kind != "practice" or game.has_choice(room.playing.state, prompt, room.ask_about)
    ):
        return prompt.bluff
    if after_ruling:
        return PAUSE_AFTER_RULING
    return PAUSE_BEFORE_CLAIM if prompt.secret else PAUSE_BEFORE_MOVE


def _open_prompt(member: Member, prompt: Prompt, reading: float, pause: float | None) -> Member:
    # Numbered for each member: one count for the room would show that someone asked for time.
    number = member.prompts_asked + 1
    opened = OpenPrompt(
        f"{member.id}.{number}",
        prompt.key,
        prompt.types,
        prompt.secret,
        timer=_start_timer(prompt, member.stopped_clock, reading),
        due=None if pause is None else reading + pause,
    )
    return replace(member, prompt=opened, prompts_asked=number)


def _start_timer(prompt: Prompt, stopped: StoppedClock | None, reading: float) -> Timer | None:
    if prompt.seconds is None:
        return None
    left = prompt.seconds
    if prompt.resume_with is not None and stopped and stopped.key == prompt.key:
        left = max(stopped.left, prompt.resume_with)
    return Timer(max(prompt.seconds, left), reading + left)


def _shorten_if_away(member: Member, reading: float, never_waits: bool) -> Member:
    """With clocks off, the table waits for the moves of someone who is away, but not their vote."""
    prompt = member.prompt
    assert prompt
    is_short = member.left or (member.away and (never_waits or prompt.timer is not None))
    short = prompt.away_timer or Timer(AWAY_SECONDS, reading + AWAY_SECONDS)
    return replace(member, prompt=replace(prompt, away_timer=short if is_short else None))


def close_prompt(room: Room, member: Member, now: float) -> Room:
    prompt, stopped = member.prompt, None
    if prompt and prompt.timer:
        stopped = StoppedClock(prompt.key, prompt.timer.left(room.stopwatch.read(now)))
    return room.with_member(member.id, prompt=None, stopped_clock=stopped)


def extend_clocks(room: Room, now: float) -> Room:
    """Give everyone time to reconnect, so that a restart costs no turn or vote."""
    reading = room.stopwatch.read(now)

    def extended(timer: Timer | None) -> Timer | None:
        if timer is None:
            return None
        return replace(timer, ends=max(timer.ends, reading + min(timer.seconds, AFTER_RESTART)))

    for member in room.everyone:
        if prompt := member.prompt:
            prompt = replace(prompt, timer=extended(prompt.timer), away_timer=None)
            room = room.with_member(member.id, prompt=prompt)
    return room.with_round(shared_clock=extended(room.round.shared_clock if room.round else None))
