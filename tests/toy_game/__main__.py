"""The `tiletell` command with High Tile registered: `python -m tests.toy_game serve`."""

from pathlib import Path

from flask import Blueprint

from tests.toy_game.game import TILES, HighTile, HighTileBots
from tiletell.cli import main
from tiletell.games.registry import GAMES, GameEntry
from tiletell.web.pages import routes, rule_book

GAMES["high"] = GameEntry(
    rules=lambda _: HighTile(), tiles=lambda *_: TILES, bots=lambda _: HighTileBots()
)

# A real game's templates, scripts and rules lie beside the other games'. These are read from here.
HERE = Path(__file__).parent
files = Blueprint(
    "high",
    __name__,
    template_folder=HERE / "templates",
    static_folder=HERE / "js",
    static_url_path="/static/js/games/high",
)
routes.blueprint.register_blueprint(files)
rule_book.RULES = HERE / "rules"

main()
