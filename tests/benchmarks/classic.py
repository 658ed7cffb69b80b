"""How the classic bots play: deals won, each level against the one below, and speed.

python -m tests.benchmarks.classic [DEALS] [SEED]
"""

import statistics
import sys

from tests.benchmarks.bots import TimedBots, play


def winners(bots, levels, deals, seed):
    found = [outcome.winner for _, outcome in play(bots, levels, deals, seed)]
    return [winner for winner in found if winner is not None]


def main(deals=1000, seed=1):
    bots = TimedBots("classic")
    for level in ("easy", "normal", "hard"):
        print(f"Four {level} bots: {len(winners(bots, [level] * 4, deals, seed)) / deals:.1%} won")
    for better, worse in (("normal", "easy"), ("hard", "normal")):
        won = winners(bots, [better, *[worse] * 3], deals, seed + 1)
        print(f"One {better} against three {worse}: {won.count(0) / len(won):.1%} of won deals")
    slow = statistics.quantiles(bots.seconds, n=100)[98]
    print(
        f"A decision: 99th percentile {slow * 1e3:.1f} ms, worst {max(bots.seconds) * 1e3:.0f} ms"
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
