"""What the dictionary judge accepts, and how fast.

python -m tests.benchmarks.judge SENTENCES DIALOGUE [--part test|tune|all] [--sample FILE]

Each file has one sentence a line; anything after a tab is ignored. Half of the sentences, chosen by
a hash, are for tuning the dictionary, and the other half for reporting.
"""

import argparse
import hashlib
import statistics
import time
from collections import Counter
from pathlib import Path
from random import Random

from tiletell.language.lexicon.words import MAX_LENGTH
from tiletell.wiring import CompiledEdition

OWN_SENTENCES = Path(__file__).parent / "sentences"
DRAWS = 20_000
SHUFFLES = 5

EDITION = CompiledEdition.built_in()
JUDGE = EDITION.judge
TILES = Counter(EDITION.tile_set)


def rows(path):
    lines = path.read_text(encoding="utf-8-sig").splitlines()
    return [line.strip().split("\t") for line in lines if line[:1] not in ("", "#")]


def read(path, part):
    return [sentence for sentence, *_ in rows(path) if part in ("all", part_of(sentence))]


def tries(label):
    return [text for kind, text in rows(OWN_SENTENCES / "tries.tsv") if kind == label]


def part_of(sentence):
    return "test" if hashlib.sha256(sentence.encode()).digest()[0] % 2 else "tune"


def shuffled(sentences, chance):
    orders = ((one, "".join(chance.sample(one, len(one)))) for one in sentences if len(one) >= 5)
    return [order for sentence, order in orders if order != sentence]


def report(name, texts):
    accepted, seconds, errors = [], [], 0
    for text in texts:
        began = time.perf_counter()
        verdict = JUDGE.rule(text)
        seconds.append(time.perf_counter() - began)
        accepted += [text] * verdict.accepted
        errors += verdict.fix is not None
    print(
        f"{name}: {len(accepted) / len(texts):.2%} of {len(texts)} accepted, "
        f"{errors / len(texts):.2%} known errors, "
        f"median {statistics.median(seconds) * 1e3:.2f} ms"
    )
    return accepted


def report_errors():
    pairs = [(wrong, right) for wrong, right, _ in rows(OWN_SENTENCES / "errors.tsv")]
    pairs = [pair for pair in pairs if max(map(len, pair)) <= MAX_LENGTH]
    report("Beginners' errors", [wrong for wrong, _ in pairs])
    mended = sum(JUDGE.rule(wrong).fix == right for wrong, right in pairs)
    print(f"Those whose fix is the very correction: {mended / len(pairs):.2%}")
    report("Their corrections", [right for _, right in pairs])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sentences", type=Path)
    parser.add_argument("dialogue", type=Path)
    parser.add_argument("--part", choices=["test", "tune", "all"], default="test")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--sample", type=Path, help="write 200 accepted draws here, to be labelled")
    arguments = parser.parse_args()
    chance = Random(arguments.seed)
    report("Good tries from dealt hands", tries("good"))
    report("Bluffs", tries("bluff"))
    report_errors()
    spoken = [line for line in read(arguments.dialogue, arguments.part) if Counter(line) <= TILES]
    report("Dialogue that the tiles spell", spoken)
    report("The same, shuffled", shuffled(spoken * SHUFFLES, chance))
    written = read(arguments.sentences, arguments.part)
    report("Any written sentence", written)
    report("The same, shuffled", shuffled(written, chance))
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
