import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import find_chromium, launch
from tests.browser.people import Person

expect.set_options(timeout=10_000)


# Playwright has greenlets of its own, so it must be gone before any other test runs gevent's.
@pytest.fixture(scope="package")
def browser():
    if find_chromium() is None:
        pytest.skip("needs Chromium on the PATH, or named by CHROMIUM")
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def person(browser, server):
    """Makes people, each with a browser of their own. A script error fails the test."""
    people = []

    def make(name, url=server.url, **options):
        people.append(Person(browser, url, name, **options))
        return people[-1]

    yield make
    for someone in people:
        someone.context.close()
    assert [fault for someone in people for fault in someone.faults] == []
