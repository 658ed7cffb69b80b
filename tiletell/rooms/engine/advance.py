"""A room and a log entry give the next room. The time and the chance are passed in."""

from msgspec.structs import replace

from tiletell.errors import Conflict, Forbidden, Refusal, Unauthenticated
from tiletell.games.events import Ruled
from tiletell.games.protocol import AnyGame
from tiletell.rooms.engine import entries, play, seating
from tiletell.rooms.engine.commands import apply_command
from tiletell.rooms.engine.editions import GamesAndBots
from tiletell.rooms.engine.entries import LogEntry
from tiletell.rooms.engine.lesson import arranging
from tiletell.rooms.engine.party import jury
from tiletell.rooms.engine.play import Change
from tiletell.rooms.engine.prompts import extend_clocks, refresh_prompts
from tiletell.rooms.engine.room import Member, Room

VERSION_STRIDE = 10
"""A public change adds this to the version, so the version never counts the secret changes."""


def advance(room: Room, parts: GamesAndBots, entry: LogEntry, now: float, seed: int) -> Change:
    """Raise a Refusal, or give the change. An entry with no effect gives back the same room.

    `parts` are of the edition in play or, between rounds, of the one for the next deal.
    """
    game = parts.games[room.game]
    change = play.update_voters(_apply(room, game, entry, now), game)
    after = arranging.between_rounds(jury.rotate(seating.free_seats(change.room), game), game)
    if play.may_deal(after, game):
        change = play.deal(after, game, parts.round_setup(after.game, after.options), seed)
        after = change.room
    ruled = any(isinstance(event, Ruled) for event in change.events)
    after = refresh_prompts(after, game, now, after_ruling=ruled)
    if after == room:
        return Change(room)

    secret_of = change.secret_of
    if secret_of is not None and not _looks_the_same(room, after, game):
        secret_of = None
    if secret_of is None and (change.move or change.record):
        after = _note_shared_clock(after)
    after = _raise_version(_cover_hands(room, after), secret_of)
    return replace(change, room=replace(after, revision=room.revision + 1))


def _apply(room: Room, game: AnyGame, entry: LogEntry, now: float) -> Change:
    match entry:
        case entries.Open() | entries.Join() | entries.JoinJury() | entries.Rejoin():
            return Change(_admit(room, game, entry))
        case entries.Presence(member_id, online):
            return Change(seating.set_online(room, _seated(room, member_id), online))
        case entries.PlayerCommand(member_id, command):
            return apply_command(room, game, _seated(room, member_id), command, now)
        case entries.Answer(member_id, prompt, action):
            return play.answer(room, game, _prompted(room, member_id, prompt), action, now)
        case entries.PromptTimeout(member_id, prompt):
            return play.time_out(room, game, _prompted(room, member_id, prompt), now)
        case entries.Judged(proposal, result):
            return play.apply_judge_result(room, game, proposal, result)
        case entries.Arrange(plan):
            return arranging.arrange(room, game, plan)
        case entries.RollCall():
            return Change(room)
        case entries.Restart():
            return Change(extend_clocks(room, now))


def _admit(room: Room, game: AnyGame, entry: entries.Arrival) -> Room:
    match entry:
        case entries.Open(names, token_hash, options, bots, dictionary):
            room = replace(room, dictionary=dictionary)
            return seating.open_room(room, game, names, token_hash, options, bots)
        case entries.Join(name, token_hash):
            return seating.join(room, game, name, token_hash)
        case entries.JoinJury(name, token_hash):
            return jury.join(room, game, name, token_hash)
        case entries.Rejoin(member_id, token_hash):
            if room.lesson:
                raise Refusal(Forbidden.LESSON_TABLE)
            changes = {"token_hash": token_hash, "timeouts": 0, "online": True}
            return seating.update_player(room, _seated(room, member_id), **changes)


def _seated(room: Room, member_id: int) -> Member:
    member = room.member(member_id)
    if member is None or member.left:
        raise Refusal(Unauthenticated.BAD_TOKEN)
    return member


def _prompted(room: Room, member_id: int, prompt_id: str) -> Member:
    member = room.member(member_id)
    if member is None or member.prompt is None or member.prompt.id != prompt_id:
        raise Refusal(Conflict.PROMPT_CLOSED)
    return member


def _looks_the_same(before: Room, after: Room, game: AnyGame) -> bool:
    """Whether someone who sees only what is public could not tell the two apart."""
    if before.kind == "one_device" or not (before.playing and after.playing):
        return False
    return game.view(before.playing.state, None) == game.view(after.playing.state, None) and all(
        old.away == new.away for old, new in zip(before.members, after.members, strict=True)
    )


def _note_shared_clock(room: Room) -> Room:
    """Note the clock that secret prompts start with. It is kept until they have all closed."""
    prompts = [member.prompt for member in room.members if member.prompt and member.prompt.secret]
    if not prompts:
        return room.with_round(shared_clock=None)
    shared = room.round.shared_clock if room.round else None
    return room.with_round(shared_clock=shared or prompts[0].timer)


def _cover_hands(before: Room, after: Room) -> Room:
    """On one device, a hand is covered once its holder has nothing more of that kind to answer."""
    was, holder = before.member(after.holder), after.member(after.holder)
    if was and holder and was.prompt and holder.prompt and was.prompt.key == holder.prompt.key:
        return after
    return replace(after, holder=None)


def _raise_version(room: Room, secret_of: int | None) -> Room:
    """A secret answer raises only its own seat's version, so no other seat gets a new view."""
    member = room.member(secret_of)
    if member and member.secret_steps + 1 < VERSION_STRIDE:
        return room.with_member(member.id, secret_steps=member.secret_steps + 1)
    room = room.with_members(lambda old: replace(old, secret_steps=0))
    return replace(room, version=room.version + VERSION_STRIDE)
