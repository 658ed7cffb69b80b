"""A lesson's lines, sorted by pupil and by word."""

from typing import NamedTuple

from tiletell.lessons.lesson import Lesson, Pupil, TargetWord
from tiletell.lessons.progress import Progress, SaidLine


class PupilReport(NamedTuple):
    pupil: Pupil
    points: int
    good: list[SaidLine]
    faulty: list[SaidLine]
    """Rejected, or marked as wrong."""

    @property
    def words(self) -> list[str]:
        return list(dict.fromkeys(word for line in self.good for word in line.words))


class WordReport(NamedTuple):
    word: TargetWord
    good: list[SaidLine]
    faulty: list[SaidLine]
    by_bots: int


class Report(NamedTuple):
    pupils: list[PupilReport]
    """In the order of their names. A removed pupil is listed only if they said something."""
    words: list[WordReport]

    @property
    def unused(self) -> list[WordReport]:
        """No pupil has laid them in a line that counts."""
        return [one for one in self.words if not one.good]


def make_report(lesson: Lesson, progress: Progress) -> Report:
    good = [line for line in progress.lines if line.pupil and line.counts]
    faulty = [line for line in progress.lines if line.pupil and not line.counts]
    by_bots = [line for line in progress.lines if not line.pupil and line.counts]
    pupils = [
        PupilReport(
            pupil,
            progress.points[pupil.id],
            [line for line in good if line.pupil == pupil],
            [line for line in faulty if line.pupil == pupil],
        )
        for pupil in sorted(lesson.pupils, key=lambda pupil: pupil.name.casefold())
    ]
    words = [
        WordReport(
            word,
            [line for line in good if word.text in line.words],
            [line for line in faulty if word.text in line.words],
            sum(word.text in line.words for line in by_bots),
        )
        for word in lesson.words
    ]
    return Report([one for one in pupils if one.good or one.faulty or not one.pupil.removed], words)
