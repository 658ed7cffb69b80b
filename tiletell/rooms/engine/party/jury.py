"""Jurors: joining, taking a free seat, and changing places with players between rounds."""

from math import gcd

from msgspec.structs import replace

from tiletell.errors import Conflict, Forbidden, Refusal
from tiletell.games.protocol import FIRST_JUROR, MAX_JURORS, AnyGame, Juror
from tiletell.rooms.engine.room import Member, Room
from tiletell.rooms.engine.seating import add_member, check_takes_guests, check_vacancy


def check_has_jury(room: Room, game: AnyGame) -> None:
    check_takes_guests(room)
    if not game.has_jury:
        raise Refusal(Forbidden.NO_JURY)


def join(room: Room, game: AnyGame, name: str, token_hash: str) -> Room:
    check_has_jury(room, game)
    if len(room.jurors) >= MAX_JURORS:
        raise Refusal(Conflict.JURY_FULL, limit=MAX_JURORS)
    return add_member(room, name, "juror", token_hash)


def present(room: Room) -> tuple[Juror, ...]:
    return tuple(Juror(FIRST_JUROR + one.id, one.name) for one in room.jurors if not one.away)


def take_seat(room: Room, game: AnyGame, member: Member) -> Room:
    if member.kind != "juror":
        return room
    if room.playing:
        raise Refusal(Conflict.MID_ROUND)
    check_vacancy(room, game)
    return room.with_everyone(
        _moved(one, to_seat=True) if one.id == member.id else one for one in room.everyone
    )


def rotate(room: Room, game: AnyGame) -> Room:
    """Between rounds, the seats go to those who have spent the most rounds in the jury."""
    last = room.round
    if not (room.rotates and room.jurors and last and last.over):
        return room
    people, seats = _people_and_seats(room, game)
    queue = sorted(
        people,
        key=lambda one: (one.away, -one.rounds_as_juror, last.seat_of(one.id) is not None, one.id),
    )
    seated = {one.id for one in queue[:seats]}
    return room.with_everyone(
        one if one.kind == "bot" else _moved(one, one.id in seated) for one in room.everyone
    )


def rounds_in_a_rotation(room: Room, game: AnyGame) -> int:
    """After this many rounds, everyone has played equally often."""
    people, seats = _people_and_seats(room, game)
    return len(people) // gcd(len(people), seats) if room.rotates and len(people) > seats else 1


def _people_and_seats(room: Room, game: AnyGame) -> tuple[list[Member], int]:
    """Those who share the seats that bots do not hold."""
    seated = [one for one in room.members if one.kind != "bot"]
    bots = len(room.members) - len(seated)
    return [*seated, *(one for one in room.jurors if not one.away)], game.max_seats - bots


def count_round(room: Room) -> Room:
    """At a deal: each juror who is here has waited one more round for a seat."""
    counted = (
        one if one.away else replace(one, rounds_as_juror=one.rounds_as_juror + 1)
        for one in room.jurors
    )
    return replace(room, jurors=tuple(counted))


def _moved(member: Member, to_seat: bool) -> Member:
    if to_seat == (member.kind != "juror"):
        return member
    return replace(member, kind="person" if to_seat else "juror", ready=False, timeouts=0)
