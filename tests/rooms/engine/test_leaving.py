"""Players who leave, are removed or stay away, and what the table is told."""

import json

import pytest

from tests.cli.running import lines, run
from tests.clients import join, ok, refusal, start
from tests.rigging import CAT, stack_deck
from tests.rooms.engine.test_classic import open_table
from tiletell.rooms.history.audit import audit
from tiletell.storage.curation import RulingFilter


def remove(host, guest):
    view = guest.view
    return host.order("remove", player=view["players"][view["seat"]]["id"], even_if_present=True)


def incident(player):
    found = player.view["incident"]
    return found["kind"], found["seat"], found["tile"]


def replayed_incidents(player):
    frames = ok(player.http.get(f"{player.gallery}/rounds/1/replay"))["frames"]
    return [(one["kind"], one["seat"]) for frame in frames if (one := frame["incident"])]


def test_a_seat_that_has_left_is_not_counted_and_the_record_says_so(site, http):
    east, south, west = start(http, 3)
    west.order("leave")
    assert incident(south) == ("left", 2, None)
    ballot = east.act("lay", tiles=CAT + "了")["table"]["ballot"]
    assert (ballot["voters"], ballot["needed"]) == (1, 1)
    assert south.act("vote", yes=True)["table"]["result"]["winner"] == 0

    [outcome] = lines(run("replay", "--json", "-", stdin=json.dumps(ok(east.get("/rounds/1")))))
    assert (outcome["winner"], outcome["refused"]) == (0, None)
    assert replayed_incidents(east) == [("left", 2)]
    assert audit(site.rooms.store, site.library, east.code) == []


def test_a_ballot_closes_when_its_last_voter_goes(http):
    east, south, west = start(http, 3, clocks="off")
    east.act("lay", tiles="我上班")
    south.act("vote", yes=True)
    assert remove(east, west)["table"]["decision"]["accepted"]
    assert incident(south) == ("removed", 2, None)


def test_a_vote_goes_with_its_voter(site, http):
    east, south, west = start(http, 3)
    east.act("lay", tiles="我上班")
    west.act("vote", yes=False)
    west.order("leave")
    south.act("vote", yes=True)
    [ruling] = east.rulings
    assert (ruling["accepted"], [vote["name"] for vote in ruling["votes"]]) == (True, ["South"])
    [counted] = site.library.store.rulings(RulingFilter(), limit=5)
    assert (counted.yeses, counted.noes) == (1, 0)
    assert audit(site.rooms.store, site.library, east.code) == []


def test_with_no_clocks_an_away_voter_counts_as_no_and_their_turn_waits(site, http):
    east, south, _ = start(http, 3, clocks="off")
    east.act("lay", tiles="我上班")
    south.act("vote", yes=True)
    site.wait(65, present=[east, south])
    [ruling] = east.rulings
    assert (ruling["accepted"], ruling["votes"][1]["silent"]) == (False, True)
    east.act("discard", tile="了")
    south.act("pass")
    site.wait(10, present=[east, south])
    assert east.view["phase"] == "claims"


def test_someone_who_is_removed_is_told_and_so_is_the_table(http):
    east, south = start(http)
    assert remove(east, south)["table"]["result"]["abandoned"]
    reply = south.get()
    assert refusal(reply) == (401, "bad_token")
    assert "The host removed you" in reply.text
    assert (incident(east), replayed_incidents(east)) == (("removed", 1, None), [("removed", 1)])


@pytest.mark.parametrize("laid", ["", "上班了"], ids=["the drawn tile", "another tile"])
def test_a_turn_that_timed_out_is_reported(site, http, laid):
    east, south = start(http, clocks={"turn": 1, "claim": None, "ballot": None})
    if laid:
        east.act("lay", tiles=laid)
        south.act("vote", yes=True)
    site.wait(21)
    assert incident(south) == ("timeout", 0, south.view["table"]["offer"]["tile"])
    south.order("leave")
    assert replayed_incidents(east) == [("timeout", 0), ("left", 1)]


def test_a_robbed_gang_is_reported(site, http):
    stack_deck(site.data_dir, ["猫家小也不想上班他", "猫猫猫你好的是有吃"], wall="了雨")
    east, south = start(http)
    east.act("discard", tile="猫")
    south.act("peng")
    south.act("gang", tile="猫")
    east.act("win", sentence=["他家小猫也不想上班了"])
    south.act("vote", yes=True)
    assert (incident(east), replayed_incidents(east)) == (("robbed", 1, "猫"), [("robbed", 1)])


def test_classic_reports_the_same(site, http):
    players = open_table(http, people=3, bots=1, clocks={"turn": 1, "claim": 1, "ballot": 1})
    for player in players:
        player.act("ready")
    players.pop().order("leave")
    assert incident(players[0])[0] == "left"
    while players[0].view["incident"]["kind"] != "timeout":
        site.wait(1)
    players[0].order("end_round")
    assert [kind for kind, _ in replayed_incidents(players[0])] == ["left", "timeout"]


@pytest.mark.parametrize("in_mid_round", [False, True])
def test_a_player_who_comes_back_has_one_total(http, in_mid_round):
    players = east, south, west = start(http, 3)
    east.act("lay", tiles=CAT + "了")
    for voter in (south, west):
        voter.act("vote", yes=True)
    for player in players if in_mid_round else ():
        player.act("ready")
    east.order("leave")
    east = join(http, east.code, "East")
    if in_mid_round:
        assert [one["score"] for one in east.view["players"] if one["name"] == "East"] == [0, 20]
        south.order("end_round")
    standings = ok(http.get(f"{east.gallery}/evening"))["standings"]
    scores = {one["name"]: one["score"] for one in east.view["players"]}
    assert scores == {one["name"]: one["score"] for one in standings}
    assert scores["East"] == 20


def test_a_round_that_is_ended_later_is_not_put_down_to_a_departure(http):
    east, _, west, _ = start(http, 4)
    west.order("leave")
    assert east.order("end_round")["incident"] is None


def test_classic_players_who_come_back_get_their_own_seats(http):
    first, second, third = open_table(http, people=3, bots=1)
    for player in (first, second, third):
        player.act("ready")
    before = [who["name"] for who in first.view["dealt"]]
    assert before[2:] == ["Guest 1", "Guest 2"]
    for player in (second, third):
        player.order("leave")
    first.order("end_round")
    for player in (first, join(http, first.code, before[3]), join(http, first.code, before[2])):
        player.act("ready")
    assert (first.view["round"], [who["name"] for who in first.view["dealt"]]) == (2, before)
