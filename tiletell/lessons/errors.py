from tiletell.errors import Cause


class LessonConflict(Cause):
    """The request conflicts with the lesson's present state."""

    NAME_IN_USE = "Someone in this lesson is already called {name}."
    LESSON_FULL = "This lesson is full: it has {limit} pupils."
    LESSON_LOCKED = "Your teacher has closed this lesson to new pupils."
    LESSON_ENDED = "This lesson has ended."
    NO_PUPILS = "Nobody has joined yet."
    NO_SUCH_PUPIL = "That pupil is no longer in the lesson."
    TABLE_FULL = "Table {number} is full. Choose a pupil there to change places with."


class LessonInvalid(Cause):
    LONG_LIST = "A lesson's word list may have {limit} characters at most."
    BAD_TITLE = "A title needs 1 to {limit} visible characters."
    BAD_CORRECTION = "A correction may have {limit} visible characters at most."


class NotInLesson(Cause):
    SEAT_ELSEWHERE = "That seat is on another device. Join again, or ask your teacher."
    REMOVED_BY_TEACHER = "Your teacher removed you from this lesson."
