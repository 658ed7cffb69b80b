"""Forty pupils at one address join a lesson and play, under the default rate limits.

python -m tests.benchmarks.lesson [--pupils N] [--seconds N] [--think SECONDS] [--postgresql]
"""

import argparse
import asyncio
import json
import re
import statistics
import tempfile
import time
from collections import Counter
from contextlib import ExitStack, suppress
from pathlib import Path
from random import Random
from urllib.parse import urljoin

import httpx

from tests.clients import API
from tests.lessons.classroom import Teacher
from tests.lessons.test_word_list import WEEK
from tests.postgres import Postgres
from tests.servers import PLAIN, ServerProcess
from tests.web.curators import Browser

statuses = Counter()


async def count_status(response):
    statuses[response.status_code] += 1


async def load(http, path, cached):
    """A page with its stylesheets and every module that it imports, as a first visit does."""
    cached.add(path)
    text = (await http.get(path)).text
    linked = re.findall(r'(?:(?:href|src)="(?=/static/)|from "(?=\.))([^"]+\.(?:js|css))"', text)
    for address in (urljoin(path, one) for one in linked):
        if address not in cached:
            await load(http, address, cached)


class SimulatedPupil:
    def __init__(self, url, code, number):
        hooks, page = {"response": [count_status]}, {"X-Tiletell-Page": "1"}
        self.http = httpx.AsyncClient(base_url=url, headers=page, timeout=60, event_hooks=hooks)
        self.code, self.number, self.rng = code, number, Random(number)
        self.cached, self.moves, self.view = set(), [], None

    async def join(self):
        await load(self.http, f"/l/{self.code}", self.cached)
        await self.http.post(f"{API}/lessons/{self.code}/pupils", json={"name": f"P{self.number}"})
        await self.go_to_table()

    async def go_to_table(self):
        room = (await self.http.get(f"{API}/lessons/{self.code}")).json()["room"]
        await load(self.http, f"/r/{room}", self.cached)
        self.room = f"{API}/rooms/{room}"
        self.view = (await self.http.get(self.room)).json()

    async def follow(self):
        while True:
            async with self.http.stream("GET", f"{self.room}/events") as stream:
                async for line in stream.aiter_lines():
                    if line.startswith("data:"):
                        self.view = json.loads(line[5:])
            await self.go_to_table()

    async def play(self, think):
        while True:
            await asyncio.sleep(self.rng.uniform(0, 2 * think))
            if prompt := self.view["prompt"]:
                body, began = (
                    {**self.choose(prompt["types"]), "prompt": prompt["id"]},
                    time.perf_counter(),
                )
                reply = await self.http.post(f"{self.room}/actions", json=body)
                if reply.is_success:
                    self.moves.append(time.perf_counter() - began)

    def choose(self, types):
        """A target word with 我, 很 and the like before it, whatever the judge will say."""
        hand, targets = self.view["hand"], self.view["options"]["targets"]
        if "discard" not in types:
            return {"type": "ready" if "ready" in types else "pass"}
        for word in targets if "lay" in types and len(hand) >= 8 else ():
            before = [tile for tile in "我你他很不想要买去" if tile in hand and tile not in word]
            if Counter(word) <= Counter(hand) and len(before) > 1:
                return {"type": "lay", "tiles": "".join(before[:2]) + word}
        return {"type": "discard", "tile": self.rng.choice(hand)}


async def watch(teacher, page):
    browser = teacher.browser.http
    async with httpx.AsyncClient(base_url=browser.base_url, cookies=browser.cookies) as http:
        while True:
            (await http.get(teacher.url + page)).raise_for_status()
            await asyncio.sleep(1)


async def run_class(teacher, urls, arguments):
    pupils = [SimulatedPupil(urls[n % len(urls)], teacher.code, n) for n in range(arguments.pupils)]
    screens = asyncio.gather(watch(teacher, ""), watch(teacher, "projector"))
    began = time.perf_counter()
    await asyncio.gather(*(pupil.join() for pupil in pupils))
    seconds = time.perf_counter() - began
    print(f"{len(pupils)} pupils joined in {seconds:.1f} s, with {statuses.total()} requests")
    playing = [job for one in pupils for job in (one.follow(), one.play(arguments.think))]
    with suppress(TimeoutError):
        start = asyncio.to_thread(teacher.order, "start")
        await asyncio.wait_for(asyncio.gather(screens, start, *playing), arguments.seconds)
    moves = [1000 * seconds for pupil in pupils for seconds in pupil.moves]
    centiles = statistics.quantiles(moves, n=100)
    print(
        f"{len(moves)} moves in {arguments.seconds} s: median {centiles[49]:.0f} ms, "
        f"99th percentile {centiles[98]:.0f} ms, slowest {max(moves):.0f} ms; "
        f"{len(teacher.sheet('Lines'))} lines ruled on; statuses {dict(statuses)}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pupils", type=int, default=40)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--think", type=float, default=0.5, help="the mean seconds before a move")
    parser.add_argument("--postgresql", action="store_true", help="two processes, in turn")
    arguments = parser.parse_args()
    with ExitStack() as stack:
        folder, variables = Path(stack.enter_context(tempfile.TemporaryDirectory())), {}
        if arguments.postgresql:
            variables["TILETELL_DATABASE_URL"] = stack.enter_context(Postgres()).new_database()
        servers = [
            stack.enter_context(ServerProcess(folder, PLAIN, variables=variables))
            for _ in range(1 + arguments.postgresql)
        ]
        browser = Browser.by_link(servers[-1].url, servers[-1].process.stdout.readline())
        teacher = Teacher(browser, WEEK, rounds=20, last_call="on")
        asyncio.run(run_class(teacher, [server.url for server in servers], arguments))


if __name__ == "__main__":
    main()
