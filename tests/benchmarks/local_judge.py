"""What the local judge accepts, how fast, and in how much memory.

python -m tests.benchmarks.local_judge SENTENCES [--count N] [--fit]

It reports on the half of SENTENCES that nothing is tuned on. `--fit` instead prints the weights
that suit the other half.
"""

import argparse
import resource
import statistics
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from random import Random

import httpx
import numpy as np
import psutil

from tests.benchmarks.imports import milliseconds
from tests.benchmarks.judge import JUDGE, OWN_SENTENCES, TILES, part_of, read, shuffled, tries
from tests.clients import API, start
from tests.servers import PLAIN, ServerProcess
from tiletell import api
from tiletell.judges.local.judge import Features, LocalModel

EXAMPLES = ("我上班", "我家有小雨", "他家瓜飞了", "我家小猫也不想上班了")


def samples(path, part, count, chance):
    """By name: the texts, and whether they should make sense."""
    real, bag = read(path, part), list(TILES.elements())

    def some(texts, share=1):
        return chance.sample(texts, min(len(texts), int(count * share)))

    def word_shuffles():
        for text in some(real):
            words = JUDGE.rule(text).words
            if len(words) > 2 and (order := "".join(chance.sample(words, len(words)))) != text:
                yield order

    def draws(sizes, share):
        return ["".join(chance.sample(bag, chance.choice(sizes))) for _ in range(count * share)]

    def tried(label):
        return some([text for text in tries(label) if part_of(text) == part])

    return {
        "Good tries from dealt hands": (tried("good"), True),
        "Bluffs": (tried("bluff"), False),
        "Real sentences": (some(real), True),
        "Model-written, fanciful": (some(read(OWN_SENTENCES / "fanciful.txt", part)), True),
        "Shuffled characters": (some(shuffled(real, chance)), False),
        "Shuffled words": (some(list(word_shuffles()), 0.3), False),
        "Random draws of 3 to 10 tiles": (draws(range(3, 11), 1), False),
        "Random draws of 3 tiles": (draws([3], 1), False),
    }


def report(sets):
    seconds = []
    for name, (texts, _) in sets.items():
        grades = Counter()
        for text in texts:
            began = time.perf_counter()
            verdict = api.judge(text, judge="local")
            seconds.append((len(text), time.perf_counter() - began))
            grades["accepted" if verdict.accepted else verdict.grade] += 1
        shares = (
            f"{grades[one] / len(texts):.1%} {one}" for one in ("accepted", "unsure", "rejected")
        )
        print(f"{name} ({len(texts)}): {', '.join(shares)}", flush=True)
    longest = [taken for length, taken in seconds if length == 10]
    print(f"Ten characters: median {statistics.median(longest):.2f} s, worst {max(longest):.2f} s")
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000:.0f} MB")


def report_server(texts):
    """One table's moves, with the judge idle and then asked without a break."""
    variables = {
        "TILETELL_AI_JUDGE": "local",
        "TILETELL_AI_PUBLIC": "1",
        "TILETELL_RATE_LIMITS": "off",
    }
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(Path(folder), PLAIN, variables=variables) as server,
        httpx.Client(base_url=server.url, timeout=60) as http,
        ThreadPoolExecutor(1) as pool,
    ):
        east, _ = start(http, clocks="off")

        def moves():
            taken = []
            for command in ("pause", "resume") * 100:
                taken.append(milliseconds(partial(east.request, command)))
                time.sleep(0.05)
            return f"median {statistics.median(taken):.0f} ms, worst {max(taken):.0f} ms"

        print(f"A move with the judge idle: {moves()}")
        bodies = ({"tiles": text, "judge": "local"} for text in texts)
        asked = [pool.submit(http.post, f"{API}/judge", json=body) for body in bodies]
        print(f"A move with the judge busy: {moves()}")
        pool.shutdown(cancel_futures=True)
        assert asked[0].result().is_success
        assert asked[-1].cancelled(), "the judge ran out of questions"
        resident = psutil.Process(server.process.pid).memory_info().rss
        print(f"The server's resident memory: {resident / 1e6:.0f} MB")


def fit(sets):
    """Logistic regression, by Newton's method."""
    model, rows, labels = LocalModel(None), [], []
    model.prepare()
    for name, (texts, makes_sense) in sets.items():
        for verdict in map(JUDGE.rule, texts):
            # A draw that the grammar reads is more often sense than not.
            if verdict.is_void or verdict.fix or ("draws" in name and verdict.accepted):
                continue
            if features := model.features(verdict.words, verdict.accepted):
                rows.append(features)
                labels.append(makes_sense)
    features, weights = np.array(rows, float), np.zeros(len(Features._fields))
    for _ in range(30):
        chances = 1 / (1 + np.exp(-features @ weights))
        curvature = (features.T * chances * (1 - chances)) @ features
        weights += np.linalg.solve(curvature, features.T @ (np.array(labels) - chances))
    print(Features(*weights.round(2).tolist()))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sentences", type=Path)
    parser.add_argument("--count", type=int, default=1000)
    parser.add_argument("--fit", action="store_true")
    arguments = parser.parse_args()
    part = "tune" if arguments.fit else "test"
    sets = samples(arguments.sentences, part, arguments.count, Random(1))
    if arguments.fit:
        fit(sets)
    else:
        print(", ".join(f"{text} {api.judge(text, judge='local').grade}" for text in EXAMPLES))
        report(sets)
        report_server(sets["Real sentences"][0])


if __name__ == "__main__":
    main()
