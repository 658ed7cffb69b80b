"""What only a real server shows: pushing, racing, and being killed."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import httpx
import pytest

from tests.clients import API, PARTY, gather, join_jury, ok, refusal, start
from tests.servers import ServerProcess
from tiletell.web.json_bodies import MAX_BODY


@pytest.fixture
def http(server):
    with httpx.Client(base_url=server.url, timeout=20) as client:
        yield client


@contextmanager
def events(player):
    with player.http.stream("GET", f"{player.url}/events", headers=player.headers) as response:
        yield (json.loads(line[5:]) for line in response.iter_lines() if line.startswith("data:"))


def test_events_bring_a_view_at_once_and_after_each_public_change(http):
    east, south, west = start(http, 3)
    with events(west) as views:
        assert next(views)["phase"] == "turn"
        east.act("discard", tile="了")
        assert next(views)["phase"] == "claims"
        south.act("pass")
        west.act("pass")
        assert next(views)["phase"] == "turn"


@pytest.mark.slow
def test_a_reader_who_has_stalled_holds_nobody_up(tmp_path):
    """So many views fill every buffer between the server and the reader."""
    with (
        ServerProcess(tmp_path, variables={"TILETELL_RATE_LIMITS": "off"}) as server,
        httpx.Client(base_url=server.url) as http,
        socket.socket() as stalled,
    ):
        east, south = start(http, clocks="off")
        stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
        stalled.connect(("127.0.0.1", server.port))
        request = f"GET {south.url}/events HTTP/1.1\r\nAuthorization: Bearer {south.token}"
        stalled.sendall(f"{request}\r\nHost: localhost\r\n\r\n".encode())
        for command in ("pause", "resume") * 2500:
            version = east.order(command)["version"]
        with events(south) as views:
            assert next(views)["version"] == version


def test_a_stream_ends_with_its_seat(http):
    east, south = gather(http)
    with events(south) as views:
        next(views)
        east.order("remove", player=2)
        assert list(views) == []


def test_a_long_poll_waits_for_a_newer_view(http):
    east, south = start(http)
    with ThreadPoolExecutor() as pool:
        poll = pool.submit(south.get, after=south.view["version"])
        with pytest.raises(TimeoutError):
            poll.result(timeout=0.2)
        east.act("discard", tile="了")
        assert ok(poll.result())["phase"] == "claims"


def test_clocks_run_with_nobody_asking(http):
    _, south = start(http, clocks={"turn": 0.2, "claim": 60})
    with events(south) as views:
        claims = next(view for view in views if view["phase"] == "claims")
    assert claims["table"]["offer"]["tile"] == "了"


def test_votes_sent_at_once_and_twice_each_count_once(http):
    east, *voters = start(http, 4)
    east.act("lay", tiles="我上班")
    ballots = [(voter, voter.prompt["id"]) for voter in voters] * 2
    with ThreadPoolExecutor(len(ballots)) as pool:
        list(pool.map(lambda ballot: ballot[0].act("vote", yes=True, prompt=ballot[1]), ballots))
    [ruling] = east.rulings
    assert [vote["seat"] for vote in ruling["votes"]] == [1, 2, 3]


def test_a_chunked_body_past_the_limit_is_refused(http):
    chunks = iter([b'{"name": "East"}', b" " * MAX_BODY])
    assert refusal(http.post(f"{API}/rooms", content=chunks)) == (413, "too_large")


@pytest.mark.slow
def test_a_room_resumes_in_mid_ballot_after_kill_9(own_server):
    with httpx.Client(base_url=own_server.url, headers={"Connection": "close"}) as http:
        east, south, west = start(http, 3)
        east.act("lay", tiles="我上班", note="Sadly")
        south.act("vote", yes=True)
        before = west.view
        own_server.kill()
        own_server.start()
        assert (west.view["table"], south.prompt) == (before["table"], None)
        west.act("vote", yes=True, prompt=before["prompt"]["id"])
        [ruling] = east.rulings
        assert (ruling["accepted"], ruling["note"], len(ruling["votes"])) == (True, "Sadly", 2)


@pytest.mark.slow
def test_a_party_resumes_at_last_call_and_in_mid_pick_after_kill_9(own_server):
    def restart(*people):
        before = [(one.view["table"], one.prompt and one.prompt["id"]) for one in people]
        own_server.kill()
        own_server.start()
        assert [(one.view["table"], one.prompt and one.prompt["id"]) for one in people] == before

    with httpx.Client(base_url=own_server.url, headers={"Connection": "close"}) as http:
        east, south, west = start(http, 3, rounds=1, **PARTY)
        juror = join_jury(http, east.code, "Fourth")
        east.act("win", sentence=["我家小猫也不想上班了"])
        for voter in (juror, south, west):
            voter.act("vote", yes=True)
        south.act("lay", tiles="你很好")
        restart(south, west, juror)
        west.act("pass")
        for voter in (juror, east, west):
            voter.act("vote", yes=True)
        juror.act("pick", line=1)
        restart(east, juror)
        for person in (east, south, west):
            person.act("pass")
        match = juror.view["match"]
        assert [placing["score"] for placing in match["podium"]] == [44, 4, 0]
        assert match["best"]["line"]["meaning"] == "你很好"
