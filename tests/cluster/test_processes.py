"""Any process serves any request."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from copy import copy

import pytest

from tests.clients import API, ok, refusal, start
from tests.cluster.installation import Installation
from tests.conftest import Site
from tests.judges.chat_servers import rules
from tests.lessons.classroom import Pupil, Teacher
from tests.waiting import eventually
from tests.web.curators import Browser
from tests.web.test_server import events
from tiletell.rooms.runtime.attendance import GRACE

pytestmark = pytest.mark.slow


def through(http, player):
    elsewhere = copy(player)
    elsewhere.http = http
    return elsewhere


def mover_first(players):
    return sorted(players, key=lambda player: player.prompt is None)


def test_a_round_through_nginx_with_views_crossing_between_processes(installation):
    mover, *others = mover_first(start(installation.http, 3))
    first, second = (through(http, others[0]) for http in installation.direct)
    with events(first) as here, events(second) as there, events(others[1]) as by_nginx:
        mover.act("lay", tiles=mover.view["hand"])
        for views in (here, there, by_nginx):
            assert next(view for view in views if view["phase"] == "ruling")["prompt"]
    for voter in others:
        voter.act("vote", yes=True)
    assert first.view["phase"] == second.view["phase"] == "over"
    assert ok(first.get("/rejoin")) == ok(second.get("/rejoin"))

    page = installation.http.post(
        f"{API}/rooms", json={"name": "E"}, headers={"X-Tiletell-Page": "1"}
    )
    assert "; Secure" in page.headers["Set-Cookie"]
    assert installation.http.get("/admin/", follow_redirects=True).is_success


def test_votes_raced_and_repeated_across_processes_count_once(installation):
    for _ in range(10):
        mover, *voters = mover_first(start(installation.http, 4))
        mover.act("lay", tiles=mover.view["hand"][:3])
        ballots = [
            (through(http, one), one.prompt["id"]) for one in voters for http in installation.direct
        ]
        with ThreadPoolExecutor(len(ballots)) as pool:
            list(
                pool.map(lambda ballot: ballot[0].act("vote", yes=True, prompt=ballot[1]), ballots)
            )
        [ruling] = mover.rulings
        assert len(ruling["votes"]) == 3
    assert installation.command("check").stdout == "Rooms checked: 10. Faults: 0.\n"


def test_another_process_plays_the_clock_of_one_that_died(installation):
    doomed, survivor = installation.direct
    east, _ = start(doomed, clocks={"turn": 1, "claim": 600})
    gallery = east.gallery
    installation.servers[0].kill()
    assert eventually(lambda: ok(survivor.get(gallery))["table"]["offer"])


def test_views_come_again_after_the_listener_is_cut_and_the_database_restarts(
    installation, postgres
):
    mover, other = mover_first(start(installation.direct[0], clocks="off"))
    with events(through(installation.direct[1], other)) as views:
        next(views)
        postgres.cut("query LIKE 'LISTEN%'")
        mover.act("discard", tile=mover.view["hand"][0])
        assert next(views)["phase"] == "claims"

        prompt = other.prompt["id"]
        postgres.crash()
        assert refusal(other.attempt("pass", prompt=prompt)) == (503, "unavailable")
        assert refusal(installation.http.get("/healthz")) == (503, "unavailable")
        postgres.start()
        other.act("pass", prompt=prompt)
        assert next(views)["phase"] == "turn"


def test_a_published_edition_reaches_every_process(installation, tmp_path):
    (words := tmp_path / "words.txt").write_text("猫猫狗\n", encoding="utf-8")
    assert installation.command("dictionary", "import", words, "--publish").returncode == 0
    assert [start(http)[0].view["edition"] for http in installation.direct] == [1, 1]


def test_the_ai_judge_is_asked_once_and_its_ruling_outlives_a_process(tmp_path, postgres, chat):
    variables = chat.variables | {"TILETELL_AI_TIMEOUT": "4"}
    with Installation(tmp_path, postgres.new_database(), **variables) as installation:
        mover, other = mover_first(start(installation.direct[0], judge="ai"))
        other = through(installation.direct[1], other)
        assert other.view["phase"] == "turn"
        chat.script(*[rules(True, "Fine.")] * 3)
        mover.act("lay", tiles=mover.view["hand"][:3])
        assert eventually(lambda: other.rulings)
        assert len(chat.requests) == 1

        chat.gate.clear()
        mover.act("lay", tiles=mover.view["hand"][:3])
        eventually(lambda: len(chat.requests) == 2)
        installation.servers[0].kill()
        chat.gate.set()
        assert eventually(lambda: other.rulings[1:])[0]["judge"] == "chat"


def test_a_player_is_present_whichever_process_hears_them(tmp_path, postgres):
    url = postgres.new_database()
    here, there = Site(tmp_path, url), Site(tmp_path, url)
    east, south = start(here.http, clocks="off")
    south = through(there.http, south)

    def wait(seconds, present):
        for _ in range(seconds):
            here.wait(1, [east])
            there.wait(1, present)

    wait(2 * GRACE, [south])
    assert not east.view["players"][1]["away"]
    wait(GRACE + 5, [])
    assert east.view["players"][1]["away"]
    for site in (here, there):
        site.close()


def test_a_lesson_is_run_through_both_processes_and_survives_losing_them(installation):
    first, second = installation.servers
    teacher = Teacher(
        Browser.by_link(first.url, installation.command("admin", "add", "First").stdout),
        clocks="off",
    )
    with ThreadPoolExecutor(12) as pool:
        pupils = list(
            pool.map(lambda n: Pupil(installation.direct[n % 2], teacher.code, f"P{n}"), range(12))
        )
    teacher.order("start")
    assert Counter(pupil.table for pupil in pupils) == {1: 4, 2: 4, 3: 4}
    hands = [pupil.view["hand"] for pupil in pupils]
    teacher.order("pause")

    for server in (first, second):
        server.kill()
    for server in (first, second):
        server.start()
    assert [pupil.view["hand"] for pupil in pupils] == hands
    teacher.order("start")
    mover = next(pupil for pupil in pupils if pupil.view["prompt"])
    mover.seat.act("lay", tiles=mover.view["hand"][:3])
    assert eventually(lambda: teacher.sheet("Lines"))[0]["Pupil"] == mover.name
    teacher.order("reshuffle")
    assert {pupil.view["round"] for pupil in pupils} == {2}
    assert installation.command("check").returncode == 0

    seats = [pupil.seat for pupil in pupils]
    teacher.press("delete")
    assert eventually(lambda: {seat.get().status_code for seat in seats} == {404})
