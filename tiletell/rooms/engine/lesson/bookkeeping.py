"""What a lesson's table notes as it plays: who said each line, and each pupil's points."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from tiletell.rooms.engine.lesson.plan import from_place
from tiletell.rooms.engine.room import Room


def note_author(room: Room, seat: int) -> Room:
    if room.lesson is None:
        return room
    authors = (*room.lesson.authors, room.members[seat].played_by)
    return replace(room, lesson=replace(room.lesson, authors=authors))


def note_points(room: Room, points: Sequence[int]) -> Room:
    if room.lesson is None:
        return room
    totals = Counter(room.lesson.points)
    for member, scored in zip(room.members, points, strict=True):
        if member.pupil is not None:
            totals[member.pupil] += scored
    return replace(room, lesson=replace(room.lesson, points=dict(totals)))


def non_voters(room: Room) -> tuple[int, ...]:
    """A pupil whose phone has died must not vote down every line at the table."""
    return tuple(seat for seat, member in enumerate(room.members) if not member.is_present_person)


def needs_roll_call(room: Room) -> bool:
    return bool(room.lesson and room.playing and room.playing.non_voters != non_voters(room))


def words_to_deal(room: Room) -> tuple[str, ...]:
    """Each round goes on from where the last one stopped."""
    words = room.lesson.plan.words if room.lesson else ()
    return from_place(words, room.rounds_finished * len(room.members))
