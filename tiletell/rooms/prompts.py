"""Giving each prompt an id and a clock, and keeping both for as long as it is open."""

from msgspec.structs import replace

from tiletell.games.protocol import AnyGame, Prompt, Timeout
from tiletell.rooms.room import Member, OpenPrompt, Room, StoppedClock
from tiletell.rooms.stopwatch import Timer

AWAY_SECONDS = 3
AFTER_RESTART = 20


def refresh_prompts(room: Room, game: AnyGame, now: float) -> Room:
    """Open what the game now asks and close what it no longer does."""
    running = room.paused_by is None and any(not player.away for player in room.players)
    stopwatch = room.stopwatch.set_running(running, now)
    reading = stopwatch.read(now)
    asked = {prompt.seat: prompt for prompt in _asked(room, game)}
    members = tuple(
        _hurry(_ask(member, asked.get(seat), reading), reading)
        for seat, member in enumerate(room.members)
    )
    return replace(room, members=members, stopwatch=stopwatch)


def _asked(room: Room, game: AnyGame) -> list[Prompt]:
    if room.playing:
        return list(game.prompts(room.playing.state))
    unready = (seat for seat, member in enumerate(room.members) if not member.ready)
    return [Prompt(seat, "ready", ("ready",), None, Timeout()) for seat in unready]


def _ask(member: Member, prompt: Prompt | None, reading: float) -> Member:
    if prompt is None:
        return replace(member, prompt=None)
    if member.prompt and member.prompt.key == prompt.key:
        return member
    # Numbered for each member: one count for the room would show that someone asked for time.
    number = member.prompts_asked + 1
    timer = _start_timer(prompt, member.stopped_clock, reading)
    opened = OpenPrompt(f"{member.id}.{number}", prompt.key, prompt.types, prompt.secret, timer)
    return replace(member, prompt=opened, prompts_asked=number)


def _start_timer(prompt: Prompt, stopped: StoppedClock | None, reading: float) -> Timer | None:
    if prompt.seconds is None:
        return None
    left = prompt.seconds
    if prompt.resume_with is not None and stopped and stopped.key == prompt.key:
        left = max(stopped.left, prompt.resume_with)
    return Timer(max(prompt.seconds, left), reading + left)


def _hurry(member: Member, reading: float) -> Member:
    """With clocks off, the table waits for someone who is away, but not for one who has left."""
    prompt = member.prompt
    if prompt is None:
        return member
    hurried = member.left or (member.away and prompt.timer is not None)
    hurry = (prompt.hurry or Timer(AWAY_SECONDS, reading + AWAY_SECONDS)) if hurried else None
    return replace(member, prompt=replace(prompt, hurry=hurry))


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

    for member in room.members:
        if prompt := member.prompt:
            prompt = replace(prompt, timer=extended(prompt.timer), hurry=None)
            room = room.with_member(member.id, prompt=prompt)
    return room.with_round(window=extended(room.round.window if room.round else None))


def overdue(room: Room, now: float) -> tuple[Member, OpenPrompt] | None:
    """A prompt whose time has run out, and whose it is."""
    for member in room.members:
        if member.prompt and (clock := member.prompt.clock):
            deadline = room.stopwatch.time_of(clock.ends)
            if deadline is not None and deadline <= now:
                return member, member.prompt
    return None
