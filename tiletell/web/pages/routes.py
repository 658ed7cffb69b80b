"""The pages. A room's page is a shell: its script draws the views."""

from flask import Blueprint, Flask, Response, abort, redirect, render_template, request, url_for
from jinja2 import Template
from markupsafe import Markup
from msgspec import to_builtins
from werkzeug.wrappers import Response as AnyResponse

from tiletell.errors import NotFound, Refusal
from tiletell.games.clocks import PRESETS
from tiletell.games.registry import GAMES
from tiletell.games.word.actions import MAX_NOTE
from tiletell.games.word.options import MAX_BLANKS, MAX_ROUNDS, PARTY_CLAIM_SECONDS
from tiletell.games.word.tutorial import tutorial_record
from tiletell.judge_names import DICTIONARY
from tiletell.rooms.engine.chat import MAX_CHAT
from tiletell.rooms.engine.seating import BOT_NAMES, vacancies
from tiletell.rooms.engine.validation import MAX_NAME
from tiletell.rooms.history.replays import frames_of
from tiletell.rooms.runtime.credentials import lesson_code_in
from tiletell.web.api.replays import phrases_in
from tiletell.web.json_bodies import reply
from tiletell.web.middleware.errors import explain, refuse
from tiletell.web.middleware.translation import chinese_script, language, translate
from tiletell.web.pages.dictionary_choice import dictionary_choice, follow_class_link
from tiletell.web.pages.qr_codes import qr_code_of
from tiletell.web.pages.rule_book import contents, rules_html
from tiletell.web.pages.tile_context import tile_context
from tiletell.web.services import services
from tiletell.wiring import CompiledEdition

SAMPLE_TILES = "我家小猫也不想上班了"

blueprint = Blueprint("pages", __name__)


def install(app: Flask, lan_origin: str | None) -> None:
    app.register_blueprint(blueprint)
    app.jinja_env.globals.update(max_name=MAX_NAME, max_note=MAX_NOTE, max_chat=MAX_CHAT)
    app.jinja_env.globals.update(max_rounds=MAX_ROUNDS, max_blanks=MAX_BLANKS)
    app.jinja_env.globals.update(party_claim_seconds=PARTY_CLAIM_SECONDS)
    app.jinja_env.globals.update(lan_origin=lan_origin, games=_games())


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
        sample_tiles=SAMPLE_TILES,
        pinyin=CompiledEdition.built_in().pinyin(SAMPLE_TILES),
    )


@blueprint.get("/learn")
def learn() -> str:
    """The tutorial, played through by the real rules for each way that the learner may vote."""
    records = {"yes": tutorial_record(vote=True), "no": tutorial_record(vote=False)}
    compiled, names = CompiledEdition.built_in(), [translate("Player"), *BOT_NAMES]
    tutorials = {}
    for vote, record in records.items():
        frames = frames_of(compiled.word_game, record, len(names))
        tutorials[vote] = {
            "names": names,
            "record": record,
            "frames": frames,
            "phrase_pinyin": compiled.phrase_pinyin(phrases_in("word", frames)),
        }
    return render_template(
        "games/word/tutorial.html", tutorials=to_builtins(tutorials), **tile_context()
    )


@blueprint.get("/daily")
def daily() -> str:
    return render_template("daily.html", **dictionary_choice(), **tile_context())


@blueprint.get("/words")
def my_words() -> str:
    return render_template("my_words.html", **dictionary_choice())


@blueprint.get("/w/<key>")
def gallery(key: str) -> str:
    live = services().rooms.find_by_gallery_key(key)
    return render_template(
        "room/gallery.html",
        game=live.room.game,
        key=key,
        **tile_context(services().library.compiled(live.edition), live.edition),
    )


@blueprint.get("/w/<key>/<int:number>")
def replay(key: str, number: int) -> str:
    room = services().rooms.find_by_gallery_key(key).room
    if not 1 <= number <= room.rounds_finished:
        raise Refusal(NotFound.NO_SUCH_ROUND, number=number)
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
        if lesson_code_in(typed):
            return redirect(url_for(".lesson", code=services().lessons.find(typed).code))
        code = services().rooms.find(typed).room.code
    except Refusal as refusal:
        page = render_template(
            "home.html", typed_code=typed, code_error=explain(refusal), **dictionary_choice()
        )
        return refuse(refusal, page)
    return redirect(url_for(".room", code=code, _anchor="join"))


@blueprint.get("/r/<code>")
def room(code: str) -> AnyResponse | str:
    live = services().rooms.find(code)
    found = live.room
    if code != found.code:
        return redirect(url_for(".room", code=found.code))
    in_lesson = services().lessons.find(found.lesson.plan.lesson) if found.lesson else None
    return render_room(
        found.game,
        lesson=in_lesson,
        code=found.code,
        ai_judge=services().judging.settings.in_rooms,
        has_jury=live.game.has_jury and found.kind == "friends",
        is_full=vacancies(found, live.game) == 0,
        **dictionary_choice(in_use=found.dictionary),
        **tile_context(services().library.compiled(live.edition), live.edition, found.options),
    )


def render_room(game: str, **context: object) -> str:
    usual: list[str | Template] = [f"games/{game}/room.html", "room/page.html"]
    return render_template(
        "lessons/room.html" if context.get("lesson") else usual,
        game=game,
        clock_presets=to_builtins(PRESETS),
        rules=_rules(game),
        **context,
    )


@blueprint.get("/r/<code>/qr.svg")
def qr_code(code: str) -> Response:
    return qr_code_of(url_for(".room", code=services().rooms.find(code).room.code))


@blueprint.get("/l/<code>")
def lesson(code: str) -> AnyResponse | str:
    """Where a pupil joins, and is sent on to their table."""
    found = services().lessons.find(code)
    if code != found.code:
        return redirect(url_for(".lesson", code=found.code))
    return render_template("lessons/join.html", lesson=found)


@blueprint.get("/l/<code>/qr.svg")
def lesson_qr_code(code: str) -> Response:
    return qr_code_of(url_for(".lesson", code=services().lessons.find(code).code))


@blueprint.get("/healthz")
def health() -> Response:
    services().health.check()
    return reply({"status": "ok"})


def _games() -> list[str]:
    """Each has a `templates/games/NAME/about.html`."""
    return [*GAMES, "solitaire"]


def _rules(game: str) -> Markup:
    return rules_html(game, language(), chinese_script())
