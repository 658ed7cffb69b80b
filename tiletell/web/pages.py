"""The pages. A room's page is a shell: its script draws the views."""

import io
import re

import segno
from flask import (
    Blueprint,
    Response,
    abort,
    redirect,
    render_template,
    request,
    url_for,
)
from markupsafe import Markup
from msgspec import to_builtins
from werkzeug.wrappers import Response as AnyResponse

from tiletell.catalogue import Catalogue
from tiletell.games.clocks import PRESETS
from tiletell.games.word.actions import MAX_NOTE
from tiletell.games.word.lesson import lesson
from tiletell.judges.dictionary import DICTIONARY
from tiletell.refusals import Refusal
from tiletell.rooms.causes import Missing
from tiletell.rooms.replays import frames_of
from tiletell.rooms.seating import BOT_NAMES
from tiletell.rooms.speech import MAX_CHAT, MAX_NAME
from tiletell.web.bodies import reply
from tiletell.web.class_link import dictionary_choice, follow_class_link
from tiletell.web.errors import explain, refuse
from tiletell.web.languages import han, language, translate
from tiletell.web.rule_book import contents, rules_html
from tiletell.web.services import services

TOY_TILES = "我家小猫也不想上班了"

blueprint = Blueprint("pages", __name__)


@blueprint.app_context_processor
def on_every_page() -> dict[str, object]:
    limits = {"max_name": MAX_NAME, "max_note": MAX_NOTE, "max_chat": MAX_CHAT}
    return {**limits, "lan_origin": services().lan_origin, "games": _games()}


@blueprint.get("/")
def home() -> str:
    follow_class_link()
    return render_template("home.html", **dictionary_choice())


@blueprint.get("/rules", defaults={"game": "word"})
@blueprint.get("/rules/<game>")
def rules(game: str) -> str:
    if game not in _games():
        abort(404)
    book = _rules(game)
    return render_template(
        [f"games/{game}/rules.html", "rules.html"],
        game=game,
        rules=book,
        contents=contents(book),
        toy=TOY_TILES,
        pinyin=Catalogue.built_in().pinyin(TOY_TILES),
    )


@blueprint.get("/learn")
def learn() -> str:
    """The guided hand, played through by the real rules for each way that the learner may vote."""
    catalogue = Catalogue.built_in()
    records = {"yes": lesson(vote=True), "no": lesson(vote=False)}
    game, names = catalogue.games[records["yes"].game], [translate("Player"), *BOT_NAMES]
    lessons = {
        vote: {"names": names, "record": record, "frames": frames_of(game, record, len(names))}
        for vote, record in records.items()
    }
    return render_template(
        "games/word/tutorial.html", lessons=to_builtins(lessons), **_tiles(catalogue)
    )


@blueprint.get("/daily")
def daily() -> str:
    return render_template("daily.html", **dictionary_choice(), **_tiles(Catalogue.built_in()))


@blueprint.get("/w/<key>")
def gallery(key: str) -> str:
    live = services().rooms.behind_gallery(key)
    catalogue = services().library.catalogue(live.edition)
    game = live.room.game
    return render_template(
        "room/gallery.html", game=game, key=key, edition=live.edition, **_tiles(catalogue)
    )


@blueprint.get("/w/<key>/<int:number>")
def replay(key: str, number: int) -> str:
    room = services().rooms.behind_gallery(key).room
    if not 1 <= number <= room.rounds_finished:
        raise Refusal(Missing.NO_SUCH_ROUND, number=number)
    return render_template("replay.html", key=key, number=number)


@blueprint.get("/replay")
def open_record() -> str:
    return render_template("replay.html")


@blueprint.get("/judge")
def judge() -> str:
    """Does it count? It offers the judges that answer without a key."""
    ai = services().judging.settings
    judges = [DICTIONARY, *(ai.judges if ai.public else ())]
    return render_template("judge.html", judges=judges, **dictionary_choice())


@blueprint.get("/join")
def join() -> AnyResponse:
    typed = request.args.get("code", "")
    try:
        code = services().rooms.find(typed).room.code
    except Refusal as refusal:
        page = render_template(
            "home.html", typed_code=typed, code_error=explain(refusal), **dictionary_choice()
        )
        return refuse(refusal, page)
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
        [f"games/{found.game}/room.html", "room/page.html"],
        game=found.game,
        code=found.code,
        edition=edition,
        ai_judge=services().judging.settings.in_rooms,
        clock_presets=to_builtins(PRESETS),
        bots_join_friends=catalogue.games[found.game].bots_join_friends,
        rules=_rules(found.game),
        **dictionary_choice(in_use=found.dictionary),
        **_tiles(catalogue),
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


def _games() -> list[str]:
    """Each has a `templates/games/NAME/about.html`."""
    return [*Catalogue.built_in().games, "solitaire"]


def _rules(game: str) -> Markup:
    return rules_html(game, language(), han())


def _tiles(catalogue: Catalogue) -> dict[str, object]:
    return {"tile_set": catalogue.tile_set, "pinyin": catalogue.pinyin(catalogue.tile_set)}
