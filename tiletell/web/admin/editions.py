"""A dictionary's editions: listing, comparing, exporting and restoring them."""

from flask import Blueprint, flash, redirect, request, url_for
from werkzeug.wrappers import Response

from tiletell.curation.editions.exports import export as write_export
from tiletell.curation.spreadsheets import Format
from tiletell.errors import Refusal
from tiletell.storage.threads import on_thread
from tiletell.web.admin.authentication import curator_name
from tiletell.web.admin.forms import current_draft, dictionary, download, one_of, page_of, show
from tiletell.web.middleware.translation import translate
from tiletell.web.services import services

_EDITION = "/d/<dictionary>/editions/<int:number>"

blueprint = Blueprint("editions", __name__)


@blueprint.get("/d/<dictionary>/editions")
def listing() -> Response:
    editions = services().library.editions(dictionary().id)
    return show("editions", editions=editions, page=page_of(current_draft().history[::-1]))


@blueprint.get(_EDITION)
def compare(number: int, refusal: Refusal | None = None) -> Response:
    """By default with the live edition, to preview Restore; the live one with its predecessor."""
    library = services().library
    editions, edition = library.editions(dictionary().id), library.edition(dictionary().id, number)
    other = next((one for one in editions if one != edition), edition)
    if (asked := request.args.get("with", type=int)) is not None:
        other = library.edition(dictionary().id, asked)
    differences = on_thread(library.contents(edition).differences_from, library.contents(other))
    page = page_of(list(differences.items()))
    return show("edition", refusal, editions=editions, edition=edition, other=other, page=page)


@blueprint.post(f"{_EDITION}/restore")
def restore(number: int) -> Response:
    seen_live = request.form.get("live", type=int)
    try:
        live = services().library.restore(dictionary().id, number, curator_name(), seen_live)
    except Refusal as refusal:
        return compare(number, refusal)
    flash(translate("Edition {number} is live. New rounds use it.", number=live))
    return redirect(url_for(".listing"), 303)


@blueprint.get(f"{_EDITION}.<kind>")
def export(number: int, kind: str) -> Response:
    library, chosen = services().library, one_of(Format, kind)
    contents = library.contents(library.edition(dictionary().id, number))
    name = f"tiletell-{dictionary().id}-{number}"
    return download(on_thread(write_export, contents, chosen), name, chosen)
