"""What the teacher does to every table at once. Each gives a new lesson."""

from random import Random

from msgspec.structs import replace

from tiletell.errors import Refusal
from tiletell.lessons import seating
from tiletell.lessons.errors import LessonConflict
from tiletell.lessons.lesson import Lesson


def start(lesson: Lesson) -> Lesson:
    """It also resumes a paused lesson, and plays an ended one again."""
    if lesson.status in ("playing", "paused"):
        return replace(lesson, status="playing")
    if not lesson.present:
        raise Refusal(LessonConflict.NO_PUPILS)
    return replace(seating.even_out(lesson), status="playing", match=lesson.match + 1)


def pause(lesson: Lesson) -> Lesson:
    return replace(lesson, status="paused") if lesson.status == "playing" else lesson


def deal(lesson: Lesson) -> Lesson:
    """Tables between rounds play the next one, whether or not every pupil is ready."""
    return replace(lesson, deals=lesson.deals + 1)


def reshuffle(lesson: Lesson) -> Lesson:
    """Rounds under way end, and the new tables begin at round 1."""
    return replace(seating.shuffle(lesson, Random()), match=lesson.match + 1)


def end(lesson: Lesson) -> Lesson:
    return replace(lesson, status="ended")


def lock(lesson: Lesson) -> Lesson:
    return replace(lesson, locked=True)


def unlock(lesson: Lesson) -> Lesson:
    return replace(lesson, locked=False)


CONTROLS = {
    control.__name__: control for control in (start, pause, deal, reshuffle, end, lock, unlock)
}
