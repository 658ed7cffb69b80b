"""A hint, a verdict and a move while the server works through many reviews.

python -m tests.benchmarks.bulk
"""

import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice
from pathlib import Path

import httpx
from msgspec import json

from tests.clients import API, create, ok, start
from tests.servers import PLAIN, ServerProcess
from tiletell.bots.simulation import simulate
from tiletell.games.word.options import Options
from tiletell.rooms.history.replays import MAX_ACTIONS
from tiletell.wiring import CompiledEdition

PHRASES = ("我家小猫也不想上班了", "他们今天没吃饭", "你很好", "妈妈不想去学校", "瓜了他飞")


def ordinary_records(count):
    parts, options = CompiledEdition.built_in().games_and_bots(), Options(judge="dictionary")
    return list(islice(simulate(parts, "word", options, ["easy"] * 4, seed=1), count))


def longest_record():
    """Two seats discard what they draw, from a wall that is long enough."""
    [usual] = ordinary_records(1)
    wall = "".join(islice(cycle(usual["wall"]), MAX_ACTIONS))
    actions = []
    for turn, tile in enumerate(wall[: MAX_ACTIONS // 2]):
        actions.append({"seat": turn % 2, "type": "discard", "tile": tile})
        actions.append({"seat": 1 - turn % 2, "type": "pass"})
    changed = {"dealer": 0, "hands": usual["hands"][:2], "wall": wall, "actions": actions}
    return usual | changed


def practice_turn(http):
    """A seat whose turn it is."""
    while True:
        player = create(http, bots=["easy"])
        if player.act("ready")["prompt"]:
            return player


def milliseconds(request, *args, **kwargs):
    began = time.perf_counter()
    ok(request(*args, **kwargs))
    return (time.perf_counter() - began) * 1000


def measure(name, url, records):
    def review(number):
        # Each is another client, so that as many run at once as can.
        headers = {"X-Forwarded-For": f"203.0.113.{number}"}
        body = json.encode(records[number])
        reply = http.post(f"{API}/replays?review=0", content=body, headers=headers)
        assert reply.is_success, reply.text

    delays = {"hint": [], "verdict": [], "move": []}
    with httpx.Client(base_url=url, timeout=600) as http, ThreadPoolExecutor(40) as pool:
        learners, friends = [practice_turn(http) for _ in range(10)], start(http, clocks="off")
        began, reviews = time.perf_counter(), [pool.submit(review, n) for n in range(len(records))]
        for learner, phrase in zip(cycle(learners), cycle(PHRASES)):
            delays["hint"].append(milliseconds(learner.get, "/hint"))
            delays["verdict"].append(
                milliseconds(http.post, f"{API}/judge", json={"tiles": phrase})
            )
            mover, view = next((one, view) for one in friends if (view := one.view)["prompt"])
            answer = {"prompt": view["prompt"]["id"], "tile": view["hand"][:1]}
            delays["move"].append(milliseconds(mover.attempt, view["prompt"]["types"][0], **answer))
            if all(one.done() for one in reviews) and len(delays["hint"]) >= len(learners):
                break
        seconds = time.perf_counter() - began
    for one in reviews:
        one.result()
    print(f"{name}, done in {seconds:.1f} s; {len(delays['hint'])} of each:")
    for kind, times in delays.items():
        print(f"  A {kind}: median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms")


if __name__ == "__main__":
    loads = {
        "No reviews": [],
        "40 ordinary reviews": ordinary_records(40),
        f"10 reviews of {MAX_ACTIONS:,} actions": [longest_record()] * 10,
    }
    variables = {"TILETELL_PROXIES": "1"}
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(Path(folder), PLAIN, variables=variables) as server,
    ):
        for name, records in loads.items():
            measure(name, server.url, records)
