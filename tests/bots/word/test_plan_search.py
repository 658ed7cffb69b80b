from itertools import combinations
from random import Random

import pytest

from tiletell.bots.word.plan_search import Candidate, PlanSearch, may_leave

SLOTS = 10


def random_candidates(rng):
    for _ in range(24):
        held = rng.sample(range(SLOTS), rng.choice([2, 2, 3, 3, 4]))
        is_short = len(held) == 2 or rng.random() < 0.5
        cost = rng.uniform(4, 60) if is_short else rng.uniform(0.5, 0.6)
        yield Candidate(cost, sum(1 << place for place in held), len(held) + is_short)


def costs_of_every_plan(candidates):
    for size in range(SLOTS // 3 + 1):
        for chosen in combinations(candidates, size):
            left = SLOTS - sum(one.slots for one in chosen)
            if may_leave(left) and not any(a.subset & b.subset for a, b in combinations(chosen, 2)):
                yield chosen, sum(one.cost for one in chosen) + PlanSearch([], left).best().cost


@pytest.mark.parametrize("seed", range(10))
def test_the_search_finds_the_cheapest_plan_whatever_it_was_asked_before(seed):
    candidates = sorted(random_candidates(Random(seed)))
    costs, search = dict(costs_of_every_plan(candidates)), PlanSearch(candidates, SLOTS)
    for first in reversed(candidates):
        cheapest = min(cost for chosen, cost in costs.items() if first in chosen)
        assert search.best_with(first).cost == pytest.approx(cheapest)
    assert search.best().cost == pytest.approx(min(costs.values()))
