"""What a room needs from an edition of a dictionary."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from tiletell.games.protocol import AnyGame, Bots, RoundSetup
from tiletell.judges.pipeline import GrammarRule

STANDARD_DICTIONARY = "standard"
BUILT_IN_EDITION = 0


@dataclass(frozen=True)
class GamesAndBots:
    """Each mapping is by the game's name."""

    edition: int
    games: Mapping[str, AnyGame]
    tiles: Callable[[str, Any], Sequence[str]]
    """Of a game, with these options."""
    bots: Mapping[str, Bots]
    grammar: GrammarRule

    def round_setup(self, game: str, options: Any) -> RoundSetup[Any]:
        return RoundSetup(options, self.tiles(game, options), self.edition)


class EditionSource(Protocol):
    """The dictionaries that rooms can play with."""

    def live_edition(self, dictionary: str) -> int:
        """Raises a Refusal if there is no such dictionary."""

    def check_offered(self, dictionary: str) -> None:
        """Raises a Refusal unless a room may choose it."""

    def games_and_bots(self, edition: int) -> GamesAndBots:
        """While the result is held, the edition stays in memory and asking again is quick."""
