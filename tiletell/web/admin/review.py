"""The review queue, and the phrases that were dismissed from it."""

from flask import Blueprint, flash, redirect, request, url_for
from werkzeug.wrappers import Response

from tiletell.curation.review import queue as review_queue
from tiletell.errors import Refusal
from tiletell.language.data_file import DictionaryFileError
from tiletell.web.admin.forms import current_draft, dictionary, editor, one_of, page_of, show
from tiletell.web.middleware.translation import translate
from tiletell.web.services import services

blueprint = Blueprint("review", __name__)


@blueprint.get("/d/<dictionary>/review")
def queue(refusal: Refusal | None = None) -> Response:
    draft = current_draft()
    try:
        view = services().review_queues.visit(dictionary().id)
    except DictionaryFileError as broken:
        return show("review", broken, page=None)
    response = show("review", refusal, draft=draft, page=page_of(view.items), queue=view)
    # Once there are items, a reload could move one under the curator's finger.
    if not (view.items or refusal) and (view.unread_rooms or view.unchecked_phrases):
        response.headers["Refresh"] = "2"
    return response


@blueprint.post("/d/<dictionary>/review")
def decide() -> Response:
    meaning, outcome = (
        request.form["meaning"],
        one_of(review_queue.Decision, request.form.get("outcome")),
    )
    try:
        review_queue.decide(editor(), meaning, outcome)
    except Refusal as refusal:
        return queue(refusal)
    if outcome == "accept":
        flash(translate("“{text}” will count once you publish the draft.", text=meaning))
    elif outcome == "block":
        flash(translate("Bots will not say “{text}” once you publish the draft.", text=meaning))
    to_undo = meaning if outcome == "dismiss" else None
    return redirect(url_for(".queue", page=request.args.get("page"), dismissed=to_undo), 303)


@blueprint.get("/d/<dictionary>/review/dismissed")
def dismissed() -> Response:
    return show("dismissed", page=page_of(services().library.store.reviews(dictionary().id)))


@blueprint.post("/d/<dictionary>/review/dismissed")
def bring_back() -> Response:
    meaning = request.form["meaning"]
    services().library.store.remove_review(dictionary().id, meaning)
    flash(translate("“{text}” is no longer dismissed.", text=meaning[:20]))
    return redirect(url_for(".queue"), 303)
