"""Importing a word list: upload, preview, confirm."""

import logging
from http import HTTPStatus
from typing import Any

from flask import Blueprint, flash, redirect, request, url_for
from werkzeug.exceptions import RequestEntityTooLarge
from werkzeug.wrappers import Response

from tiletell.curation.editions.search import spelling_test
from tiletell.curation.errors import UnreadableFile, UploadFailed
from tiletell.curation.importing.csv_rows import MAX_MEGABYTES
from tiletell.curation.importing.preview import preview as preview_import
from tiletell.curation.importing.text_formats import FORMATS
from tiletell.curation.importing.uploads import is_disk_full
from tiletell.curation.importing.word_list import ImportOptions, WordList, read_word_list
from tiletell.errors import Refusal
from tiletell.language.script.decoding import CODECS
from tiletell.storage.threads import on_thread
from tiletell.web.admin.authentication import MAX_FORM_BYTES
from tiletell.web.admin.forms import current_draft, editor, show
from tiletell.web.middleware.translation import translate
from tiletell.web.services import services

blueprint = Blueprint("imports", __name__)
logger = logging.getLogger(__name__)


@blueprint.route("/d/<dictionary>/import", methods=["GET", "POST"])
def upload() -> Response:
    if request.method != "POST":
        return show("import", megabytes=MAX_MEGABYTES)
    file = request.files.get("file")
    pasted = request.form.get("pasted", "")
    data = file.read() if file and file.filename else pasted.encode()
    if not data.strip():
        return show("import", Refusal(UnreadableFile.EMPTY_FILE), megabytes=MAX_MEGABYTES)
    try:
        name = on_thread(services().uploads.save, data)
    except Refusal as refusal:
        return _disk_full(refusal.__cause__, pasted)
    return redirect(url_for(".preview", upload=name), 303)


@blueprint.errorhandler(OSError)
def form_not_stored(error: OSError) -> Response:
    """Werkzeug writes a large upload to a temporary file, before the view is called."""
    if not is_disk_full(error):
        raise error
    return _disk_full(error, "")


def _disk_full(error: BaseException | None, pasted: str) -> Response:
    logger.error("An upload could not be saved: %s", error)
    response = show(
        "import", Refusal(UploadFailed.DISK_FULL), megabytes=MAX_MEGABYTES, pasted=pasted
    )
    response.status_code = HTTPStatus.INSUFFICIENT_STORAGE
    return response


@blueprint.errorhandler(RequestEntityTooLarge)
def form_too_large(_error: RequestEntityTooLarge) -> Response:
    """The form has two limits, and Werkzeug does not say which one was passed."""
    limits = {"megabytes": MAX_MEGABYTES, "pasted": MAX_FORM_BYTES // 10**6}
    response = show(
        "import", Refusal(UnreadableFile.FORM_TOO_LARGE, **limits), megabytes=MAX_MEGABYTES
    )
    response.status_code = HTTPStatus.REQUEST_ENTITY_TOO_LARGE
    return response


def read_upload(upload: str) -> WordList:
    """Uses the format, encoding and column in the query string."""
    kind, encoding = request.args.get("format"), request.args.get("encoding")
    column = request.args.get("column", type=int)
    options = ImportOptions(
        kind if kind in FORMATS else None,
        encoding if encoding in CODECS else None,
        None if column is None else max(column, 0),
    )
    data = on_thread(services().uploads.load, upload)
    return on_thread(read_word_list, data, editor().classes, options)


@blueprint.route("/d/<dictionary>/import/<upload>", methods=["GET", "POST"])
def preview(upload: str) -> Response:
    library, refusal = services().library, None
    draft = current_draft()
    context = {"formats": FORMATS, "encodings": CODECS, "draft": draft}
    try:
        word_list = read_upload(upload)
        changes = on_thread(preview_import, word_list, draft, library.built_in)
    except Refusal as error:
        return show("preview", error, **context)
    if request.method == "POST":
        editing = editor()
        fields = (item for item in request.form.items() if item[0].startswith("for "))
        overrides = {name.removeprefix("for "): classes for name, classes in fields}
        try:
            count = editing.apply(on_thread(changes.wanted, overrides, editing.classes), "import")
        except Refusal as error:
            refusal = error
        else:
            flash(translate("Entries changed in the draft: {count}", count=count))
            return _after_import(word_list, upload)
    can_spell = spelling_test(draft.entries["tile"].values())
    return show(
        "preview",
        refusal,
        word_list=word_list,
        changes=changes,
        groups=on_thread(changes.by_classes),
        already=on_thread(changes.already_there),
        playable=on_thread(list, filter(can_spell, word_list.words)),
        **context,
    )


def _after_import(word_list: WordList, upload: str) -> Response:
    if word_list.whole_dictionary:
        return redirect(url_for("admin.dictionaries.overview"), 303)
    options: dict[str, Any] = {name: request.args.get(name) for name in ImportOptions._fields}
    return redirect(url_for("admin.tiles.edit", upload=upload, **options), 303)
