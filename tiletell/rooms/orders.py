"""Carrying out a player's command."""

from msgspec.structs import replace

from tiletell.games.protocol import Abandon, AnyGame, Departure, Leave
from tiletell.refusals import Refusal
from tiletell.rooms import commands
from tiletell.rooms.causes import Forbidden, Missing, Untimely
from tiletell.rooms.change import Change
from tiletell.rooms.play import make_move
from tiletell.rooms.reading import read_options
from tiletell.rooms.room import Member, Room
from tiletell.rooms.seating import add_bot, change_device, check_takes_guests, leave
from tiletell.rooms.table_talk import speak


def obey(
    room: Room, game: AnyGame, member: Member, command: commands.Command, now: float
) -> Change:
    match command:
        case commands.Leave():
            return _release(room, game, member, "left")
        case commands.Remove() | commands.AddBot() | commands.Configure():
            _check_host(room, member)
            return _obey_host(room, game, command)
        case commands.EndRound():
            _check_may_end(room, member)
            return make_move(room, game, member, Abandon())
        case commands.Unready():
            return Change(change_device(room, member, ready=False))
        case commands.Back():
            return Change(change_device(room, member, lapses=0, online=True))
        case commands.Pause() | commands.Resume():
            _check_dealt_in(room, member)
            pausing = isinstance(command, commands.Pause)
            return Change(replace(room, paused_by=member.name if pausing else None))
        case commands.Chat() | commands.React():
            return Change(speak(room, member, command, now))
        case commands.Uncover(seat):
            return Change(_uncover(room, seat))


def _obey_host(
    room: Room, game: AnyGame, command: commands.Remove | commands.AddBot | commands.Configure
) -> Change:
    match command:
        case commands.Remove():
            return _release(room, game, _removable(room, command), "removed")
        case commands.AddBot(level):
            return Change(add_bot(room, game, level))
        case commands.Configure():
            return Change(_configure(room, game, command))


def _release(room: Room, game: AnyGame, member: Member, cause: Departure) -> Change:
    """A round goes on without a player, unless that leaves nobody to play against."""
    was_playing = member in room.players
    room = leave(room, member, was_removed=cause == "removed")
    staying = [player for player in room.players if not player.left]
    if room.playing and (len(staying) < 2 or all(player.bot for player in staying)):
        return make_move(room, game, member, Abandon(None if room.is_in_old_log else cause))
    if was_playing and not room.is_in_old_log:
        return make_move(room, game, member, Leave(cause))
    return Change(room)


def _removable(room: Room, command: commands.Remove) -> Member:
    check_takes_guests(room)
    guest = room.member(command.player)
    if guest is None or guest.left:
        raise Refusal(Missing.NO_SUCH_PLAYER)
    if guest in room.players and not (guest.away or command.even_if_present):
        raise Refusal(Untimely.MID_ROUND)
    return guest


def _configure(room: Room, game: AnyGame, command: commands.Configure) -> Room:
    """People were ready for the old settings, so they are asked again."""
    if room.playing:
        raise Refusal(Untimely.MID_ROUND)
    options = read_options(game, command.options, room.options, room.practice)
    changed = replace(room, options=options, dictionary=command.dictionary or room.dictionary)
    return room if changed == room else changed.with_members(lambda old: replace(old, ready=False))


def _uncover(room: Room, seat: int | None) -> Room:
    if not room.one_device:
        raise Refusal(Forbidden.NOT_ONE_DEVICE)
    if seat is None:
        return replace(room, holder=None)
    if not 0 <= seat < len(room.players) or room.players[seat].prompt is None:
        raise Refusal(Untimely.PROMPT_CLOSED)
    return replace(room, holder=room.players[seat].id)


def _check_host(room: Room, member: Member) -> None:
    if room.host is None or room.host.token_hash != member.token_hash:
        raise Refusal(Forbidden.HOST_ONLY)


def _check_dealt_in(room: Room, member: Member) -> None:
    if member not in room.players:
        raise Refusal(Forbidden.NOT_DEALT_IN)


def _check_may_end(room: Room, member: Member) -> None:
    """Among bots or on one device, a round can be given up at any time: nobody could object."""
    _check_dealt_in(room, member)
    alone = all(player.bot or player.token_hash == member.token_hash for player in room.players)
    if not alone and not any(p.away for p in room.players if p.id != member.id):
        raise Refusal(Untimely.NOBODY_AWAY)
