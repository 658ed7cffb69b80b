import re
from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import find_chromium, find_headless_shell, launch
from tests.browser.people import LAPTOP, Person
from tests.browser.webdriver import firefox, webkit
from tests.servers import PLAIN, ROOT, ServerProcess

AXE = ROOT / ".ci" / "node_modules" / "axe-core" / "axe.min.js"
FAULTS = """async () => {
    const ends = document.getAnimations().filter((one) => one.effect.getTiming().iterations === 1);
    await Promise.allSettled(ends.map((one) => one.finished));
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    return violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
}"""

expect.set_options(timeout=10_000)


# Playwright has greenlets of its own, so it must be gone before any other test runs gevent's.
@pytest.fixture(scope="package")
def playwright():
    if find_chromium() is None:
        pytest.skip("needs Chromium on the PATH, or named by CHROMIUM")
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="package")
def browser(playwright):
    return launch(playwright, find_headless_shell())


@pytest.fixture
def full_browser(playwright):
    """For checks that the headless shell lacks: it calls every page installable."""
    with closing(launch(playwright)) as browser:
        yield browser


@pytest.fixture
def person(browser, server):
    """Makes people, each with a browser of their own. A script error fails the test."""
    people = []

    def make(name, url=server.url, browser=browser, **options):
        people.append(Person(browser, url, name, **options))
        return people[-1]

    yield make
    for someone in people:
        someone.context.close()
    assert [fault for someone in people for fault in someone.faults] == []


@pytest.fixture
def visitor_in(tmp_path_factory):
    """Starts Firefox or WebKit for this test alone. A script error fails the test."""
    visitors = []
    with ExitStack() as running:

        def start(name):
            browser = {"firefox": firefox, "webkit": webkit}[name]
            visitors.append(running.enter_context(browser(tmp_path_factory.mktemp(name))))
            return visitors[-1]

        yield start
        assert [fault for someone in visitors for fault in someone.new_faults()] == []


@pytest.fixture(params=["firefox", "webkit"])
def visitor(request, visitor_in):
    """Runs the test in Firefox and in WebKit."""
    return visitor_in(request.param)


@pytest.fixture
def plain_server(tmp_path):
    with ServerProcess(tmp_path, PLAIN) as server:
        yield server
    assert "Traceback" not in server.log.read_text(encoding="utf-8")


@pytest.fixture
def teacher(person, plain_server):
    teacher = person("Teacher", plain_server.url, screen=LAPTOP)
    # Checking a draft or proposing tiles takes seconds of CPU time, which a busy machine stretches.
    teacher.context.set_default_timeout(60_000)
    teacher.page.goto(re.search(r"http\S+", plain_server.process.stdout.readline())[0])
    teacher["[name=name]"].fill("Teacher")
    teacher["[name=password]"].fill("correct horse")
    teacher.press("Continue")
    return teacher


@pytest.fixture
def audit():
    """Runs axe on each page that it is given, and fails the test with all the faults found."""
    if not AXE.exists():
        pytest.skip("needs axe-core: npm install --prefix .ci")
    faults = []

    def check(*people):
        for someone in people:
            if not someone.page.evaluate("'axe' in window"):
                someone.page.evaluate(AXE.read_text(encoding="utf-8"))
            faults.extend(f"{someone.page.url} {fault}" for fault in someone.page.evaluate(FAULTS))

    yield check
    assert not faults, "\n".join(faults)
