"""The games that are played in rooms. `docs/architecture.md` says how to add one."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from tiletell.bots.classic.player import ClassicBots
from tiletell.bots.word.review import ReviewMark
from tiletell.games.classic.game import ClassicGame
from tiletell.games.classic_tiles import ALL_TILES
from tiletell.games.protocol import AnyGame, Bots
from tiletell.games.word.targets import with_target_tiles
from tiletell.games.word.view import phrases_on

if TYPE_CHECKING:
    from tiletell.wiring import CompiledEdition


@dataclass(frozen=True)
class GameEntry:
    """How to make each part of a game from an edition of the dictionary."""

    rules: Callable[["CompiledEdition"], AnyGame]
    tiles: Callable[["CompiledEdition", Any], Iterable[str]]
    """For a round with these options."""
    bots: Callable[["CompiledEdition"], Bots]
    review: Callable[["CompiledEdition", Any, int], Sequence[ReviewMark]] = lambda *_: ()
    """What a replay marks for one seat of a record."""
    phrases: Callable[[Any], Iterable[str]] = lambda _: ()
    """The phrases that a view's table shows, which need their pinyin."""


GAMES = {
    "word": GameEntry(
        rules=lambda edition: edition.word_game,
        tiles=lambda edition, options: Counter(
            with_target_tiles(edition.decks.get(options.deck).tile_set, options.targets)
        ).elements(),
        bots=lambda edition: edition.word_bots,
        review=lambda edition, record, seat: edition.reviewer(record.options).review(record, seat),
        phrases=phrases_on,
    ),
    "classic": GameEntry(
        rules=lambda _: ClassicGame(), tiles=lambda *_: ALL_TILES, bots=lambda _: ClassicBots()
    ),
}
