"""How bots play: pace, strength, speed and variety.

python -m tests.benchmarks.bots [--rounds N] [--sample FILE]
"""

import argparse
import statistics
import time
from collections import Counter
from dataclasses import replace
from itertools import islice
from pathlib import Path
from random import Random

from msgspec import convert

from tiletell.bots.simulation import simulate
from tiletell.games.records import play_record
from tiletell.games.word.options import Options
from tiletell.wiring import CompiledEdition

EDITION = CompiledEdition.built_in()
PARTS = EDITION.games_and_bots()
GAME = EDITION.games["word"]
OPTIONS = convert(GAME.practice_options, Options)


class TimedBots:
    def __init__(self, game):
        self.game = game
        self.seconds = []

    def play(self, *arguments):
        began = time.perf_counter()
        action = PARTS.bots[self.game].play(*arguments)
        self.seconds.append(time.perf_counter() - began)
        return action


def play(bots, levels, rounds, seed, **chosen):
    """Each round's record and outcome."""
    game, parts = PARTS.games[bots.game], replace(PARTS, bots={bots.game: bots})
    options = convert({**game.practice_options, **chosen}, game.options_type)
    records = islice(simulate(parts, bots.game, options, levels, seed), rounds)
    return [(one, play_record(game, convert(one, game.record_type)).outcome) for one in records]


def phrases_in(rounds):
    groups = (group for _, outcome in rounds for laid in outcome.groups for group in laid)
    return [group.meaning for group in groups if group.kind == "phrase"]


def report_pace(level, rounds):
    discards = [sum(a["type"] == "discard" for a in record["actions"]) / 4 for record, _ in rounds]
    won = sum(outcome.winner is not None for _, outcome in rounds) / len(rounds)
    phrases = phrases_in(rounds)
    lengths = Counter(map(len, phrases))
    print(
        f"Four {level} bots: {won:.1%} won, median {statistics.median(discards)} discards a seat; "
        f"{len(set(phrases))} different phrases in {len(phrases)}, "
        f"by length {dict(sorted(lengths.items()))}"
    )


def opening_wins(bots, hands, seed):
    wins = 0
    for number in range(hands):
        state, _ = GAME.deal(PARTS.round_setup("word", OPTIONS), 4, seed + number, None)
        [prompt] = GAME.prompts(state)
        action = bots.play("hard", OPTIONS, GAME.view(state, prompt.seat), prompt.types, 0)
        wins += type(action).__name__ == "Win"
    return wins / hands


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--sample", type=Path, help="write 200 laid phrases here, to be labelled")
    arguments = parser.parse_args()
    bots, laid = TimedBots("word"), []
    for level in ("easy", "normal", "hard"):
        rounds = play(bots, [level] * 4, arguments.rounds, arguments.seed)
        report_pace(level, rounds)
        laid += phrases_in(rounds)
    for better, worse in (("normal", "easy"), ("hard", "normal")):
        rounds = play(bots, [better, *[worse] * 3], arguments.rounds, arguments.seed + 1)
        share = sum(outcome.winner == 0 for _, outcome in rounds) / len(rounds)
        print(f"One {better} bot against three {worse}: {share:.1%} of rounds")
    percentiles = statistics.quantiles(bots.seconds, n=100)
    print(
        f"A decision ({len(bots.seconds)}): median {percentiles[49] * 1e3:.1f} ms, "
        f"99th percentile {percentiles[98] * 1e3:.1f} ms"
    )
    print(f"Opening hands that already win: {opening_wins(bots, 1000, arguments.seed):.1%}")
    print(f"Tiles never laid: {''.join(set(EDITION.tile_set) - set(''.join(laid))) or 'none'}")
    if arguments.sample:
        sample = Random(arguments.seed).sample(laid, 200)
        arguments.sample.write_text("\n".join(sample) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
