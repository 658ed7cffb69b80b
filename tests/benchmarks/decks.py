"""How each deck plays with four normal bots.

python -m tests.benchmarks.decks [ID ...] [--rounds N] [--sample FOLDER]
"""

import argparse
import statistics
from collections import Counter
from pathlib import Path
from random import Random

from tests.benchmarks.bots import EDITION, TimedBots, phrases_in, play


def report(deck, rounds):
    own = set(deck.tile_set) - set(EDITION.tile_set)
    discards = [sum(a["type"] == "discard" for a in record["actions"]) / 4 for record, _ in rounds]
    won = sum(outcome.winner is not None for _, outcome in rounds) / len(rounds)
    phrases = phrases_in(rounds)
    using_own = sum(not own.isdisjoint(phrase) for phrase in phrases) / len(phrases)
    print(
        f"{deck.id}: {sum(deck.tile_set.values())} tiles, {len(own)} characters of its own; "
        f"{won:.1%} won, median {statistics.median(discards)} discards a seat; "
        f"{using_own:.1%} of {len(phrases)} phrases use one of its own; "
        f"by length {dict(sorted(Counter(map(len, phrases)).items()))}; "
        f"never laid: {''.join(sorted(set(deck.tile_set) - set(''.join(phrases)))) or 'none'}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("decks", nargs="*", default=list(EDITION.decks.by_id)[1:])
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--sample", type=Path, help="write 200 laid phrases of each deck here")
    arguments = parser.parse_args()
    for name in arguments.decks:
        rounds = play(
            TimedBots("word"), ["normal"] * 4, arguments.rounds, arguments.seed, deck=name
        )
        report(EDITION.decks.by_id[name], rounds)
        if arguments.sample:
            phrases = phrases_in(rounds)
            sample = Random(arguments.seed).sample(phrases, min(200, len(phrases)))
            (arguments.sample / f"{name}.txt").write_text("\n".join(sample) + "\n", "utf-8")


if __name__ == "__main__":
    main()
