"""What the table weighs, and how soon a tap shows on a slow phone.

python -m tests.benchmarks.page
"""

import statistics
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.benchmarks.slow_link import slow_link
from tests.browser.chromium import launch
from tests.browser.people import Person, sit_down
from tests.servers import PLAIN, ServerProcess
from tiletell.games.solitaire.dealing import deal
from tiletell.games.solitaire.layout_files import built_in_layout

SLOWDOWN = 4
TARGET = 100
TURNS = 24
LATENCY = 300

# From the finger lifting to the end of the first frame in which each of the selectors matches.
STOPWATCH = """(selectors) => {
    window.delays = selectors.map(() => null);
    addEventListener("pointerup", ({ timeStamp }) => {
        selectors.forEach((selector, index) => {
            const observer = new MutationObserver(() => {
                if (!document.querySelector(selector)) return;
                observer.disconnect();
                const stop = () => { delays[index] = performance.now() - timeStamp; };
                requestAnimationFrame(() => {
                    const channel = new MessageChannel();
                    channel.port1.onmessage = stop;
                    channel.port2.postMessage("painted");
                });
            });
            observer.observe(document.body, { subtree: true, childList: true, attributes: true });
        });
    }, { capture: true, once: true });
}"""
PRESSED = "#moves [aria-busy]"
DISCARDED = {"Discard: in the pool": ".offered", "Discard: confirmed": ".offered:not([aria-busy])"}


def weigh(person):
    """Bytes on the wire, headers included, with nothing cached."""
    session = person.context.new_cdp_session(person.page)
    addresses, sizes = [], []
    session.on("Network.requestWillBeSent", lambda sent: addresses.append(sent["request"]["url"]))
    session.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))
    session.send("Network.enable")
    session.send("Network.setCacheDisabled", {"cacheDisabled": True})
    person.page.reload()
    expect(person["#hand"]).to_be_visible()
    person.page.wait_for_timeout(1000)
    elsewhere = [address for address in addresses if not address.startswith(person.url)]
    return f"{sum(sizes) / 1000:.0f} KB in {len(sizes)} requests, {len(elsewhere)} to another host"


def timing_taps(person, slowdown, delays, latency=0):
    """Gives a function that taps, and notes how long each effect took to show."""
    person.context.new_cdp_session(person.page).send(
        "Emulation.setCPUThrottlingRate", {"rate": slowdown}
    )
    conditions = f"CPU ÷ {slowdown}" + (f", {latency} ms of latency" if latency else "")

    def tap(selector, effects):
        box = person[selector].first.bounding_box()
        person.page.evaluate(STOPWATCH, list(effects.values()))
        time.sleep(0.4)
        person.page.touchscreen.tap(box["x"] + 12, box["y"] + 12)
        time.sleep(0.5 + latency / 1000)
        person.page.wait_for_function("() => !delays.includes(null)")
        for effect, delay in zip(effects, person.page.evaluate("delays"), strict=True):
            delays[f"{effect} ({conditions})"].append(delay)

    return tap


def play_words(tap, slow, rival):
    for _ in range(TURNS):
        if rival["#hand .tile"].count() == 10:
            rival.discard(rival["#hand .tile"].first.inner_text()[-1])
            tap("[data-key=pass]", {"Pass: pressed": PRESSED, "Pass: the next draw": ".drawn"})
        expect(slow["[data-key=pick]"]).to_be_visible()
        for place in (1, 2):
            tap("#hand .tile:not(.empty)", {"A tile to the tray": f".piece:nth-child({place})"})
        tap("#hand .empty", {"A tile back": ".piece:only-child"})
        tap("[data-key=discard]", DISCARDED)
        rival.move("pass")
        expect(rival["[data-key=pick]"]).to_be_visible()


def play_words_far_away(browser, url, timings):
    with slow_link(url, LATENCY / 1000) as far_url:
        slow = Person(browser, far_url, "zh-TW", locale="zh-TW")
        slow.context.set_default_timeout(60_000)
        rival = Person(browser, url, "en-GB")
        sit_down(rival, slow, clocks="off")
        play_words(timing_taps(slow, SLOWDOWN, timings, LATENCY), slow, rival)
        for person in (slow, rival):
            person.context.close()


def play_solitaire(tap, person):
    person.page.goto(f"{person.url}/solitaire/gate/1")
    for pair in deal(built_in_layout("gate"), 1).solution[:TURNS]:
        one, other = (f'[data-place="{place}"]' for place in pair)
        tap(one, {"Solitaire: a tile picked": f"{one}[aria-pressed=true]"})
        tap(other, {"Solitaire: a pair taken": f"{other}.taken"})


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(Path(folder), PLAIN) as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        people = [Person(browser, server.url, name, locale=name) for name in ("zh-TW", "en-GB")]
        sit_down(*people, clocks="off")
        for person in people:
            print(f"The table in {person.name}: {weigh(person)}")
        (slow, rival), timings = people, defaultdict(list)
        tap = timing_taps(slow, SLOWDOWN, timings)
        play_words(tap, slow, rival)
        play_solitaire(tap, slow)
        slow.context.close()
        play_solitaire(timing_taps(rival, 1, timings), rival)
        rival.context.close()
        play_words_far_away(browser, server.url, timings)
        for kind, delays in timings.items():
            median, worst = statistics.median(delays), max(delays)
            within = sum(delay <= TARGET for delay in delays)
            share = f"{within} of {len(delays)} within {TARGET} ms"
            print(f"{kind}: median {median:.0f} ms, worst {worst:.0f} ms, {share}")


if __name__ == "__main__":
    main()
