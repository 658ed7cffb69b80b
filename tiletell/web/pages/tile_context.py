"""What a page with word tiles carries: each deck's tiles, and the pinyin over them."""

from itertools import chain

from tiletell.games.word.options import Options
from tiletell.games.word.targets import with_target_tiles
from tiletell.rooms.engine.editions import BUILT_IN_EDITION
from tiletell.wiring import CompiledEdition


def tile_context(
    compiled: CompiledEdition | None = None, edition: int = BUILT_IN_EDITION, options: object = None
) -> dict[str, object]:
    """`deck_pinyin` has the tiles that a deck's own words read in another way: 觉 in 睡觉."""
    compiled = compiled or CompiledEdition.built_in()
    targets = options.targets if isinstance(options, Options) else ()
    decks = compiled.decks.by_id.values()
    tile_sets = {deck.id: with_target_tiles(deck.tile_set, targets) for deck in decks}
    pinyin = compiled.pinyin(chain(*tile_sets.values()), targets)
    in_targets = compiled.pinyin((), targets)
    deck_pinyin = {
        deck: {tile: said for tile, said in (own | in_targets).items() if pinyin.get(tile) != said}
        for deck, own in compiled.pinyin_in_deck_words.items()
    }

    return {
        "edition": edition,
        "tile_sets": tile_sets,
        "pinyin": pinyin,
        "deck_pinyin": deck_pinyin,
    }
