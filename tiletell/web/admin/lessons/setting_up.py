"""Making a lesson, its rules, its trial, and deleting it."""

from flask import Blueprint, flash, redirect, request, url_for
from msgspec import ValidationError, convert
from msgspec.structs import replace
from werkzeug.wrappers import Response

from tiletell.errors import HttpError, Refusal
from tiletell.lessons.lesson import Rules
from tiletell.lessons.registry import MAX_TITLE
from tiletell.lessons.trial import count_laid
from tiletell.rooms.engine.editions import STANDARD_DICTIONARY
from tiletell.storage.threads import on_thread
from tiletell.web.admin.authentication import curator_name
from tiletell.web.admin.forms import PAGE_SIZE, Page, flashing_refusals, page_number, show
from tiletell.web.admin.lessons.running import back_to, show_lesson
from tiletell.web.middleware.translation import translate
from tiletell.web.services import services

_SWITCHES = ("last_call", "flair", "homophones")

blueprint = Blueprint("setting_up", __name__)


@blueprint.route("/", methods=["GET", "POST"])
def index() -> Response:
    lessons, form, refusal = services().lessons, request.form, None
    found = lessons.newest(PAGE_SIZE + 1, (page_number() - 1) * PAGE_SIZE)
    rules = found[0].rules if found else Rules()
    if request.method == "POST":
        rules, original = _chosen_rules(), form.get("original", STANDARD_DICTIONARY)
        try:
            made = lessons.create(
                form.get("title", ""), form["words"], original, rules, curator_name()
            )
            return back_to(made.code)
        except Refusal as error:
            refusal = error
    return show(
        "lessons/index",
        refusal,
        page=Page(found[:PAGE_SIZE], page_number(), len(found) > PAGE_SIZE),
        rules=rules,
        dictionaries=services().library.dictionaries(),
        has_ai=services().judging.settings.in_rooms,
        max_title=MAX_TITLE,
    )


@blueprint.post("/<lesson>/rules")
def rules(lesson: str) -> Response:
    with flashing_refusals():
        services().lessons.set_rules(lesson, _chosen_rules())
        flash(translate("Saved. Each table follows the new rules from its next round."))
    return back_to(lesson)


@blueprint.post("/<lesson>/words")
def words(lesson: str) -> Response:
    form = request.form
    try:
        services().lessons.set_words(lesson, form.get("title", ""), form["words"], curator_name())
    except Refusal as refusal:
        return show_lesson("desk", lesson, refusal)
    flash(translate("Saved. Each table gets the new words from its next round."))
    return back_to(lesson)


@blueprint.post("/<lesson>/trial")
def trial(lesson: str) -> Response:
    found = services().lessons.find(lesson)
    compiled = services().library.compiled_for(found.dictionary)
    laid = on_thread(count_laid, compiled, found.rules.options(found.targets), found.dealing_order)
    services().lessons.change(found.code, lambda old: replace(old, trial=laid))
    return back_to(lesson)


@blueprint.post("/<lesson>/delete")
def delete(lesson: str) -> Response:
    services().lessons.delete(lesson)
    flash(translate("The lesson is deleted, with its pupils' names and lines."))
    return redirect(url_for(".index"), 303)


def _chosen_rules() -> Rules:
    switches = {name: name in request.form for name in _SWITCHES}
    try:
        return convert({**request.form, **switches}, Rules, strict=False)
    except ValidationError:
        raise Refusal(HttpError.BAD_REQUEST) from None
