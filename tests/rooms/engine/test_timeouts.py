import pytest

from tests.clients import ok, refusal, start
from tests.rigging import CAT
from tiletell.rooms.engine.prompts import AWAY_SECONDS
from tiletell.rooms.runtime.attendance import GRACE


def away(player):
    return [other["away"] for other in player.view["players"]]


@pytest.mark.parametrize(
    ("clocks", "seconds"), [("relaxed", 90), ("quick", 30), ("off", None), ({"turn": 7}, 7)]
)
def test_the_host_sets_the_clocks(http, clocks, seconds):
    east, _ = start(http, clocks=clocks)
    assert east.prompt["seconds"] == seconds


def test_a_turn_that_runs_out_discards_the_drawn_tile_and_silence_passes(site, http):
    players = east, south = start(http, clocks="quick")
    prompt = east.prompt["id"]
    site.wait(29, players)
    assert (east.prompt["id"], east.prompt["seconds"]) == (prompt, 1)
    site.wait(1, players)
    assert south.view["table"]["offer"]["tile"] == "了"
    assert refusal(east.attempt("discard", tile="我", prompt=prompt)) == (409, "prompt_closed")
    site.wait(6, players)
    assert south.view["table"]["turn"]["drawn"] == "雨"


@pytest.mark.parametrize(("thought", "left"), [(10, 80), (85, 20)])
def test_a_turn_stops_for_a_ruling_and_resumes_with_at_least_20_seconds(site, http, thought, left):
    players = east, south = start(http)
    site.wait(thought, players)
    east.act("lay", tiles="我上班")
    site.wait(30, players)
    south.act("vote", yes=True)
    assert east.prompt["seconds"] == left


def test_wait_answers_a_prompt_and_opens_a_longer_one(http):
    east, south = start(http)
    east.act("discard", tile="了")
    first = south.prompt
    second = south.act("wait")["prompt"]
    assert (first["seconds"], second["seconds"]) == (12, 45)
    assert first["id"] != second["id"]


def test_silence_in_a_ballot_is_no(site, http):
    players = east, south, _ = start(http, 3)
    east.act("lay", tiles="我上班")
    south.act("vote", yes=True)
    site.wait(45, players)
    [ruling] = east.rulings
    assert not ruling["accepted"]
    assert [(vote["yes"], vote["silent"]) for vote in ruling["votes"]] == [
        (True, False),
        (False, True),
    ]


def test_no_timeout_fires_after_a_round_has_ended(site, http):
    players = east, south = start(http, clocks="quick")
    east.act("win", sentence=[CAT + "了"])
    ended = south.act("vote", yes=True)
    site.wait(120, players)
    assert south.view == ended
    assert site.rooms.store.codes_with_deadlines() == []


def test_a_seat_that_keeps_timing_out_is_away_until_it_answers(site, http):
    players = east, south = start(http, clocks="quick")
    east.act("discard", tile="了")
    site.wait(6 + 30, players)
    east.act("pass")
    east.act("discard", tile="我")
    assert away(east) == [False, False]
    site.wait(6, players)
    assert away(east) == [False, True]
    assert south.prompt["seconds"] == AWAY_SECONDS
    assert south.order("back")["prompt"]["seconds"] == 30


def test_those_present_can_end_the_round_and_go_on_without_a_sleeper(site, http):
    east, south, west = start(http, 3)
    assert refusal(east.request("end_round")) == (409, "nobody_away")
    site.wait(GRACE + 1, [east, south])
    assert away(east) == [False, False, True]
    assert south.order("end_round")["table"]["result"]["winner"] is None
    east.act("ready")
    assert [who["name"] for who in south.act("ready")["dealt"]] == ["East", "South"]
    assert (west.view["hand"], away(west)) == ("", [False, False, False])


def test_a_pause_stops_every_clock(site, http):
    players = east, south = start(http, clocks="quick")
    site.wait(10, players)
    south.order("pause")
    site.wait(100, players)
    assert east.view["paused_by"] == "South"
    assert east.order("resume")["prompt"]["seconds"] == 20


def test_a_room_that_everyone_has_left_stops_playing(site, http):
    east, _ = start(http)
    site.wait(1000)
    assert site.rooms.store.codes_with_deadlines() == []
    assert east.view["hand"] == CAT + "了"


def test_a_restart_costs_nobody_their_turn(site, http):
    players = east, _ = start(http)
    prompt = east.prompt["id"]
    site.restart(down_for=600)
    assert (east.prompt["id"], east.prompt["seconds"]) == (prompt, 20)
    site.wait(20, players)
    assert ok(east.get())["phase"] == "claims"
