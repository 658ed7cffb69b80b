"""A dictionary as a whole: its draft, trying it, publishing it, its settings and its export."""

from flask import Blueprint, flash, redirect, request, url_for
from werkzeug.wrappers import Response

from tiletell.curation.editions.entries import Section
from tiletell.curation.editions.exports import export as write_export
from tiletell.curation.editions.publish_checks import problems
from tiletell.curation.errors import EditConflict
from tiletell.curation.spreadsheets import Format
from tiletell.errors import Refusal
from tiletell.language.data_file import DictionaryFileError
from tiletell.rooms.engine.editions import STANDARD_DICTIONARY
from tiletell.storage.rows import Availability, DictionaryRow
from tiletell.storage.threads import on_thread
from tiletell.web.admin.authentication import curator_name
from tiletell.web.admin.forms import (
    current_draft,
    dictionary,
    download,
    editor,
    one_of,
    page_of,
    show,
)
from tiletell.web.api.verdict_translation import translate_verdict
from tiletell.web.middleware.translation import translate, translator
from tiletell.web.services import services

LONGEST_NOTE = 200

blueprint = Blueprint("dictionaries", __name__)


@blueprint.route("/", methods=["GET", "POST"])
def index() -> Response:
    library, refusal = services().library, None
    if request.method == "POST":
        try:
            made = library.create(request.form["name"], request.form["original"], curator_name())
            return redirect(url_for(".overview", dictionary=made.id), 303)
        except Refusal as error:
            refusal = error
    dictionaries = [(row, library.live(row.id)) for row in library.dictionaries()]
    return show("index", refusal, dictionaries=dictionaries)


@blueprint.get("/d/<dictionary>/")
def overview(refusal: Refusal | None = None) -> Response:
    library = services().library
    draft, live = current_draft(), library.live(dictionary().id)
    differences = list(on_thread(draft.differences_from, library.contents(live)).items())
    try:
        errors, warnings = on_thread(problems, draft, library.compile_draft(draft))
    except DictionaryFileError as broken:
        errors, warnings = [broken], []
    return show(
        "overview",
        refusal,
        draft=draft,
        live=live,
        page=page_of(differences),
        errors=errors,
        warnings=warnings,
    )


@blueprint.get("/d/<dictionary>/try")
def try_it() -> Response:
    library, text = services().library, request.args.get("text", "")
    live = library.compiled_for(dictionary().id)
    try:
        editions = [library.compile_draft(current_draft()), live]
    except DictionaryFileError as broken:
        return show("try", broken, verdicts=[])
    verdicts = [on_thread(one.judge.rule, text) for one in editions if text]
    return show("try", verdicts=[translate_verdict(translator(), verdict) for verdict in verdicts])


@blueprint.post("/d/<dictionary>/publish")
def publish() -> Response:
    note, seen = request.form.get("note", "")[:LONGEST_NOTE], request.form.get("seen", type=int)
    try:
        number = services().library.publish(dictionary().id, note, curator_name(), seen)
    except Refusal as refusal:
        return overview(refusal)
    flash(translate("Edition {number} is live. New rounds use it.", number=number))
    return redirect(url_for(".overview"), 303)


@blueprint.post("/d/<dictionary>/discard")
def discard() -> Response:
    """Discards one entry's change or, if the form names no entry, the whole draft."""
    form = request.form
    only = (one_of(Section, form["section"]), form["text"]) if "text" in form else None
    try:
        editor().discard(only)
    except Refusal as refusal:
        return overview(refusal)
    return redirect(url_for(".overview"), 303)


@blueprint.route("/d/<dictionary>/settings", methods=["GET", "POST"])
def settings() -> Response:
    saved, form = dictionary(), request.form
    is_standard = saved.id == STANDARD_DICTIONARY
    if request.method != "POST":
        return show("settings", seen=saved, typed=saved, is_standard=is_standard)
    seen = DictionaryRow(
        saved.id, form["seen-name"], one_of(Availability, form["seen-availability"])
    )
    try:
        services().library.configure(seen, form["name"], one_of(Availability, form["availability"]))
    except Refusal as refusal:
        is_conflict = refusal.cause is EditConflict.SETTINGS_MOVED
        context = {"seen": saved if is_conflict else seen, "is_conflict": is_conflict}
        return show("settings", refusal, typed=form, is_standard=is_standard, **context)
    flash(translate("The settings are saved."))
    return redirect(url_for(".settings"), 303)


@blueprint.get("/d/<dictionary>/export.<kind>")
def export(kind: str) -> Response:
    chosen: Format = one_of(Format, kind)
    content = on_thread(write_export, current_draft(), chosen)
    return download(content, f"tiletell-{dictionary().id}", chosen)
