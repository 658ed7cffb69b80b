"""How each deck plays with four normal bots or, with --party, with flair and last call.

python -m tests.benchmarks.decks [ID ...] [--rounds N] [--sample FOLDER] [--party LEVELS]
"""

import argparse
import re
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
    long = sum(len(phrase) >= 5 for phrase in phrases) / len(phrases)
    scoring = statistics.mean(points > 0 for _, outcome in rounds for points in outcome.points)
    print(
        f"{deck.id}: {sum(deck.tile_set.values())} tiles, {len(own)} characters of its own; "
        f"{won:.1%} won, median {statistics.median(discards)} discards a seat; "
        f"{using_own:.1%} of {len(phrases)} phrases use one of its own; "
        f"{long:.1%} have five tiles or more; {scoring:.1%} of seats score; "
        f"by length {dict(sorted(Counter(map(len, phrases)).items()))}; "
        f"never laid: {''.join(sorted(set(deck.tile_set) - set(''.join(phrases)))) or 'none'}"
    )
    if deck.hsk:
        print(f"{deck.id}: {within_level(phrases, deck.hsk):.1%} of phrases are within its level")


def within_level(phrases, level):
    """The share that can be cut into words of that HSK level and below."""
    levels = {f"hsk{lower}" for lower in range(1, level + 1)}
    words = [word.text for word in EDITION.dictionary.words.values() if word.classes & levels]
    made_of_them = re.compile(f"(?:{'|'.join(words)})+")
    return statistics.mean(bool(made_of_them.fullmatch(phrase)) for phrase in phrases)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("decks", nargs="*", default=list(EDITION.decks.by_id)[1:])
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--sample", type=Path, help="write 200 laid phrases of each deck here")
    parser.add_argument("--party", help="the four bots, such as normal,hard,normal,hard")
    arguments = parser.parse_args()
    levels = arguments.party.split(",") if arguments.party else ["normal"] * 4
    party = {"scoring": "flair", "ending": "last_call"} if arguments.party else {}
    for name in arguments.decks:
        rounds = play(
            TimedBots("word"), levels, arguments.rounds, arguments.seed, deck=name, **party
        )
        report(EDITION.decks.by_id[name], rounds)
        if arguments.sample:
            phrases = phrases_in(rounds)
            sample = Random(arguments.seed).sample(phrases, min(200, len(phrases)))
            (arguments.sample / f"{name}.txt").write_text("\n".join(sample) + "\n", "utf-8")


if __name__ == "__main__":
    main()
