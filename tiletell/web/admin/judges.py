"""The judges' agreement with players' votes, their daily usage, and API keys."""

from flask import Blueprint, abort, redirect, request, url_for
from werkzeug.wrappers import Response

from tiletell.curation.review import agreement
from tiletell.curation.review.ballots import LABELLED_HEADINGS, as_labelled
from tiletell.errors import Refusal
from tiletell.judge_names import AI_JUDGES, DICTIONARY
from tiletell.storage.curation import RulingFilter
from tiletell.web.admin.authentication import curator_name
from tiletell.web.admin.forms import download_table, flashing_refusals, show
from tiletell.web.services import services

BALLOTS_EXPORTED = 10_000

blueprint = Blueprint("judges", __name__)


@blueprint.get("/judges")
def overview(refusal: Refusal | None = None, new_key: str | None = None) -> Response:
    library, service = services().library, services().judging
    set_up = service.settings.judges
    return show(
        "judges",
        refusal,
        ai=service.settings,
        judges=(DICTIONARY, *AI_JUDGES),
        agreements={
            one: agreement.agreement(library, service, one) for one in (DICTIONARY, *set_up)
        },
        models={one: service.models.name_of(one) for one in set_up},
        spent={one: service.quota.spent_today(one) for one in set_up},
        compared=agreement.BALLOTS_COMPARED,
        at_once=agreement.ASKED_AT_ONCE,
        keys=services().keys.store.keys(),
        new_key=new_key,
    )


@blueprint.get("/judges/ballots.csv")
def export_ballots() -> Response:
    store = services().library.store
    batches = store.ruling_batches(RulingFilter(voted_only=True), BALLOTS_EXPORTED)
    return download_table(LABELLED_HEADINGS, map(as_labelled, batches), "tiletell-ballots", "csv")


@blueprint.post("/judges/ask")
def ask() -> Response:
    service, judge = services().judging, request.form["judge"]
    if judge not in service.settings.judges:
        abort(400)
    with flashing_refusals():
        agreement.judge_more_ballots(services().library, service, judge, curator_name())
    return redirect(url_for(".overview"), 303)


@blueprint.post("/judges")
def issue_key() -> Response:
    try:
        key = services().keys.issue(request.form["name"], curator_name())
    except Refusal as refusal:
        return overview(refusal)
    return overview(new_key=key)


@blueprint.post("/judges/revoke")
def revoke_key() -> Response:
    services().keys.store.remove_key(request.form["name"])
    return redirect(url_for(".overview"), 303)
