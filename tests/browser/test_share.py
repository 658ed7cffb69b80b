"""`--share` in Chromium, through stand-ins for a quick tunnel."""

import re
import shutil
from contextlib import ExitStack
from types import SimpleNamespace
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import find_chromium, find_headless_shell
from tests.browser.people import LAPTOP, Person
from tests.servers import ServerProcess
from tests.share.cloudflared import LINK
from tests.share.stand_ins import SHARING, StandIn, edge, needs_posix

pytestmark = [
    pytest.mark.slow,
    needs_posix,
    pytest.mark.skipif(
        not (shutil.which("node") and shutil.which("openssl")), reason="needs Node and openssl"
    ),
]

LOADS_WITHIN = 60_000
WITHOUT_MODULE_PRELOAD = "DOMTokenList.prototype.supports = () => false"


@pytest.fixture(scope="module")
def shared(browser, tmp_path_factory):
    """A shared game, and a browser in which the link leads to loopback."""
    folder = tmp_path_factory.mktemp("share")
    command = (*SHARING[:-1], "--lan", "--host", "127.0.0.1", "--port")
    with ExitStack() as stack:
        stand_in = stack.enter_context(StandIn(folder))
        stand_in.order("offer", "connect")
        server = stack.enter_context(ServerProcess(folder, command, variables=stand_in.variables))
        port, fingerprint, take_counts = stack.enter_context(
            edge(folder, stand_in.started["origin"])
        )
        flags = [
            "--disable-gpu",
            "--no-proxy-server",
            f"--host-resolver-rules=MAP *.trycloudflare.com 127.0.0.1:{port}",
            # With any other way to accept a certificate, Chromium caches nothing.
            f"--ignore-certificate-errors-spki-list={fingerprint}",
        ]
        program = find_headless_shell() or find_chromium()
        chromium = browser.browser_type.launch(executable_path=program, args=flags)
        stack.callback(chromium.close)
        yield SimpleNamespace(server=server, browser=chromium, take_counts=take_counts)
    assert "Traceback" not in server.log.read_text(encoding="utf-8")


@pytest.fixture
def person(shared):
    people = []

    def make(name, url=LINK, **options):
        people.append(Person(shared.browser, url, name, **options))
        people[-1].context.set_default_timeout(LOADS_WITHIN)
        return people[-1]

    yield make
    for someone in people:
        someone.context.close()
    assert [fault for someone in people for fault in someone.faults] == []


def test_eight_friends_open_the_hosts_invitation_at_once(shared, person):
    host = person("Host", shared.server.url, screen=LAPTOP)
    code = host.open_room()
    link = host["#lobby .link"].first.input_value()
    assert link == f"{LINK}/r/{code}"
    expect(host["#lobby .qr"]).to_have_attribute("src", re.compile(quote(LINK, safe="")))
    expect(host["#gallery-link"]).to_have_value(re.compile(f"^{LINK}/w/"))

    friends = [person(f"Friend {number}") for number in range(8)]
    friends[0].context.add_init_script(WITHOUT_MODULE_PRELOAD)
    shared.take_counts()
    for friend in friends:
        friend.page.evaluate("(link) => { setTimeout(() => location.assign(link)) }", link)
    for friend in friends:
        friend["#join-screen"].wait_for()
    counts = shared.take_counts()
    assert counts["refused"] == 0
    # A busy machine spreads the eight out, so one visitor's most is what shows the margin.
    assert 8 * counts["most_of_one"] <= 100

    friend = friends[0]
    friend["#name"].fill(friend.name)
    friend.click(friend["#take-seat button"])
    friend.ready()
    host.ready()
    friend["#hand .tile"].first.wait_for()


def test_a_press_waits_for_all_of_a_pages_scripts(person):
    friend = person("Friend")
    with friend.before_scripts(LINK):
        friend.press("Practice")
    friend.sees("Start", "#practice")


def test_a_teachers_links_are_public(shared, person):
    teacher = person("Teacher", shared.server.url, screen=LAPTOP)
    teacher.page.goto(re.search(r"http\S+", shared.server.process.stdout.readline())[0])
    teacher["[name=name]"].fill("Teacher")
    teacher["[name=password]"].fill("correct horse")
    teacher.press("Continue")
    teacher["[name=words]"].fill("苹果、学校、高兴")
    teacher.press("Make the lesson")
    expect(teacher[".address"]).to_have_text(LINK)
    expect(teacher[".qr"]).to_have_attribute("src", re.compile(quote(LINK, safe="")))
    teacher.page.goto(f"{teacher.url}/admin/d/standard")
    expect(teacher["input.link"]).to_have_value(f"{LINK}/?dictionary=standard")
