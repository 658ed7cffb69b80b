"""Trying a draft's tile set: bots play it in the background, and the results are counted."""

import statistics
from collections import Counter
from dataclasses import dataclass, field

import gevent
from msgspec import convert

from tiletell.bots.simulation import simulate
from tiletell.curation.editions.entries import check_tile_set
from tiletell.curation.errors import EditConflict
from tiletell.errors import Refusal
from tiletell.games.protocol import Level
from tiletell.games.records import play_record
from tiletell.games.word.record import Record
from tiletell.games.word.tiles import Group
from tiletell.storage.threads import on_thread
from tiletell.wiring import CompiledEdition

ROUNDS = 60
MAX_WORDS = 2000
LEVELS: tuple[Level, ...] = ("normal",) * 4


@dataclass
class Trial:
    change: int
    """The number of the draft's last change when the trial began."""
    tile_set: dict[str, int]
    rounds: int
    words: list[str]
    """The curator's list or, without one, the draft's imported words."""
    won: int = 0
    discards: list[float] = field(default_factory=list)
    """For each round played, the discards that a seat made on average."""
    laid: Counter[str] = field(default_factory=Counter)
    discarded: Counter[str] = field(default_factory=Counter)
    phrases: list[str] = field(default_factory=list)
    running: bool = True

    @property
    def median_discards(self) -> float:
        return statistics.median(self.discards) if self.discards else 0

    @property
    def times_said(self) -> dict[str, int]:
        said = " ".join(self.phrases)
        return {word: said.count(word) for word in self.words}

    @property
    def unspelled(self) -> list[str]:
        tiles = Counter(self.tile_set)
        return [word for word in self.words if not Counter(word) <= tiles]

    def least_used_tiles(self, count: int) -> list[tuple[str, int, int]]:
        """The tiles that were least often laid, with the times laid and the times discarded."""
        tiles = sorted(self.tile_set, key=lambda tile: (self.laid[tile], -self.discarded[tile]))
        return [(tile, self.laid[tile], self.discarded[tile]) for tile in tiles[:count]]


class Trials:
    """Only one trial runs at a time, because it shares the CPU with live rooms."""

    def __init__(self, rounds: int = ROUNDS) -> None:
        self.latest: dict[str, Trial] = {}
        self._rounds = rounds

    def start(
        self, dictionary: str, change: int, compiled: CompiledEdition, words: list[str]
    ) -> None:
        if any(trial.running for trial in self.latest.values()):
            raise Refusal(EditConflict.TRIAL_RUNNING)
        check_tile_set(compiled.tile_set)
        words = words or list(
            filter(compiled.dictionary.is_imported, compiled.sources.listed_texts())
        )
        self.latest[dictionary] = Trial(change, compiled.tile_set, self._rounds, words[:MAX_WORDS])
        gevent.spawn(_play, self.latest[dictionary], compiled)


def _play(trial: Trial, compiled: CompiledEdition) -> None:
    game = compiled.games["word"]
    options = convert(game.practice_options, game.options_type)
    records = simulate(compiled.games_and_bots(), "word", options, LEVELS, seed=0)
    try:
        for _ in range(trial.rounds):
            record = convert(on_thread(records.__next__), Record)
            outcome = on_thread(play_record, game, record).outcome
            groups = [one for laid in outcome.groups for one in laid if isinstance(one, Group)]
            discarded = [action["tile"] for action in record.actions if action["type"] == "discard"]
            trial.won += outcome.winner is not None
            trial.discards.append(len(discarded) / len(LEVELS))
            trial.discarded.update(discarded)
            trial.laid.update("".join(group.tiles for group in groups))
            trial.phrases += [group.meaning for group in groups if group.kind == "phrase"]
    finally:
        trial.running = False
