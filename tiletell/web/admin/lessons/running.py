"""The teacher's desk and the projector, and the buttons on them."""

from collections.abc import Callable
from typing import Any

from flask import Blueprint, abort, redirect, request, url_for
from msgspec.structs import replace
from werkzeug.wrappers import Response

from tiletell.errors import Refusal
from tiletell.language.script.characters import simplify
from tiletell.lessons import pupils, seating
from tiletell.lessons.controls import CONTROLS
from tiletell.lessons.errors import LessonInvalid
from tiletell.lessons.lesson import Lesson, Pupil
from tiletell.lessons.progress import SaidLine
from tiletell.lessons.registry import MAX_TITLE
from tiletell.rooms.engine.validation import read_line
from tiletell.web.admin.forms import flashing_refusals, show
from tiletell.web.services import services

MAX_CORRECTION = 60
LINES_SHOWN = 60

blueprint = Blueprint("running", __name__)

_MARKS: dict[str, dict[str, Any]] = {
    "star": {"starred": True},
    "unstar": {"starred": False},
    "hide": {"hidden": True},
    "show": {"hidden": False},
    "right": {"wrong": False, "correction": ""},
}


@blueprint.get("/<lesson>/")
def desk(lesson: str) -> Response:
    return show_lesson("desk", lesson)


@blueprint.get("/<lesson>/projector")
def projector(lesson: str) -> Response:
    return show_lesson("projector", lesson)


@blueprint.post("/<lesson>/tables/<step>")
def control(lesson: str, step: str) -> Response:
    return _change(lesson, CONTROLS.get(step) or abort(404))


@blueprint.post("/<lesson>/pupils/<int:number>/<step>")
def pupil(lesson: str, number: int, step: str) -> Response:
    steps: dict[str, Callable[[Lesson, Pupil], Lesson]] = {
        "rename": lambda old, one: pupils.rename(old, one, request.form["name"]),
        "move": _move,
        "remove": pupils.remove,
        "allow": lambda old, one: pupils.allow(old, one, services().lessons.finished(old)),
        "refuse": lambda old, one: old.with_pupil(one.id, asking_hash=None),
        "hide": lambda old, one: old.with_pupil(one.id, hidden=True),
        "show": lambda old, one: old.with_pupil(one.id, hidden=False),
    }
    apply = steps.get(step) or abort(404)
    return _change(lesson, lambda old: apply(old, pupils.find(old, number)))


@blueprint.post("/<lesson>/lines/<line>/<step>")
def mark(lesson: str, line: str, step: str) -> Response:
    """A mark is kept with the lesson. The room's ledger and scores stay as they were."""

    def marked(old: Lesson) -> Lesson:
        said = next((one for one in services().progress.read(old).lines if one.id == line), None)
        if said is None:
            abort(404)
        changes = _wrong(said) if step == "wrong" else _MARKS.get(step) or abort(404)
        at = services().library.now() if step in ("star", "wrong") else said.mark.at
        return replace(old, marks=old.marks | {line: replace(said.mark, at=at, **changes)})

    return _change(lesson, marked)


def back_to(lesson: str) -> Response:
    page = "projector" if request.form.get("back") == "projector" else "desk"
    return redirect(url_for(f"admin.lessons.running.{page}", lesson=lesson), 303)


def _wrong(said: SaidLine) -> dict[str, Any]:
    typed = request.form.get("correction", "").strip()
    correction = typed and read_line(typed, LessonInvalid.BAD_CORRECTION, MAX_CORRECTION)
    meaning, pupil = said.part.meaning, said.pupil and said.pupil.id
    # The field starts with the line itself, which is no correction.
    correction = "" if simplify(correction) == meaning else correction
    return {"wrong": True, "correction": correction, "pupil": pupil, "meaning": meaning}


def _move(lesson: Lesson, moved: Pupil) -> Lesson:
    """`to` is "table N", "pupil N" or "new"."""
    kind, _, number = request.form["to"].partition(" ")
    target = int(number) if number.isdecimal() and len(number) < 5 else 0
    pupils.check_present(moved)
    if kind == "pupil":
        return seating.swap(lesson, moved.id, pupils.check_present(pupils.find(lesson, target)).id)
    return seating.move(lesson, moved.id, target, services().lessons.finished(lesson))


def _change(lesson: str, step: Callable[[Lesson], Lesson]) -> Response:
    code = services().lessons.find(lesson).code
    with flashing_refusals():
        services().lessons.change(code, step)
    return back_to(code)


def show_lesson(page: str, code: str, refusal: Refusal | None = None) -> Response:
    lesson = services().lessons.find(code)
    progress = services().progress.read(lesson)
    approved = [line for line in reversed(progress.lines) if line.ruling.accepted]
    is_over = lesson.status == "ended"
    approved.sort(key=lambda one: (not (is_over and one.mark.starred), -max(one.at, one.mark.at)))
    kept = [line for place, line in enumerate(approved) if place < LINES_SHOWN or line.mark.starred]
    compiled = services().library.compiled_for(lesson.dictionary)
    return show(
        f"lessons/{page}",
        refusal,
        lesson=lesson,
        progress=progress,
        lines=kept,
        readings=compiled.phrase_pinyin(line.part.meaning for line in kept),
        has_ai=services().judging.settings.in_rooms,
        max_title=MAX_TITLE,
        max_correction=MAX_CORRECTION,
    )
