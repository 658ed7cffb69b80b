"""The pages. A room's page is a shell: its script draws the views."""

import io
import re
from functools import partial

import segno
from flask import (
    Blueprint,
    Response,
    abort,
    make_response,
    redirect,
    render_template,
    request,
    url_for,
)
from msgspec import to_builtins
from werkzeug.wrappers import Response as AnyResponse

from tiletell.games.clocks import PRESETS
from tiletell.games.word.actions import MAX_NOTE
from tiletell.judges.dictionary import DICTIONARY
from tiletell.refusals import Refusal
from tiletell.rooms.room import STANDARD_DICTIONARY
from tiletell.rooms.speech import MAX_CHAT, MAX_NAME
from tiletell.web.bodies import reply
from tiletell.web.errors import explain, status_of
from tiletell.web.languages import language
from tiletell.web.rule_book import rules_html
from tiletell.web.services import services

blueprint = Blueprint("pages", __name__)


@blueprint.app_context_processor
def limits() -> dict[str, int]:
    return {"max_name": MAX_NAME, "max_note": MAX_NOTE, "max_chat": MAX_CHAT}


@blueprint.get("/")
def home() -> str:
    """A class link names its dictionary."""
    library = services().library
    chosen = library.find(request.args.get("dictionary", STANDARD_DICTIONARY))
    address = partial(url_for, ".home", dictionary=request.args.get("dictionary"))
    return render_template(
        "home.html",
        dictionaries=library.dictionaries(),
        chosen=chosen.id,
        class_name=chosen.name if chosen.id != STANDARD_DICTIONARY else None,
        address=address,
    )


@blueprint.get("/rules")
def rules() -> str:
    return render_template("rules.html", rules=rules_html(language()))


@blueprint.get("/judge")
def judge() -> str:
    """Does it count? It offers the judges that answer without a key."""
    ai = services().judging.settings
    return render_template(
        "judge.html",
        dictionaries=services().library.dictionaries(),
        judges=[DICTIONARY, *(ai.judges if ai.public else ())],
    )


@blueprint.get("/join")
def join() -> AnyResponse:
    typed = request.args.get("code", "")
    try:
        code = services().rooms.find(typed).room.code
    except Refusal as refusal:
        page = render_template(
            "home.html",
            dictionaries=services().library.dictionaries(),
            typed_code=typed,
            code_error=explain(refusal),
        )
        return make_response(page, status_of(refusal))
    return redirect(url_for(".room", code=code, _anchor="join"))


@blueprint.get("/r/<code>")
def room(code: str) -> AnyResponse | str:
    live, library = services().rooms.find(code), services().library
    found = live.room
    if code != found.code:
        return redirect(url_for(".room", code=found.code))
    edition = live.edition
    catalogue = library.catalogue(edition)
    return render_template(
        f"{found.game}/room.html",
        code=found.code,
        edition=edition,
        ai_judge=services().judging.settings.in_rooms,
        dictionaries=library.dictionaries(),
        lan_origin=services().lan_origin,
        clock_presets=to_builtins(PRESETS),
        rules=rules_html(language()),
        tile_set=catalogue.tile_set,
        pinyin={tile: catalogue.readings.of(tile)[0] for tile in catalogue.tile_set},
    )


@blueprint.get("/r/<code>/qr.svg")
def qr_code(code: str) -> Response:
    """The page names its origin, which behind a tunnel only the browser knows."""
    origin = request.args.get("origin", "")
    if not re.fullmatch(r"https?://[\w.:\[\]-]{1,260}", origin, re.ASCII):
        abort(400)
    link = origin + url_for(".room", code=services().rooms.find(code).room.code)
    picture = io.BytesIO()
    segno.make_qr(link).save(picture, kind="svg", border=2, dark="#23201b", omitsize=True)
    return Response(picture.getvalue(), mimetype="image/svg+xml")


@blueprint.get("/healthz")
def health() -> Response:
    services().rooms.store.check()
    return reply({"status": "ok"})
