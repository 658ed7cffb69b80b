"""Which pupil sits at which table. Each function gives a new lesson."""

from collections.abc import Collection
from random import Random

from msgspec.structs import replace

from tiletell.errors import Refusal
from tiletell.lessons.errors import LessonConflict
from tiletell.lessons.lesson import SEATS, Lesson, Table

FEWEST_AT_A_TABLE = 3


def seat(lesson: Lesson, pupil: int, finished: Collection[int] = ()) -> Lesson:
    """In place of a bot, at the table that has the fewest pupils and is not `finished`."""
    free = [one for one in lesson.tables if None in one.seats and one.number not in finished]
    table = min(free, key=lambda one: len(one.pupils) or SEATS, default=None)
    return _put(lesson, pupil, table.number if table else len(lesson.tables) + 1)


def unseat(lesson: Lesson, pupil: int) -> Lesson:
    return _substitute(lesson, {pupil: None})


def move(lesson: Lesson, pupil: int, number: int, finished: Collection[int] = ()) -> Lesson:
    """To that table or, if there is no such table, to an empty one that is not `finished`."""
    if not 1 <= number <= len(lesson.tables):
        empty = (table.number for table in lesson.tables if not table.pupils)
        number = next((one for one in empty if one not in finished), len(lesson.tables) + 1)
    elif pupil in lesson.tables[number - 1].seats:
        return lesson
    return _put(unseat(lesson, pupil), pupil, number).with_pupil(pupil, placed=True)


def swap(lesson: Lesson, one: int, other: int) -> Lesson:
    if lesson.table_of(one) == lesson.table_of(other):
        return lesson  # Each would learn the other's hand.
    lesson = _substitute(lesson, {one: other, other: one})
    return lesson.with_pupil(one, placed=True).with_pupil(other, placed=True)


def even_out(lesson: Lesson) -> Lesson:
    """Pupils from full tables join any that has fewer than three: 4 4 4 1 becomes 4 3 3 3."""
    while True:
        short = [one for one in lesson.tables if 0 < len(one.pupils) < FEWEST_AT_A_TABLE]
        short = [one for one in short if not all(lesson.pupil(n).placed for n in one.pupils)]
        at_full = (pupil for one in lesson.tables if None not in one.seats for pupil in one.pupils)
        movable = [pupil for pupil in at_full if not lesson.pupil(pupil).placed]
        if not (short and movable):
            return lesson
        lesson = _put(unseat(lesson, max(movable)), max(movable), short[0].number)


def shuffle(lesson: Lesson, rng: Random) -> Lesson:
    """New tables, as even as can be. Pupils who sat together are parted where possible."""
    groups = [rng.sample(table.pupils, len(table.pupils)) for table in lesson.tables]
    pupils = [pupil for group in rng.sample(groups, len(groups)) for pupil in group]
    count = -(-len(pupils) // SEATS)
    lesson = _substitute(lesson, dict.fromkeys(pupils))
    for place, pupil in enumerate(pupils):
        lesson = _put(lesson, pupil, place % count + 1).with_pupil(pupil, placed=False)
    return lesson


def _put(lesson: Lesson, pupil: int, number: int) -> Lesson:
    if number > len(lesson.tables):
        lesson = replace(lesson, tables=(*lesson.tables, Table(number)))
    seats = list(lesson.tables[number - 1].seats)
    if None not in seats:
        raise Refusal(LessonConflict.TABLE_FULL, number=number)
    seats[seats.index(None)] = pupil
    return lesson.with_table(number, seats=tuple(seats))


def _substitute(lesson: Lesson, changes: dict[int, int | None]) -> Lesson:
    tables = (
        replace(table, seats=tuple(one and changes.get(one, one) for one in table.seats))
        for table in lesson.tables
    )
    return replace(lesson, tables=tuple(tables))
