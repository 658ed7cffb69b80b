"""Taking seats and giving them up."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from tiletell.errors import Conflict, Forbidden, Invalid, Refusal
from tiletell.games.protocol import AnyGame, Level
from tiletell.rooms.engine.room import Member, Room, RoomKind, SeatKind
from tiletell.rooms.engine.validation import read_name, read_options

REMOVALS_KEPT = 8
# They are written alike in both scripts.
BOT_NAMES = ("小兔", "小狗", "小熊")
_NO_GUESTS = {
    "practice": Forbidden.PRACTICE,
    "one_device": Forbidden.ONE_DEVICE,
    "lesson": Forbidden.LESSON_TABLE,
}


def open_room(
    room: Room,
    game: AnyGame,
    names: Sequence[str],
    token_hash: str,
    options: dict[str, Any],
    bots: Sequence[Level],
) -> Room:
    kind = _room_kind(game, len(names), len(bots))
    # Passing a device round takes too long for a clock, and bots do not mind waiting.
    defaults = {} if kind == "friends" else {"clocks": "off"}
    room = replace(room, kind=kind, options=read_options(game, options, defaults, kind))
    for number, name in enumerate(names):
        room = add_member(room, name, "companion" if number else "person", token_hash)
    for level in bots:
        room = _seat_bot(room, level)
    return room


def _room_kind(game: AnyGame, people: int, bots: int) -> RoomKind:
    seats = people + bots
    if seats > game.max_seats or (people > 1 and seats < game.min_seats):
        cause = Invalid.EXACT_SEATS if game.min_seats == game.max_seats else Invalid.SEAT_COUNT
        raise Refusal(cause, least=game.min_seats, most=game.max_seats)
    if people > 1 and bots:
        raise Refusal(Invalid.BOTS_WITH_COMPANIONS)
    if people > 1:
        return "one_device"
    return "practice" if bots and seats >= game.min_seats else "friends"


def join(room: Room, game: AnyGame, name: str, token_hash: str) -> Room:
    """Someone who joins in mid-round watches it, and is dealt into the next."""
    check_vacancy(room, game)
    return add_member(room, name, "person", token_hash)


def add_bot(room: Room, game: AnyGame, level: Level) -> Room:
    check_vacancy(room, game)
    game.check_bots(room.options)
    return _seat_bot(room, level)


def check_takes_guests(room: Room) -> None:
    if room.kind != "friends":
        raise Refusal(_NO_GUESTS[room.kind])


def vacancies(room: Room, game: AnyGame) -> int:
    taken = sum(not member.left for member in room.members)
    return game.max_seats - taken if room.kind == "friends" else 0


def check_vacancy(room: Room, game: AnyGame) -> None:
    check_takes_guests(room)
    if vacancies(room, game) <= 0:
        raise Refusal(Conflict.ROOM_FULL, seats=game.max_seats)


def _seat_bot(room: Room, level: Level) -> Room:
    name = min(BOT_NAMES, key=[member.name for member in room.members].count)
    return add_member(room, name, "bot", None, level)


def add_member(
    room: Room, typed_name: str, kind: SeatKind, token_hash: str | None, level: Level | None = None
) -> Room:
    holders = (member for member in room.everyone if room.is_in_old_log or not member.left)
    name = read_name(typed_name, taken=[member.name for member in holders])
    member = Member(room.joined + 1, name, kind, token_hash, bot_level=level)
    return replace(room.with_everyone((*room.everyone, member)), joined=member.id)


def update_player(room: Room, member: Member, **changes: object) -> Room:
    """Change this member or, on one device, every member."""
    if room.kind == "one_device":
        return room.with_members(lambda old: replace(old, **changes))
    return room.with_member(member.id, **changes)


def leave(room: Room, member: Member, was_removed: bool = False) -> Room:
    if was_removed and member.token_hash and not room.is_in_old_log:
        room = replace(room, removed=(*room.removed, member.token_hash)[-REMOVALS_KEPT:])
    return update_player(room, member, token_hash=None, left=True)


def set_online(room: Room, member: Member, online: bool) -> Room:
    """A guest who goes offline before the first round loses their seat, which has no score yet."""
    is_guest = room.kind == "friends" and member.id != min(other.id for other in room.everyone)
    if not online and room.round is None and is_guest:
        return leave(room, member)
    return update_player(room, member, online=online)


def free_seats(room: Room) -> Room:
    """Drop those who have left, once no round needs their seat. Keep their scores by name."""
    everyone = room.everyone
    if not (room.scores_left_behind or any(one.left for one in everyone)):
        return room
    kept = tuple(member for member in everyone if not member.left or member in room.players)
    if room.is_in_old_log:
        return room.with_everyone(kept)
    present = {member.name for member in kept if not member.left}
    giving = [one for one in everyone if one not in kept or (one.left and one.name in present)]
    scores = Counter(room.scores_left_behind)
    for member in giving:
        scores[member.name] += member.score

    def settled(member: Member) -> Member:
        if member.left:
            return replace(member, score=0) if member in giving else member
        return replace(member, score=member.score + scores.pop(member.name, 0))

    room = room.with_everyone(map(settled, kept))
    waiting = {name: score for name, score in scores.items() if score}
    return replace(room, scores_left_behind=waiting)
