"""A game with its own folders and one registry entry gets rooms, storage, replays and commands."""

import json
import subprocess

import httpx
import pytest

from tests.clients import API, create, join, ok, refusal
from tests.servers import ROOT, ServerProcess, environment
from tests.toy_game import TILETELL
from tests.waiting import eventually


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with ServerProcess(tmp_path_factory.mktemp("toy"), (*TILETELL, "serve", "--port")) as server:
        yield server
    assert "Traceback" not in server.log.read_text(encoding="utf-8")


@pytest.fixture
def http(server):
    with httpx.Client(base_url=server.url, headers={"Connection": "close"}) as client:
        yield client


def command(server, *arguments, stdin=None):
    variables = environment(server.data_dir)
    return subprocess.check_output(
        [*TILETELL, *arguments], input=stdin, cwd=ROOT, env=variables, encoding="utf-8"
    )


@pytest.mark.slow
def test_two_friends_and_a_bot_play_a_round_across_a_restart(server, http):
    east = create(http, game="high", options={"clocks": "off"})
    south = join(http, east.code, "South")
    east.order("add_bot", level="hard")
    east.act("ready")
    south.act("ready")
    low, high = min(east.view["hand"]), max(south.view["hand"])
    assert refusal(east.attempt("show", tile=high)) == (422, "not_in_hand")
    east.act("show", tile=low)

    server.kill()
    server.start()
    assert south.act("show", tile=high)["table"]["discards"] == low + high
    eventually(lambda: east.view["phase"] == "over")

    shown = east.view["table"]["discards"]
    points = [int(tile == max(shown)) for tile in shown]
    assert [player["score"] for player in east.view["players"]] == points
    standings = ok(http.get(f"{east.gallery}/evening"))["standings"]
    assert standings[0]["name"] == east.view["players"][points.index(1)]["name"]

    record = east.get("/rounds/1").text
    for replay in (
        http.get(f"{east.gallery}/rounds/1/replay"),
        http.post(f"{API}/replays", content=record),
    ):
        frames = ok(replay)["frames"]
        assert [f["seats"][0]["table"]["discards"] for f in frames] == [shown[:n] for n in range(4)]
    assert json.loads(command(server, "replay", "--json", "-", stdin=record))["points"] == points
    assert command(server, "check").endswith("Faults: 0.\n")


def test_a_turn_times_out(http):
    east = create(http, game="high", bots=["easy"], options={"clocks": {"turn": 0.1}})
    hand = east.act("ready")["hand"]
    assert eventually(lambda: east.view["table"]["discards"])[0] == min(hand)


@pytest.mark.slow
def test_its_bots_can_be_simulated(server):
    record = json.loads(command(server, "simulate", "--json", "--game", "high"))
    assert [action["tile"] for action in record["actions"]] == list(map(max, record["hands"]))


def test_the_api_description_has_its_types(http):
    schemas = ok(http.get(f"{API}/openapi.json"))["components"]["schemas"]
    assert {"Show", "HighOptions", "HighTable", "HighRecord"} <= schemas.keys()
