"""A lesson's report, as a page and as a workbook."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime

from flask import Blueprint
from werkzeug.wrappers import Response

from tiletell.curation.spreadsheets import Cell, Sheet, write_workbook
from tiletell.lessons.lesson import Lesson
from tiletell.lessons.progress import SaidLine
from tiletell.lessons.report import Report, make_report
from tiletell.storage.threads import on_thread
from tiletell.web.admin.forms import download, show
from tiletell.web.admin.lessons.wording import why_faulty
from tiletell.web.middleware.translation import translate as _
from tiletell.web.middleware.translation import translator
from tiletell.web.services import services

blueprint = Blueprint("reports", __name__)


@blueprint.get("/<lesson>/report")
def page(lesson: str) -> Response:
    found = services().lessons.find(lesson)
    report = make_report(found, services().progress.read(found))
    return show("lessons/report", lesson=found, report=report)


@blueprint.get("/<lesson>/report.xlsx")
def workbook(lesson: str) -> Response:
    found = services().lessons.find(lesson)
    progress = services().progress.read(found)
    report = make_report(found, progress)
    said = [line for line in progress.lines if line.pupil]
    sheets = [
        Sheet(_("Pupils"), (20, 8, 10, 10, 30, 50, 40), list(_pupil_rows(report))),
        Sheet(_("Words"), (12, 16, 28, 10, 10, 10, 30, 50), list(_word_rows(report))),
        Sheet(
            _("Lines"), (24, 20, 7, 24, 16, 12, 60, 24, 8, 24, 30), list(_line_rows(found, said))
        ),
    ]
    return download(on_thread(write_workbook, sheets), f"lesson-{found.code}", "xlsx")


def _pupil_rows(report: Report) -> Iterator[Sequence[Cell]]:
    counts = _("Approved"), _("Rejected or wrong")
    yield _("Pupil"), _("Points"), *counts, _("Target words"), _("Approved lines"), _("Other lines")
    for one in report.pupils:
        texts = _listed(one.words), _meanings(one.good), _meanings(one.faulty)
        yield one.pupil.name, one.points, len(one.good), len(one.faulty), *texts


def _word_rows(report: Report) -> Iterator[Sequence[Cell]]:
    """The words that nobody used come first."""
    counts = _("Approved"), _("Rejected or wrong"), _("By bots")
    yield _("Word"), _("Pinyin"), _("Gloss"), *counts, _("Pupils"), _("Approved lines")
    for word, good, faulty, by_bots in sorted(report.words, key=lambda one: len(one.good)):
        names = "、".join(dict.fromkeys(line.pupil.name for line in good if line.pupil))
        entry = translator().write(word.text), word.pinyin, word.gloss
        yield *entry, len(good), len(faulty), by_bots, names or _("No pupil"), _meanings(good)


def _line_rows(lesson: Lesson, lines: Sequence[SaidLine]) -> Iterator[Sequence[Cell]]:
    yield (
        *(_("When"), _("Pupil"), _("Table"), _("Line"), _("Target words")),
        *(_("Verdict"), _("Why"), _("Correction"), _("Starred"), _("Tiles"), _("Explanation")),
    )
    write = translator().write
    for line in lines:
        at = datetime.fromtimestamp(line.at, UTC).replace(tzinfo=None)
        said = write(line.part.meaning), _listed(line.words)
        verdict = _("Approved") if line.ruling.accepted else _("Rejected")
        verdict = _("Marked as wrong") if line.mark.wrong else verdict
        fix = line.mark.correction or write((line.verdict and line.verdict.fix) or "")
        yield (
            *(at, line.pupil.name if line.pupil else "", line.table, *said),
            *(verdict, why_faulty(lesson, line), fix, "★" * line.mark.starred),
            *(write(line.part.tiles), line.ruling.note),
        )


def _meanings(lines: Sequence[SaidLine]) -> str:
    return _listed([line.part.meaning for line in lines])


def _listed(texts: Sequence[str]) -> str:
    return "、".join(map(translator().write, texts))
