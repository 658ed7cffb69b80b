"""The shared pages need nothing from a new game but its own templates and scripts."""

import httpx
import pytest
from playwright.sync_api import expect

from tests.clients import API, create
from tests.servers import ServerProcess
from tests.toy_game import TILETELL

pytestmark = pytest.mark.slow


def test_it_is_played_watched_and_replayed(person, tmp_path):
    with (
        ServerProcess(tmp_path, (*TILETELL, "serve", "--port")) as server,
        httpx.Client(base_url=server.url) as http,
    ):
        east = create(http, game="high")
        gallery = east.gallery.replace(f"{API}/galleries", f"{server.url}/w")
        south, onlooker = person("South", server.url), person("Onlooker", server.url)
        south.join(east.code)
        south.ready()
        expect(south["#readiness .primary"]).to_be_hidden()
        first = east.act("ready")["hand"][0]
        east.act("show", tile=first)
        onlooker.page.goto(gallery)
        expect(onlooker["#discards"]).to_have_text(first)

        second = south["#hand button"].first.inner_text()
        south.press(second, within="#hand")
        for someone in (south, onlooker):
            someone.sees(f"Shown: {first}{second}")

        onlooker.page.goto(f"{gallery}/1#step=2")
        expect(onlooker["#caption"]).to_have_text(f"Shown: {first}{second}")
        onlooker.page.goto(f"{server.url}/rules/high")
        expect(onlooker["[aria-current=page]"]).to_have_text("High Tile")
        onlooker.sees("The highest wins a point.")
