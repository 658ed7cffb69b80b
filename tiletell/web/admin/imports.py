"""Importing a word list: upload, preview, confirm."""

from typing import Any

from flask import Blueprint, flash, redirect, request, url_for
from werkzeug.wrappers import Response

from tiletell.curation.editions.search import speller
from tiletell.curation.errors import UnreadableFile
from tiletell.curation.importing.formats import FORMATS
from tiletell.curation.importing.preview import preview as work_out
from tiletell.curation.importing.reading import Choices, WordList, read_word_list
from tiletell.curation.importing.tables import MAX_MEGABYTES
from tiletell.errors import Refusal
from tiletell.language.script.decoding import CODECS
from tiletell.storage.threads import on_thread
from tiletell.web.admin.forms import current_draft, editor, show
from tiletell.web.middleware.languages import translate
from tiletell.web.services import services

blueprint = Blueprint("imports", __name__)


@blueprint.route("/d/<dictionary>/import", methods=["GET", "POST"])
def upload() -> Response:
    if request.method != "POST":
        return show("import", megabytes=MAX_MEGABYTES)
    file = request.files.get("file")
    data = file.read() if file and file.filename else request.form.get("pasted", "").encode()
    if not data.strip():
        return show("import", Refusal(UnreadableFile.EMPTY_FILE), megabytes=MAX_MEGABYTES)
    return redirect(url_for(".preview", upload=on_thread(services().uploads.keep, data)), 303)


def read_upload(upload: str) -> WordList:
    """With the format, encoding and column that the address chooses."""
    kind, encoding = request.args.get("format"), request.args.get("encoding")
    column = request.args.get("column", type=int)
    choices = Choices(
        kind if kind in FORMATS else None,
        encoding if encoding in CODECS else None,
        None if column is None else max(column, 0),
    )
    data = on_thread(services().uploads.fetch, upload)
    return on_thread(read_word_list, data, editor().classes, choices)


@blueprint.route("/d/<dictionary>/import/<upload>", methods=["GET", "POST"])
def preview(upload: str) -> Response:
    library, refusal = services().library, None
    draft = current_draft()
    context = {"formats": FORMATS, "encodings": CODECS, "draft": draft}
    try:
        found = read_upload(upload)
        shown = on_thread(work_out, found, draft, library.built_in)
    except Refusal as error:
        return show("preview", error, **context)
    if request.method == "POST":
        acting = editor()
        fields = (item for item in request.form.items() if item[0].startswith("for "))
        chosen = {name.removeprefix("for "): classes for name, classes in fields}
        try:
            count = acting.apply(on_thread(shown.wanted, chosen, acting.classes), "import")
        except Refusal as error:
            refusal = error
        else:
            flash(translate("Entries changed in the draft: {count}", count=count))
            return _after_import(found, upload)
    can_spell = speller(draft.entries["tile"].values())
    return show(
        "preview",
        refusal,
        found=found,
        shown=shown,
        groups=on_thread(shown.by_classes),
        already=on_thread(shown.already_there),
        playable=on_thread(list, filter(can_spell, found.words)),
        **context,
    )


def _after_import(found: WordList, upload: str) -> Response:
    if found.whole_dictionary:
        return redirect(url_for("admin.dictionaries.overview"), 303)
    choices: dict[str, Any] = {name: request.args.get(name) for name in Choices._fields}
    return redirect(url_for("admin.tiles.edit", upload=upload, **choices), 303)
