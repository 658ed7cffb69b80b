"""The static site in Chromium: its size, the time to the first deal, and the bots' moves.

python -m tests.benchmarks.static_site
"""

import gzip
import os
import signal
import statistics
import tempfile
import threading
import time
from contextlib import contextmanager, nullcontext
from pathlib import Path

import psutil
from playwright.sync_api import sync_playwright

from tests.browser.chromium import find_chromium
from tests.browser.people import PHONE
from tests.site.building import build_site
from tests.site.file_host import FileHost
from tests.site.scripts import PLAY_A_ROUND, SKIP_PAUSES, running_worker

RUNS = 5
ROUNDS = 20
SLICE_SECONDS = 0.01
PAUSE = 2.4
"""In slices. Waking takes time too, so this gives about four times: see the loop's times."""

BUSY_LOOP = """() => {
    const began = performance.now();
    for (let step = 0; step < 1e6; step++) self.sum = step % 7;
    return performance.now() - began;
}"""

# In the worker: from each deadline to the message that its move is saved.
TIME_MOVES = """() => {
    const [later, post] = [setTimeout, postMessage];
    let began = 0;
    self.times = [];
    self.setTimeout = (run, delay) => later(() => { began = performance.now(); run(); }, delay);
    self.postMessage = (message) => {
        if (message.type === "moved") times.push(performance.now() - began);
        post(message);
    };
}"""


@contextmanager
def slowed_four_times():
    """Chromium's own throttle leaves workers at full speed, so its processes are paused instead."""
    done = threading.Event()

    [group] = {
        os.getpgid(one.pid) for one in psutil.Process().children(True) if "chrom" in one.name()
    }

    def pause_and_resume():
        while not done.is_set():
            began = time.perf_counter()
            os.killpg(group, signal.SIGCONT)
            time.sleep(SLICE_SECONDS)
            os.killpg(group, signal.SIGSTOP)
            time.sleep(PAUSE * (time.perf_counter() - began))
        os.killpg(group, signal.SIGCONT)

    pauser = threading.Thread(target=pause_and_resume)
    pauser.start()
    try:
        yield
    finally:
        done.set()
        pauser.join()


def first_deal(page, url):
    """From opening the home page, with Practice and Start pressed at once."""
    began = time.perf_counter()
    page.goto(url)
    shown = time.perf_counter() - began
    page.evaluate("document.querySelector('[data-opens=practice]').click()")
    page.evaluate("document.querySelector('#bots .primary').click()")
    page.wait_for_url("**/room-*", wait_until="commit")
    wait_for_hand(page)
    return shown, time.perf_counter() - began


def resume(page):
    began = time.perf_counter()
    page.reload(wait_until="commit")
    wait_for_hand(page)
    return time.perf_counter() - began


def wait_for_hand(page):
    page.wait_for_function("() => document.querySelector('#hand .tile')", polling=20)


def summary(seconds):
    return f"median {statistics.median(seconds):.1f} s, worst {max(seconds):.1f} s"


def bot_moves(page, url, room):
    """Each round has a new page, so its first move counts too."""
    page.goto(url)
    worker = running_worker(page)
    worker.evaluate(SKIP_PAUSES)
    worker.evaluate(TIME_MOVES)
    page.evaluate(PLAY_A_ROUND, room)
    return worker.evaluate("times")


def measure(folder):
    site = build_site(folder / "site")
    files = [path.read_bytes() for path in site.rglob("*") if path.is_file()]
    packed = sum(len(gzip.compress(data)) for data in files)
    print(f"{packed / 1e6:.1f} MB compressed, {sum(map(len, files)) / 1e6:.1f} MB as it is")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch_persistent_context(
            folder / "profile",
            executable_path=find_chromium(),
            viewport=PHONE,
            args=["--disable-gpu"],
        )
        browser.set_default_timeout(120_000)
        page = browser.pages[0]
        with FileHost(site) as host:
            print(
                "First visit: home page {:.1f} s, deal {:.1f} s".format(*first_deal(page, host.url))
            )
            page.evaluate("navigator.serviceWorker.ready")
        print(f"Stored: {page.evaluate('navigator.storage.estimate()')['usage'] / 1e6:.0f} MB")
        for name, pace in (("Full speed", nullcontext), ("Slowed", slowed_four_times)):
            with pace():
                runs = [(first_deal(page, host.url)[1], resume(page)) for _ in range(RUNS)]
                loops = [page.workers[0].evaluate(BUSY_LOOP) for _ in range(RUNS)]
            deals, resumes = zip(*runs, strict=True)
            print(f"{name}, where a worker's loop takes {statistics.median(loops):.0f} ms:")
            print(f"  first deal {summary(deals)}; resuming {summary(resumes)}")
        for game, options in (("word", {}), ("word", {"homophones": True}), ("classic", {})):
            room = {"game": game, "bots": ["easy", "normal", "hard"], "options": options}
            times = sorted(ms for _ in range(ROUNDS) for ms in bot_moves(page, host.url, room))
            print(
                f"{game} {options}: {len(times)} moves, median {statistics.median(times):.0f} ms, "
                f"99th percentile {times[len(times) * 99 // 100]:.0f} ms, "
                f"worst {times[-1]:.0f} ms, {sum(ms >= 100 for ms in times)} of 100 ms or more"
            )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        measure(Path(scratch))
