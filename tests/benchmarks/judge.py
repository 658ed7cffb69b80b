"""What the dictionary judge accepts, and how fast.

python -m tests.benchmarks.judge SENTENCES [--part test|tune|all] [--sample FILE]

SENTENCES has one sentence a line; anything after a tab is ignored. Half of the sentences, chosen by
a hash, are for tuning the dictionary, and the other half for reporting.
"""

import argparse
import hashlib
import statistics
import time
from collections import Counter
from pathlib import Path
from random import Random

from tiletell.wiring import CompiledEdition

OWN_SENTENCES = Path(__file__).parent / "sentences"
DRAWS = 20_000
SHUFFLES = 5

EDITION = CompiledEdition.built_in()
JUDGE = EDITION.judge
TILES = Counter(EDITION.tile_set)


def read(path, part):
    lines = path.read_text(encoding="utf-8-sig").splitlines()
    sentences = [line.split("\t")[0].strip() for line in lines if line[:1] not in ("", "#")]
    return [sentence for sentence in sentences if part in ("all", part_of(sentence))]


def part_of(sentence):
    return "test" if hashlib.sha256(sentence.encode()).digest()[0] % 2 else "tune"


def shuffled(sentences, chance):
    orders = ((one, "".join(chance.sample(one, len(one)))) for one in sentences if len(one) >= 5)
    return [order for sentence, order in orders if order != sentence]


def report(name, texts):
    accepted, seconds = [], []
    for text in texts:
        began = time.perf_counter()
        if JUDGE.rule(text).accepted:
            accepted.append(text)
        seconds.append(time.perf_counter() - began)
    print(
        f"{name}: {len(accepted) / len(texts):.2%} of {len(texts)} accepted, "
        f"median {statistics.median(seconds) * 1e3:.2f} ms"
    )
    return accepted


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sentences", type=Path)
    parser.add_argument("--part", choices=["test", "tune", "all"], default="test")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--sample", type=Path, help="write 200 accepted draws here, to be labelled")
    arguments = parser.parse_args()
    chance = Random(arguments.seed)
    real = read(arguments.sentences, arguments.part)
    spellable = [sentence for sentence in real if Counter(sentence) <= TILES]
    report("Real sentences that the tiles spell", spellable)
    report("The same, shuffled", shuffled(spellable * SHUFFLES, chance))
    report("Any real sentence", real)
    report("The same, shuffled", shuffled(real, chance))
    for name in ("plain", "fanciful"):
        report(f"Model-written, {name}", read(OWN_SENTENCES / f"{name}.txt", arguments.part))
    accepted, bag = [], list(TILES.elements())
    for size in (3, 5):
        draws = ["".join(chance.sample(bag, size)) for _ in range(DRAWS)]
        accepted += report(f"Random draws of {size} tiles", draws)
    if arguments.sample:
        arguments.sample.write_text(
            "\n".join(chance.sample(accepted, 200)) + "\n", encoding="utf-8"
        )


if __name__ == "__main__":
    main()
