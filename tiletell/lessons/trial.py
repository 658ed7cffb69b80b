"""A lesson played by bots alone, to see which of its words get laid."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from msgspec import convert
from msgspec.structs import replace

from tiletell.bots.simulation import simulate
from tiletell.games.records import play_record
from tiletell.games.word.options import Options
from tiletell.games.word.record import Record
from tiletell.games.word.targets import targets_in
from tiletell.games.word.tiles import Group
from tiletell.lessons.lesson import SEATS, words_for_table
from tiletell.wiring import CompiledEdition

TABLES = 8
ROUNDS = 3


def play_trial(
    compiled: CompiledEdition, options: Options, order: tuple[str, ...], seed: int = 0
) -> Iterator[tuple[Record, list[str]]]:
    """Each round's record and its laid phrases. Normal bots stand in for the pupils."""
    options, parts = replace(options, judge="dictionary"), compiled.games_and_bots()
    for number in range(1, TABLES + 1):
        words = words_for_table(order, number, ROUNDS)
        records = simulate(parts, "word", options, ["normal"] * SEATS, seed + number, words)
        for written in islice(records, ROUNDS):
            record = convert(written, Record)
            laid = play_record(compiled.word_game, record).outcome.groups
            groups = (group for seat in laid for group in seat if isinstance(group, Group))
            yield record, [group.meaning for group in groups if group.kind == "phrase"]


def count_laid(
    compiled: CompiledEdition, options: Options, order: tuple[str, ...]
) -> dict[str, int]:
    """How many phrases of a trial had each word. It takes some seconds of CPU time."""
    phrases = (one for _, laid in play_trial(compiled, options, order) for one in laid)
    counts = Counter(word for phrase in phrases for word in targets_in([phrase], options.targets))
    return {word: counts[word] for word in options.targets}
