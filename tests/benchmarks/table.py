"""Start-up time, memory, and how soon a move shows on the other screens.

python -m tests.benchmarks.table
"""

import statistics
import tempfile
import time
from pathlib import Path

import httpx
import psutil
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import launch
from tests.browser.people import Person, sit_down
from tests.clients import API
from tests.servers import PLAIN, ServerProcess

STARTS = 5
DISCARDS = 60

# Every browser is on this machine, so they all read one clock.
STOPWATCH = """() => {
    addEventListener("click", () => { window.clicked = Date.now(); }, true);
    new MutationObserver(() => {
        if (!document.querySelector("#discards .offered")) window.shown = null;
        else requestAnimationFrame(() => { window.shown ??= Date.now(); });
    }).observe(document.querySelector("#discards"), { childList: true });
}"""


def seconds_to_first_page(data_dir):
    began = time.perf_counter()
    with ServerProcess(data_dir, PLAIN) as server:
        httpx.get(server.url).raise_for_status()
        return time.perf_counter() - began


def milliseconds_to_other_screens(url):
    """From the tap on Discard to the frame that shows the tile, for each of three rivals."""
    with sync_playwright() as playwright:
        browser = launch(playwright)
        people = [Person(browser, url, name) for name in ("East", "South", "West", "North")]
        sit_down(*people, clocks="off")
        for person in people:
            person.page.evaluate(STOPWATCH)
        dealer = next(n for n, person in enumerate(people) if person["#hand .tile"].count() == 10)
        for turn in range(dealer, dealer + DISCARDS):
            mover = people[turn % len(people)]
            rivals = [person for person in people if person is not mover]
            expect(mover["#moves [data-key=pick]"]).to_be_visible()
            mover.discard(mover["#hand .tile"].first.inner_text()[-1])
            time.sleep(0.3)
            clicked = mover.page.evaluate("window.clicked")
            for rival in rivals:
                yield rival.page.wait_for_function("() => window.shown").json_value() - clicked
            for rival in rivals:
                rival.move("pass")


def main():
    with tempfile.TemporaryDirectory() as folder:
        data_dir = Path(folder)
        first, *later = [seconds_to_first_page(data_dir) for _ in range(1 + STARTS)]
        print(f"First page: {first:.2f} s at the first start, {max(later):.2f} s at worst later")
        with ServerProcess(data_dir, PLAIN) as server:
            httpx.get(f"{server.url}{API}/homophones/雨", timeout=30).raise_for_status()
            delays = sorted(milliseconds_to_other_screens(server.url))
            resident = psutil.Process(server.process.pid).memory_info().rss
        print(f"Resident after play: {resident / 1e6:.0f} MB")
        print(
            f"A move on another screen ({len(delays)} samples): "
            f"median {statistics.median(delays):.0f} ms, "
            f"95th percentile {delays[int(len(delays) * 0.95)]} ms, worst {delays[-1]} ms"
        )


if __name__ == "__main__":
    main()
