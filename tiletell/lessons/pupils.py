"""Joining a lesson, changing device, and being renamed or removed. Each gives a new lesson."""

import re
import unicodedata
from collections.abc import Collection

from msgspec.structs import replace

from tiletell.errors import Refusal
from tiletell.lessons import seating
from tiletell.lessons.errors import LessonConflict, NotInLesson
from tiletell.lessons.lesson import Lesson, Pupil
from tiletell.rooms.engine.validation import read_name

MAX_PUPILS = 60
MAX_WITH_REMOVED = 200
# Model-written. A name with one of these starts hidden on the projector.
_RUDE = re.compile(
    "fuck|shit|bitch|cunt|nigg|faggot|penis|pussy|asshole|porn|wank|slut|whore|hitler"
    "|傻[逼屄比b]|煞笔|[操肏草日干幹]你|[他你][妈媽]|鸡巴|雞巴|屌|婊|贱|賤|王八|混蛋|白痴|智障|去死"
)


def join(lesson: Lesson, typed_name: str, token_hash: str, finished: Collection[int]) -> Lesson:
    """`finished` are the numbers of the tables that have played their last round."""
    name = read_name(typed_name)
    if lesson.status == "ended":
        raise Refusal(LessonConflict.LESSON_ENDED)
    _check_name_is_free(lesson, name)
    if lesson.locked or len(lesson.pupils) >= MAX_WITH_REMOVED:
        raise Refusal(LessonConflict.LESSON_LOCKED)
    _check_has_space(lesson)
    pupil = Pupil(len(lesson.pupils) + 1, name, token_hash, hidden=bool(_RUDE.search(_plain(name))))
    return seating.seat(replace(lesson, pupils=(*lesson.pupils, pupil)), pupil.id, finished)


def ask_for_seat(lesson: Lesson, typed_name: str, token_hash: str) -> Lesson:
    """Another device says that it is this pupil's."""
    pupil = _named(lesson, read_name(typed_name))
    if pupil is None:
        raise Refusal(LessonConflict.NO_SUCH_PUPIL)
    return lesson.with_pupil(pupil.id, asking_hash=token_hash)


def allow(lesson: Lesson, pupil: Pupil, finished: Collection[int] = ()) -> Lesson:
    """The device that asked gets the seat. A pupil who was removed gets a new one."""
    if pupil.asking_hash is None:
        return lesson
    if pupil.removed:
        _check_has_space(lesson)
        lesson = seating.seat(lesson, pupil.id, finished)
    return lesson.with_pupil(
        pupil.id, token_hash=pupil.asking_hash, asking_hash=None, removed=False
    )


def rename(lesson: Lesson, pupil: Pupil, typed_name: str) -> Lesson:
    name = read_name(typed_name)
    if _named(lesson, name) != pupil:
        _check_name_is_free(lesson, name)
    was_rude = bool(_RUDE.search(_plain(pupil.name)))
    return lesson.with_pupil(pupil.id, name=name, hidden=pupil.hidden and not was_rude)


def remove(lesson: Lesson, pupil: Pupil) -> Lesson:
    """The name stays, for the report."""
    return seating.unseat(lesson, pupil.id).with_pupil(pupil.id, removed=True, asking_hash=None)


def find(lesson: Lesson, pupil_id: int) -> Pupil:
    if not 1 <= pupil_id <= len(lesson.pupils):
        raise Refusal(LessonConflict.NO_SUCH_PUPIL)
    return lesson.pupil(pupil_id)


def check_present(pupil: Pupil) -> Pupil:
    if pupil.removed:
        raise Refusal(LessonConflict.NO_SUCH_PUPIL)
    return pupil


def holder_of(lesson: Lesson, token_hash: str) -> Pupil:
    """The pupil whose seat this token holds, or asks for."""
    for pupil in lesson.pupils:
        if token_hash == pupil.token_hash and pupil.removed:
            raise Refusal(NotInLesson.REMOVED_BY_TEACHER)
        if token_hash in (pupil.token_hash, pupil.asking_hash):
            return pupil
    raise Refusal(NotInLesson.SEAT_ELSEWHERE)


def _check_has_space(lesson: Lesson) -> None:
    if len(lesson.present) >= MAX_PUPILS:
        raise Refusal(LessonConflict.LESSON_FULL, limit=MAX_PUPILS)


def _check_name_is_free(lesson: Lesson, name: str) -> None:
    if holder := _named(lesson, name):
        raise Refusal(LessonConflict.NAME_IN_USE, name=holder.name)


def _named(lesson: Lesson, name: str) -> Pupil | None:
    return next((one for one in lesson.pupils if _plain(one.name) == _plain(name)), None)


def _plain(name: str) -> str:
    """Another device's keyboard may type the same name in another case, width or spacing."""
    return "".join(filter(_is_visible, unicodedata.normalize("NFKC", name).casefold()))


def _is_visible(character: str) -> bool:
    return unicodedata.category(character) not in ("Zs", "Cf")
