"""Importing large word lists, and searching, publishing and playing with the result.

python -m tests.benchmarks.imports
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import islice, product
from pathlib import Path
from random import Random

import httpx

from tests.clients import start
from tests.servers import PLAIN, ServerProcess, environment
from tiletell.curation.spreadsheets import write_table

CHARACTERS = [
    bytes([row, cell]).decode("gb2312") for row in range(176, 215) for cell in range(161, 255)
]
QUERIES = ("猫", "xiongmao", "shi", "a", "word 77", "")


def write_list(path, count):
    chance, words = Random(count), {}
    while len(words) < count:
        words["".join(chance.choices(CHARACTERS, k=chance.randint(2, 4)))] = None
    rows = [(word, f"the meaning of word {n} in this list") for n, word in enumerate(words)]
    path.write_bytes(write_table([("词语", "英文"), *rows], path.suffix[1:]))


def timed_import(data_dir, path):
    """Seconds and peak megabytes of the whole command."""
    began = time.perf_counter()
    command = [sys.executable, "-m", "tiletell", "dictionary", "import", path]
    process = subprocess.Popen(command, env=environment(data_dir), stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return time.perf_counter() - began, usage.ru_maxrss / 1000


def awkward_files():
    from tests.curation.importing.heavy_workbooks import xlsx, xlsx_with_words_at

    words = ["".join(pair) for pair in islice(product(CHARACTERS, repeat=2), 100_000)]
    for count in (5000, 100_000):
        yield f"{count:,} words on one line", "、".join(words[:count]).encode()
    for run in ("<", "(", "[", "{", '"', " ", "1", "ni", "&", "([<&1 a", "\u0301\u0316"):
        yield f"A line of 900,000 {run!a}", f"苹果{run * (900_000 // len(run))}学校".encode()
    word = '<c t="s"><v>0</v></c>'
    yield "Ten million empty cells", xlsx(f"<row>{word}{'<c/>' * 10**7}{word}</row>")
    yield "A cell at XFD6000", xlsx_with_words_at("A1", "XFD6000")


def cost_of_reading(read, data):
    """What was read, the CPU seconds, and the longest that this thread was kept waiting."""
    began, longest = sum(os.times()[:4]), 0
    with ThreadPoolExecutor() as pool:
        last = time.process_time()
        reading = pool.submit(read, data)
        while not reading.done():
            time.sleep(0.005)
            longest, last = max(longest, time.process_time() - last), time.process_time()
    outcome = reading.exception() or f"{len(reading.result().words):,} words"
    return outcome, sum(os.times()[:4]) - began, longest


def measure_awkward_files():
    # Imported late, so that this process is small while it measures its children.
    from tests.curation.importing.test_word_list import read

    read("蘋果 píngguǒ")  # Loads the dictionaries.
    for name, data in awkward_files():
        outcome, seconds, longest = cost_of_reading(read, data)
        print(f"{name}: {seconds:.1f} s, longest pause {longest * 1000:.0f} ms; {outcome}")


def milliseconds(work):
    began = time.perf_counter()
    work().raise_for_status()
    return (time.perf_counter() - began) * 1000


def measure_server(data_dir):
    with (
        ServerProcess(data_dir, PLAIN) as server,
        httpx.Client(base_url=server.url, follow_redirects=True, timeout=120) as http,
    ):
        link = re.search(r"http\S+", server.process.stdout.readline())[0]
        token = {"csrf_token": re.search(r'"csrf_token" value="(.*?)"', http.get(link).text)[1]}
        http.post(link, data={**token, "name": "Benchmark", "password": "correct horse"})

        def search(query):
            return milliseconds(lambda: http.get("/admin/d/standard/word/", params={"q": query}))

        first = search("")
        slowest = max(search(query) for query in QUERIES * 3)
        print(f"Search: {first:.0f} ms to open the draft, then {slowest:.0f} ms at worst")
        east, _ = start(http, clocks="off")
        with ThreadPoolExecutor() as pool:
            publish = pool.submit(
                milliseconds, lambda: http.post("/admin/d/standard/publish", data=token)
            )
            moves = []
            while not publish.done():
                moves.append(
                    milliseconds(lambda: east.request(("pause", "resume")[len(moves) % 2]))
                )
                time.sleep(0.05)
        moves.sort()
        print(
            f"Publishing: {publish.result() / 1000:.1f} s; a table's moves meanwhile took "
            f"{moves[len(moves) // 2]:.0f} ms at the median and {moves[-1]:.0f} ms at worst"
        )


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for kind in ("csv", "xlsx"):
            for count in (100_000, 1_000_000):
                path = folder / f"{count}.{kind}"
                # A child's peak memory starts from its parent's, so this process stays small.
                script = f"from {__spec__.name} import *; write_list(Path({str(path)!r}), {count})"
                subprocess.run([sys.executable, "-c", script], check=True)
                seconds, peak = timed_import(folder / f"{kind}-{count}", path)
                print(f"{count:,} words from {kind}: {seconds:.1f} s, {peak:.0f} MB", flush=True)
        measure_server(folder / "csv-100000")
    measure_awkward_files()


if __name__ == "__main__":
    main()
