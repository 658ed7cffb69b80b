"""The `tiletell` command with High Tile registered: `python -m tests.toy_game serve`."""

from pathlib import Path

from flask import Blueprint

from tests.toy_game.game import TILES, HighTile, HighTileBots
from tiletell.cli import main
from tiletell.web import app
from tiletell.wiring import GAMES, GameEntry

GAMES["high"] = GameEntry(
    rules=lambda _: HighTile(), tiles=lambda _: TILES, bots=lambda _: HighTileBots()
)

# A real game's templates and scripts lie beside the other games'. These are served as if they did.
HERE = Path(__file__).parent
files = Blueprint(
    "high",
    __name__,
    template_folder=HERE / "templates",
    static_folder=HERE / "js",
    static_url_path="/static/js/games/high",
)
app.pages.blueprint.register_blueprint(files)

main()
