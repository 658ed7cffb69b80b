"""The order of the tiles at a deal, with blanks and the players' own characters."""

from random import Random

from tiletell.games.protocol import RoundSetup
from tiletell.games.word.options import Options
from tiletell.games.word.tiles import DEALT
from tiletell.language.script.characters import BLANK

OWN_TILES_A_SEAT = 3
"""More would leave too few everyday tiles in a hand, so a large room's characters take turns."""
EARLY_DRAWS_A_SEAT = 2


def shuffle(setup: RoundSetup[Options], seats: int, rng: Random) -> tuple[str, str]:
    """All the tiles in order, and the own characters that are among the first of them."""
    tiles = [*setup.tiles, *BLANK * setup.options.blanks]
    tiles = rng.sample(tiles, len(tiles))
    own = rng.sample(setup.own_tiles, min(len(setup.own_tiles), OWN_TILES_A_SEAT * seats))
    early = range(seats * (DEALT + EARLY_DRAWS_A_SEAT))
    for place, character in zip(sorted(rng.sample(early, len(own))), own, strict=True):
        tiles.insert(place, character)
    return "".join(tiles), "".join(sorted(own))
