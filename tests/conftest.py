import os

import httpx
import pytest

from tests.rigging import rigged_catalogue, stack_deck
from tests.servers import ServerProcess
from tiletell.rooms.directory import Directory
from tiletell.storage.database import open_database
from tiletell.storage.store import Store
from tiletell.web.app import create_app
from tiletell.web.services import Services


class Site:
    """The app in this process, on a real database, with a clock that only the test moves."""

    def __init__(self, data_dir):
        self.data_dir = data_dir
        self.now = 1_800_000_000.0
        self.catalogue = rigged_catalogue(data_dir)
        stack_deck(data_dir)
        self.http = httpx.Client(
            transport=httpx.WSGITransport(self.serve),
            base_url="http://tiletell.test",
        )
        self.start()

    def serve(self, environ, start_response):
        # WSGI carries a path's bytes as Latin-1, which httpx leaves undone.
        environ["PATH_INFO"] = environ["PATH_INFO"].encode().decode("latin-1")
        return self.app(environ, start_response)

    def start(self):
        self.engine = open_database(f"sqlite:///{self.data_dir / 'tiletell.db'}")
        self.rooms = Directory(
            Store(self.engine), self.catalogue.machines, b"key", lambda: self.now
        )
        self.rooms.start()
        self.app = create_app(Services(self.catalogue, self.rooms))

    def restart(self, down_for=0):
        self.rooms.close()
        self.now += down_for
        self.start()

    def wait(self, seconds, present=()):
        """Let time pass, with these players' pages open."""
        for _ in range(seconds):
            self.now += 1
            for player in present:
                player.get()
            self.rooms.sweep()


@pytest.fixture
def site(tmp_path):
    site = Site(tmp_path)
    yield site
    site.rooms.close()


@pytest.fixture
def http(site):
    return site.http


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with ServerProcess(tmp_path_factory.mktemp("server")) as server:
        yield server
    assert "Traceback" not in server.log.read_text(encoding="utf-8")


@pytest.fixture
def server(shared_server):
    stack_deck(shared_server.data_dir)
    return shared_server


@pytest.fixture
def own_server(tmp_path):
    """For a test that kills it."""
    stack_deck(tmp_path)
    with ServerProcess(tmp_path) as server:
        yield server


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"No test may skip in CI: {report.longrepr}"
    return report
