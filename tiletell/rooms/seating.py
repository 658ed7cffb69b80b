"""Taking seats and giving them up."""

from collections import Counter

from msgspec.structs import replace

from tiletell.games.protocol import AnyGame, Level
from tiletell.refusals import Refusal
from tiletell.rooms.causes import Forbidden, Invalid, Untimely
from tiletell.rooms.entries import Join, Open
from tiletell.rooms.reading import read_options
from tiletell.rooms.room import Member, Room
from tiletell.rooms.speech import read_name

REMOVALS_KEPT = 8
# They are written alike in both scripts.
BOT_NAMES = ("小兔", "小狗", "小熊")


def open_room(room: Room, game: AnyGame, entry: Open) -> Room:
    one_device, seats = len(entry.names) > 1, len(entry.names) + len(entry.bots)
    if seats > game.max_seats or (one_device and seats < game.min_seats):
        cause = Invalid.EXACT_SEATS if game.min_seats == game.max_seats else Invalid.SEAT_COUNT
        raise Refusal(cause, least=game.min_seats, most=game.max_seats)
    if one_device and entry.bots:
        raise Refusal(Invalid.BOTS_WITH_COMPANIONS)
    practice = bool(entry.bots) and seats >= game.min_seats
    # Passing a device round takes time that no clock allows for, and bots are patient.
    defaults = {"clocks": "off"} if one_device or practice else {}
    options = read_options(game, entry.options, defaults, practice)
    room = replace(room, options=options, dictionary=entry.dictionary)
    room = replace(room, one_device=one_device, practice=practice)
    for name in entry.names:
        room = _seat(room, name, entry.token_hash)
    for level in entry.bots:
        room = _seat_bot(room, level)
    return room


def join(room: Room, game: AnyGame, entry: Join) -> Room:
    """Someone who joins in mid-round watches it, and is dealt into the next."""
    _check_vacancy(room, game)
    return _seat(room, entry.name, entry.token_hash)


def add_bot(room: Room, game: AnyGame, level: Level) -> Room:
    _check_vacancy(room, game)
    if not game.bots_join_friends:
        raise Refusal(Forbidden.NO_BOTS_WITH_FRIENDS)
    return _seat_bot(room, level)


def check_takes_guests(room: Room) -> None:
    if room.one_device:
        raise Refusal(Forbidden.ONE_DEVICE)
    if room.practice:
        raise Refusal(Forbidden.PRACTICE)


def _check_vacancy(room: Room, game: AnyGame) -> None:
    check_takes_guests(room)
    if sum(not member.left for member in room.members) >= game.max_seats:
        raise Refusal(Untimely.ROOM_FULL, seats=game.max_seats)


def _seat_bot(room: Room, level: Level) -> Room:
    name = min(BOT_NAMES, key=[member.name for member in room.members].count)
    return _seat(room, name, f"bot {room.joined + 1}", level)


def _seat(room: Room, typed_name: str, token_hash: str, bot: Level | None = None) -> Room:
    holders = (member for member in room.members if room.is_in_old_log or not member.left)
    name = read_name(typed_name, taken=[member.name for member in holders])
    member = Member(room.joined + 1, name, token_hash, bot=bot)
    return replace(room, members=(*room.members, member), joined=member.id)


def change_device(room: Room, member: Member, **changes: object) -> Room:
    """Change every member who shares this member's token: all of them, on one device."""
    return room.with_members(
        lambda old: replace(old, **changes) if old.token_hash == member.token_hash else old
    )


def leave(room: Room, member: Member, was_removed: bool = False) -> Room:
    if was_removed and member.token_hash and not room.is_in_old_log:
        room = replace(room, removed=(*room.removed, member.token_hash)[-REMOVALS_KEPT:])
    return change_device(room, member, token_hash=None)


def set_online(room: Room, member: Member, online: bool) -> Room:
    """A guest who vanishes before the first round frees their seat. Later it has a score."""
    is_guest = not room.one_device and member.id != min(other.id for other in room.members)
    if not online and room.round is None and is_guest:
        return leave(room, member)
    return change_device(room, member, online=online)


def free_seats(room: Room) -> Room:
    """Drop those who have left, once no round needs their seat. Their scores wait for them."""
    kept = tuple(member for member in room.members if not member.left or member in room.players)
    if room.is_in_old_log or not (room.scores_left_behind or any(one.left for one in room.members)):
        return replace(room, members=kept)
    present = {member.name for member in kept if not member.left}
    giving = [one for one in room.members if one not in kept or (one.left and one.name in present)]
    scores = Counter(room.scores_left_behind)
    for member in giving:
        scores[member.name] += member.score

    def settled(member: Member) -> Member:
        if member.left:
            return replace(member, score=0) if member in giving else member
        return replace(member, score=member.score + scores.pop(member.name, 0))

    members = tuple(map(settled, kept))
    waiting = {name: score for name, score in scores.items() if score}
    return replace(room, members=members, scores_left_behind=waiting)
