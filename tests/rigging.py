"""The real games, but dealing the hands that a test asks for.

Run as a module, it serves those games: `python -m tests.rigging PORT`.
"""

import json
import sys
from collections import Counter
from copy import copy
from pathlib import Path

from msgspec.structs import replace

from tiletell.games.classic.game import ClassicGame
from tiletell.games.classic.notation import read_tiles
from tiletell.games.classic_tiles import ALL_TILES
from tiletell.games.word.game import WordGame
from tiletell.settings import Settings
from tiletell.web.app import create_app
from tiletell.web.server import Server
from tiletell.web.start_up import start_services
from tiletell.wiring import CompiledEdition

CAT = "我家小猫也不想上班"
PLAIN = "你他好的是有吃很要"
THIRD = "她在去来大人天们吗"
FOURTH = "都还看爱这个一真会"
HANDS = (CAT, PLAIN, THIRD, FOURTH)
WALL = "了雨鱼饭水茶钱车书太就能吧啊下回喝买玩睡"


def stack_deck(data_dir, hands=HANDS, wall=WALL):
    """Every later round deals these. Seat 0 deals a room's first round."""
    (data_dir / "deck.json").write_text(json.dumps({"hands": hands, "wall": wall}))


def stack_wall(data_dir, hands, draws="", replacements=""):
    """A classic room's first deal, with seat 0 as East. The other tiles follow the `draws`."""
    *hands, draws, replacements = map(read_tiles, (*hands, draws, replacements))
    rest = Counter(ALL_TILES) - sum(map(Counter, (*hands, draws, replacements)), Counter())
    wall = (*draws, *rest.elements(), *reversed(replacements))
    (data_dir / "wall.json").write_text(json.dumps({"hands": hands, "wall": wall}))


class RiggedClassic(ClassicGame):
    def __init__(self, stacked):
        self.stacked = stacked

    def deal(self, setup, seats, seed, previous):
        state, record = super().deal(setup, seats, seed, previous)
        if previous or not self.stacked.exists():
            return state, record
        stacked = json.loads(self.stacked.read_text())
        hands, wall = tuple(map(tuple, stacked["hands"])), tuple(stacked["wall"])
        record = replace(record, hands=hands, wall=wall, dealer=0)
        return record.opening(), record


class RiggedGame(WordGame):
    deck: Path

    def deal(self, setup, seats, seed, previous):
        state, record = super().deal(setup, seats, seed, previous)
        if not self.deck.exists():
            return state, record
        deck = json.loads(self.deck.read_text())
        dealer = record.dealer if previous else 0
        record = replace(record, hands=deck["hands"][:seats], wall=deck["wall"], dealer=dealer)
        return record.opening(), record


def rigged_edition(data_dir):
    """It shares the built-in dictionary, which takes a second to read."""
    built_in = CompiledEdition.built_in().loaded()
    game = RiggedGame(built_in.readings, built_in.decks.check, built_in.word_bots.could_claim, {})
    game.deck = data_dir / "deck.json"
    compiled = copy(built_in)
    rigged = {"word": game, "classic": RiggedClassic(data_dir / "wall.json")}
    vars(compiled)["games"] = built_in.games | rigged
    return compiled


if __name__ == "__main__":
    settings = Settings.from_environment()
    server = Server("127.0.0.1", int(sys.argv[-1]))
    server.application = create_app(start_services(settings, rigged_edition(settings.data_dir)))
    server.start()
    print(f"http://127.0.0.1:{server.server_port}", flush=True)
    server.serve_forever()
