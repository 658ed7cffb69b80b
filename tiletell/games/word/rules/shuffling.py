"""The order of the tiles at a deal, with blanks, own characters and target words."""

from collections.abc import Sequence
from random import Random

from tiletell.errors import Refusal
from tiletell.games.protocol import RoundSetup
from tiletell.games.word.options import Options
from tiletell.games.word.reasons import Reason
from tiletell.games.word.rules.meanings import ReadingLookup
from tiletell.games.word.targets import deal_targets
from tiletell.games.word.tiles import DEALT
from tiletell.language.script.blank import BLANK

OWN_TILES_EACH = 3
EARLY_DRAWS_A_SEAT = 2


def read_own_tiles(typed: str, people: int, readings: ReadingLookup) -> str:
    """Any character that a blank may mean can be added."""
    characters, limit = readings.clean(typed), OWN_TILES_EACH * people
    if len(characters) > limit or not all(readings.may_mean(BLANK, one) for one in characters):
        raise Refusal(Reason.BAD_OWN_TILES, limit=limit)
    return characters


def check_targets(targets: Sequence[str], readings: ReadingLookup) -> None:
    for word in targets:
        if readings.clean(word) != word or not all(readings.may_mean(BLANK, one) for one in word):
            raise Refusal(Reason.BAD_TARGET, text=word)


def shuffle(setup: RoundSetup[Options], seats: int, rng: Random) -> tuple[str, str]:
    """All the tiles in order, and the own characters that are among the first of them."""
    tiles = [*setup.tiles, *BLANK * setup.options.blanks]
    tiles = rng.sample(tiles, len(tiles))
    # Every juror's characters at once would leave too few everyday tiles in a hand.
    own = rng.sample(setup.own_tiles, min(len(setup.own_tiles), OWN_TILES_EACH * seats))
    early = range(seats * (DEALT + EARLY_DRAWS_A_SEAT))
    for place, character in zip(sorted(rng.sample(early, len(own))), own, strict=True):
        tiles.insert(place, character)
    order = "".join(tiles)
    if targets := setup.options.targets:
        order = deal_targets(order, targets, setup.words_to_deal, seats, rng)
    return order, "".join(sorted(own))
