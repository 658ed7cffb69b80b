"""The real game, but dealing the hands that a test asks for.

Run as a module, it serves that game: `python -m tests.rigging PORT`.
"""

import json
import sys
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from tiletell.catalogue import Catalogue
from tiletell.games.word.game import WordGame
from tiletell.settings import Settings
from tiletell.web.server import Server, running_app

CAT = "我家小猫也不想上班"
PLAIN = "你他好的是有吃很要"
THIRD = "她在去来大人天们吗"
FOURTH = "都还看爱这个一真会"
HANDS = (CAT, PLAIN, THIRD, FOURTH)
WALL = "了雨鱼饭水茶钱车书太就能吧啊下回喝买玩睡"


def stack_deck(data_dir, hands=HANDS, wall=WALL):
    """Every later round deals these. Seat 0 deals a room's first round."""
    (data_dir / "deck.json").write_text(json.dumps({"hands": hands, "wall": wall}))


class RiggedGame(WordGame):
    deck: Path

    def deal(self, options, seats, seed, previous):
        state, record = super().deal(options, seats, seed, previous)
        if not self.deck.exists():
            return state, record
        deck = json.loads(self.deck.read_text())
        dealer = record.dealer if previous else 0
        record = replace(record, hands=deck["hands"][:seats], wall=deck["wall"], dealer=dealer)
        return record.opening(), record


@dataclass(frozen=True)
class RiggedCatalogue(Catalogue):
    data_dir: Path

    @classmethod
    def reading(cls, data_dir):
        return cls(**vars(Catalogue.built_in()), data_dir=data_dir)

    def games(self):
        game = RiggedGame(self.tile_set, self.readings)
        game.deck = self.data_dir / "deck.json"
        return {**super().games(), game.name: game}


if __name__ == "__main__":
    settings = Settings.from_environment()
    with running_app(settings, RiggedCatalogue.reading(settings.data_dir)) as app:
        server = Server("127.0.0.1", int(sys.argv[-1]))
        server.application = app
        server.start()
        print(f"http://127.0.0.1:{server.server_port}", flush=True)
        server.serve_forever()
