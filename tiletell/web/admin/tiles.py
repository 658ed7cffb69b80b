"""The tile-set editor: editing, suggesting a set for a word list, and trying it with bots."""

from collections import Counter
from itertools import islice
from typing import Any

from flask import Blueprint, flash, redirect, request, url_for
from werkzeug.wrappers import Response

from tiletell.curation.editions.tile_suggestion import by_priority, suggest_tiles
from tiletell.curation.importing.word_list import ImportOptions, read_word_list
from tiletell.errors import Refusal
from tiletell.language.data_file import Line
from tiletell.language.lexicon.tile_set import COPIES, MAX_COPIES, by_copies, read_tile_set
from tiletell.language.script.characters import simplify, strip_punctuation
from tiletell.storage.threads import on_thread
from tiletell.web.admin.forms import current_draft, dictionary, editor, show
from tiletell.web.admin.imports import read_upload
from tiletell.web.middleware.translation import translate
from tiletell.web.services import services

MAX_WORDS_OFFERED = 2000

blueprint = Blueprint("tiles", __name__)


@blueprint.get("/d/<dictionary>/tiles")
def edit() -> Response:
    """After an import, the list's words are filled in, ready for suggesting a tile set."""
    words = read_upload(request.args["upload"]).words if "upload" in request.args else {}
    return _show(None, words=" ".join(islice(words, MAX_WORDS_OFFERED)))


@blueprint.post("/d/<dictionary>/tiles")
def save() -> Response:
    rows = _typed_rows().items()
    lines = (
        Line(f"×{n}", 0, [str(n), "".join(map(simplify, strip_punctuation(text)))])
        for n, text in rows
    )
    try:
        editor().set_tiles(read_tile_set(lines))
    except Refusal as refusal:
        return _show(refusal)
    flash(translate("The tile set is saved in the draft."))
    # A redirect would lose the word list, which a trial reports on.
    return _show(None) if request.form.get("words") else redirect(url_for(".edit"), 303)


@blueprint.post("/d/<dictionary>/tiles/proposal")
def proposal() -> Response:
    try:
        compiled = services().library.compile_draft(current_draft())
        words = on_thread(by_priority, _typed_words(), compiled.dictionary)
        suggestion = on_thread(suggest_tiles, words, compiled.dictionary)
    except Refusal as refusal:
        return _show(refusal)
    return _show(None, rows=by_copies(suggestion.tile_set), suggestion=suggestion)


@blueprint.post("/d/<dictionary>/tiles/trial")
def start_trial() -> Response:
    """The trial uses the saved set. Unsaved text in the editor is shown again, still unsaved."""
    draft = current_draft()
    try:
        compiled = services().library.compile_draft(draft)
        services().trials.start(dictionary().id, draft.number, compiled, _typed_words())
    except Refusal as refusal:
        return _show(refusal)
    return _show(None)


def _typed_words() -> list[str]:
    if not (typed := request.form.get("words", "").strip()):
        return []
    found = on_thread(read_word_list, typed.encode(), editor().classes, ImportOptions("list"))
    return list(found.words)


def _typed_rows() -> dict[int, str]:
    return {copies: request.form.get(f"copies-{copies}", "") for copies in COPIES}


def _show(refusal: Refusal | None, **context: Any) -> Response:
    draft = current_draft()
    saved = {tile: int(entry.details) for tile, entry in draft.entries["tile"].items()}
    trial = services().trials.latest.get(dictionary().id)
    histogram = Counter(min(int(discards), 19) for discards in trial.discards) if trial else {}
    rows = _typed_rows() if f"copies-{MAX_COPIES}" in request.form else by_copies(saved)
    context = {
        "rows": rows,
        "histogram": histogram,
        "words": request.form.get("words", ""),
        **context,
    }
    is_unsaved = context["rows"] != by_copies(saved)
    return show("tiles", refusal, draft=draft, trial=trial, is_unsaved=is_unsaved, **context)
