"""How many of a lesson's 25 words bots lay at 8 tables in 3 rounds.

python -m tests.benchmarks.target_words [--words FILE] [--lists N] [--sample FILE]
"""

import argparse
import statistics
import tempfile
from pathlib import Path
from random import Random

from tests.benchmarks.bots import EDITION
from tiletell.curation.editions.library import Library
from tiletell.games.word.targets import targets_in
from tiletell.lessons.lesson import Rules
from tiletell.lessons.trial import play_trial
from tiletell.lessons.word_list import prepare_words
from tiletell.storage.curation import CurationStore
from tiletell.storage.database import open_database
from tiletell.storage.store import Store

WORDS = 25


def measure(library, words, seed):
    prepared = prepare_words(library, "standard", "\n".join(words))
    targets = tuple(word.text for word in prepared.words)
    compiled = prepared.compiled
    rounds = list(play_trial(compiled, Rules().options(targets), prepared.dealt, seed))
    phrases = [phrase for _, laid in rounds for phrase in laid]
    laid = targets_in(phrases, targets)
    pace = statistics.median(
        sum(action["type"] == "discard" for action in record.actions) / 4 for record, _ in rounds
    )
    missed = [word for word in words if word not in laid]
    unspoken = [word.text for word in prepared.words if not word.bots_can_say]
    print(
        f"{len(laid)} of {len(words)} laid; {sum(compiled.tile_set.values())} tiles; "
        f"median {pace} discards a seat; never laid: {' '.join(missed)}; "
        f"no phrase for: {' '.join(unspoken)}"
    )
    return len(laid) / len(words), [one for one in phrases if targets_in([one], targets)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--words", type=Path, help="words to draw from; else HSK 1 to 4")
    parser.add_argument("--lists", type=int, default=10)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--sample", type=Path, help="write 200 phrases with a target word here")
    arguments = parser.parse_args()
    levels = {"hsk1", "hsk2", "hsk3", "hsk4"}
    pool = [word.text for word in EDITION.dictionary.words.values() if word.classes & levels]
    if arguments.words:
        pool = list(dict.fromkeys(arguments.words.read_text("utf-8").split()))
    rng = Random(arguments.seed)
    with tempfile.TemporaryDirectory() as folder:
        store = Store(open_database(f"sqlite:///{folder}/tiletell.db"))
        library = Library(CurationStore(store), EDITION.loaded())
        lists = [rng.sample(pool, WORDS) for _ in range(arguments.lists)]
        results = [measure(library, words, rng.getrandbits(32)) for words in lists]
        store.close()
    shares = [share for share, _ in results]
    print(f"Laid: mean {statistics.mean(shares):.1%}, least {min(shares):.0%}")
    if arguments.sample:
        phrases = [phrase for _, said in results for phrase in said]
        sample = rng.sample(phrases, min(200, len(phrases)))
        arguments.sample.write_text("\n".join(sample) + "\n", "utf-8")


if __name__ == "__main__":
    main()
