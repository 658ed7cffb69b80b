"""Solitaire's deals, shuffles and solver, on each layout.

python -m tests.benchmarks.solitaire [DEALS]
"""

import gc
import statistics
import sys
import time
from collections import Counter
from random import Random

from tests.games.solitaire.boards import clears, play_at_random
from tiletell.errors import Refusal
from tiletell.games.solitaire.dealing import deal, shuffle
from tiletell.games.solitaire.layout_files import NAMES, built_in_layout
from tiletell.games.solitaire.solver import solve
from tiletell.web.api.solitaire import SECONDS_A_BOARD


def timed(seconds, work, *args):
    began = time.perf_counter()
    try:
        return work(*args)
    except Refusal:
        return None
    finally:
        seconds.append(time.perf_counter() - began)


def spread(seconds):
    return f"median {statistics.median(seconds) * 1e3:.1f} ms, worst {max(seconds) * 1e3:.0f} ms"


def ask(board):
    deadline = time.monotonic() + SECONDS_A_BOARD
    finding = solve(board, lambda: time.monotonic() < deadline)
    assert finding.answer != "yes" or clears(board, finding.solution)
    return finding.answer


def measure(name, count):
    dealing, solving, shuffling, chance = [], [], [], Random(1)
    deals = [timed(dealing, deal, built_in_layout(name), number) for number in range(count)]
    proven = sum(clears(one.board, one.solution) for one in deals)
    print(f"{name}: {proven} of {count} deals proven; {spread(dealing)}")

    games = [play_at_random(one.board, chance) for one in deals[: count // 5]]
    answers = Counter(timed(solving, ask, chance.choice(game[:-1])) for game in games)
    print(f"  Can I still win, at a moment of random play: {dict(answers)}; {spread(solving)}")
    stuck = [game[-1] for game in games if game[-1].filled]
    shuffled = [timed(shuffling, shuffle, board, chance) for board in stuck]
    assert all(clears(one.board, one.solution) for one in shuffled if one)
    print(f"  {len(stuck)} of {len(games)} random games got stuck; a shuffle: {spread(shuffling)}")


if __name__ == "__main__":
    for layout in NAMES:
        gc.freeze()  # As the server does, once it has started.
        measure(layout, int(sys.argv[1]) if sys.argv[1:] else 1000)
