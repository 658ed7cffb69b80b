"""Listing, searching and editing words, phrases, patterns, readings, decks and the block list."""

from typing import Any, Literal

from flask import Blueprint, flash, redirect, request, url_for
from werkzeug.wrappers import Response

from tiletell import DICTIONARIES
from tiletell.curation.editions.contents import Contents, EditedMeanwhile
from tiletell.curation.editions.entries import Entry, Section
from tiletell.curation.editions.publish_checks import failed_examples
from tiletell.curation.editions.search import SearchFilter
from tiletell.curation.errors import DictionaryNotFound
from tiletell.errors import Refusal
from tiletell.language.data_file import DictionaryFileError
from tiletell.language.grammar.samples import samples
from tiletell.language.lexicon.tile_set import by_copies
from tiletell.storage.threads import on_thread
from tiletell.web.admin.forms import current_draft, editor, one_of, page_of, show
from tiletell.web.middleware.translation import translate
from tiletell.web.services import services

SAMPLES = 24
_SECTION = "/d/<dictionary>/<any(word, phrase, pattern, reading, blocked, deck):section>"

blueprint = Blueprint("entries", __name__)


@blueprint.get(f"{_SECTION}/")
def listing(section: Section, refusal: Refusal | None = None) -> Response:
    draft = current_draft()
    page = page_of(_search(draft, section))
    return show("entries", refusal, section=section, draft=draft, page=page)


def _search(draft: Contents, section: Section) -> list[Entry]:
    """The entries that match the query string."""
    query = request.args
    only: SearchFilter = one_of(SearchFilter, query.get("filter", "all"))
    typed, class_name = query.get("q", ""), query.get("class", "").strip()
    return on_thread(services().search.find, draft, section, typed, only, class_name)


@blueprint.post(f"{_SECTION}/")
def act_on_many(section: Section) -> Response:
    """Acts on the ticked entries or, with `everything`, on all that match the query string."""
    form, editing = request.form, editor()
    texts = form.getlist("text")
    if "everything" in form:
        texts = [entry.text for entry in _search(current_draft(), section)]
    try:
        match one_of(Literal["remove", "reset", "add", "replace"], form.get("action")):
            case "remove":
                count = editing.remove(section, texts)
            case "reset":
                count = editing.reset(section, texts)
            case action:
                count = editing.set_classes(section, texts, form["classes"], add=action == "add")
    except Refusal as refusal:
        return listing(section, refusal)
    flash(translate("Entries changed in the draft: {count}", count=count))
    return redirect(request.full_path, 303)


@blueprint.get(f"{_SECTION}/edit")
def edit(section: Section) -> Response:
    draft, was = current_draft(), request.args.get("text")
    new = Entry(section, request.args.get("new", ""), _new_deck(draft) if section == "deck" else "")
    entry = new if was is None else draft.get((section, was))
    if entry is None:
        raise Refusal(DictionaryNotFound.NO_SUCH_ENTRY, text=(was or "")[:20])
    return _show_form(entry, was, draft, None)


def _new_deck(draft: Contents) -> str:
    """It starts with the dictionary's own tiles."""
    tile_set = {tile.text: int(tile.details) for tile in draft.entries["tile"].values()}
    rows = (f"tiles {copies} {run}" for copies, run in by_copies(tile_set).items() if run)
    return "\n".join(["name My deck | 我的字牌", *rows])


@blueprint.post(f"{_SECTION}/edit")
def save(section: Section) -> Response:
    typed = Entry(section, *(request.form.get(name, "") for name in Entry.__struct_fields__[1:]))
    was = request.args.get("text")
    try:
        saved = editor().save(typed, was)
    except Refusal as refusal:
        if was is None and isinstance(refusal, EditedMeanwhile):
            [(_, was)] = refusal.theirs  # Saving again now replaces the entry that they added.
        return _show_form(typed, was, current_draft(), refusal)
    flash(translate("“{text}” is saved in the draft.", text=saved.text))
    if section == "word" and not editor().has_natural_use(saved):
        flash(
            translate("Bots cannot use a word of only those classes. Try a common choice."), "fault"
        )
    if section == "pattern":
        return redirect(url_for(".edit", section=section, text=saved.text), 303)
    return redirect(url_for(".listing", section=section, q=saved.text), 303)


def _show_form(entry: Entry, was: str | None, draft: Contents, refusal: Refusal | None) -> Response:
    key = (entry.section, entry.text if was is None else was)
    stored = draft.get(key)
    trial = _try_pattern(stored, draft) if stored and entry.section == "pattern" else {}
    context = {"section": entry.section, "entry": entry, "was": was}
    return show(
        "entry", refusal, draft=draft, last_change=draft.last_changes.get(key), **context, **trial
    )


def _try_pattern(entry: Entry, draft: Contents) -> dict[str, Any]:
    try:
        compiled = services().library.compile_draft(draft)
    except DictionaryFileError as broken:
        return {"faults": [broken]}
    [pattern] = [one for one in compiled.dictionary.patterns if one.english == entry.text]
    return {
        "faults": on_thread(list, failed_examples(pattern, compiled)),
        "samples": on_thread(samples, compiled.dictionary, pattern, SAMPLES),
        "is_error": bool(pattern.errors),
    }


@blueprint.get("/d/<dictionary>/classes")
def classes() -> Response:
    return show("classes", text=(DICTIONARIES / "classes.txt").read_text(encoding="utf-8"))
