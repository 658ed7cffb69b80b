"""Classic mah-jong over HTTP. The deals are random, so each test must hold for any deal."""

from collections import Counter

import pytest

from tests.clients import API, create, join, ok, refusal
from tiletell.games.classic.sets import is_complete
from tiletell.rooms.history.audit import audit

LONGEST_PAUSE = 6


def open_table(http, people=1, bots=3, **options):
    host = create(http, game="classic", bots=["hard"] * bots, options=options)
    return [host, *(join(http, host.code, f"Guest {number}") for number in range(1, people))]


def answer(player, view):
    """Get ready, win, or else keep the nearest hand and claim nothing."""
    prompt = view["prompt"]
    action = next(name for name in ("ready", "win", "discard", "pass") if name in prompt["types"])
    fields = {}
    if action == "discard":
        prospects = view["table"]["turn"]["prospects"]
        fields["tile"] = min(prospects, key=lambda tile: prospects[tile]["distance"])
    player.act(action, prompt=prompt["id"], **fields)


def play_until(site, players, wanted):
    """Gives the first player's view."""
    for _ in range(3000):
        views = [player.view for player in players]
        if wanted(views[0]):
            return views[0]
        if asked := [pair for pair in zip(players, views, strict=True) if pair[1]["prompt"]]:
            answer(*asked[0])
        else:
            site.wait(1)
    pytest.fail("The table is stuck")


def is_over(view):
    return view["phase"] == "over"


def must_discard_in_mid_deal(view):
    return view["prompt"] and "discard" in view["prompt"]["types"] and view["table"]["discards"]


def possible_claims(view):
    """By the rule book, from the seat's own tiles."""
    table, hand = view["table"], view["hand"].split()
    tile, claims = table["offer"]["tile"], set()
    if view["seat"] == table["offer"]["seat"]:
        return claims
    if table["wall"]:
        claims |= {name for name, held in (("pung", 2), ("kong", 3)) if hand.count(tile) >= held}
    if table["wall"] and view["seat"] == (table["offer"]["seat"] + 1) % 4 and len(tile) == 2:
        steps = {int(other[0]) - int(tile[0]) for other in hand if other[1:] == tile[1]}
        if any(needed <= steps for needed in ({-2, -1}, {-1, 1}, {1, 2})):
            claims.add("chow")
    return claims | ({"win"} if is_complete([*hand, tile]) else set())


def check_claim_prompt(view):
    claims = possible_claims(view)
    offered = set(view["prompt"]["types"]) if view["prompt"] else None
    assert offered == ({"pass", *claims} if claims else None)


def faults(site, player):
    return audit(site.rooms.store, site.library, player.code)


def test_practice_plays_a_deal_to_its_score_sheet_and_goes_on_to_the_next(site):
    [player] = open_table(site.http)
    assert (player.view["practice"], player.view["needs"]) == (True, 0)
    windows = []

    def ends_with_no_idle_prompt(view):
        if view["phase"] == "claims" and view["table"] not in windows:
            windows.append(view["table"])
            check_claim_prompt(view)
        return is_over(view)

    over = play_until(site, [player], ends_with_no_idle_prompt)
    result = over["table"]["result"]
    assert [one["score"] for one in over["players"]] == result["points"]
    assert (len(result["sheets"]), sum(result["points"])) == (4, 0)
    assert not over["players"][0]["away"]

    table = player.act("ready")["table"]
    moves_on = result["winner"] not in (None, over["table"]["dealer"])
    assert (table["deal"], table["dealer"]) == (2, (over["table"]["dealer"] + moves_on) % 4)
    assert [place["total"] for place in table["places"]] == result["points"]
    assert faults(site, player) == []


def test_friends_and_bots_finish_a_deal_that_the_gallery_shows_and_replays(site):
    players = host, guest = open_table(site.http, people=2, bots=2, scoring="simple")
    gallery = host.gallery
    host.act("ready")
    guest.act("ready")
    opening, public = [player.view["hand"] for player in players], ok(site.http.get(gallery))
    assert "hand" not in public
    assert (public["table"]["seat"], public["table"]["turn"]["drawn"]) == (None, None)
    assert refusal(site.http.get(f"{gallery}/rounds/1/replay")) == (404, "no_such_round")

    over = play_until(site, players, is_over)
    result, seats = over["table"]["result"], [player.view["seat"] for player in players]
    assert ok(site.http.get(gallery))["table"]["result"] == result
    standings = ok(site.http.get(f"{gallery}/evening"))["standings"]
    assert [one["score"] for one in standings] == sorted(result["points"], reverse=True)

    frames = ok(site.http.get(f"{gallery}/rounds/1/replay"))["frames"]
    assert [frames[0]["seats"][seat]["hand"] for seat in seats] == opening
    assert frames[-1]["seats"][0]["table"] == over["table"]
    assert faults(site, host) == []


def test_the_table_says_how_many_it_needs_and_deals_when_bots_fill_it(http):
    [host] = open_table(http, bots=1)
    assert (host.view["practice"], host.view["needs"]) == (False, 2)
    guest = join(http, host.code, "Guest")
    host.act("ready")
    waiting = guest.act("ready")
    assert (waiting["phase"], waiting["needs"]) == ("lobby", 1)
    host.order("add_bot", level="easy")
    view = host.view
    assert [one["bot"] for one in view["players"]] == [None, "hard", None, "easy"]
    assert (view["phase"], view["needs"]) == ("turn", 0)


def test_only_the_host_adds_a_bot_and_only_to_a_free_seat(http):
    host, guest = open_table(http, people=2, bots=1)
    assert refusal(guest.request("add_bot")) == (403, "host_only")
    assert refusal(host.request("add_bot", level="psychic")) == (400, "malformed")
    host.order("add_bot")
    assert refusal(host.request("add_bot")) == (409, "room_full")
    assert refusal(http.post(f"{host.url}/seats", json={"name": "Late"})) == (409, "room_full")


def test_a_removed_bot_frees_its_seat_for_a_friend(http):
    host, _ = open_table(http, people=2, bots=2)
    host.order("remove", player=host.view["players"][1]["id"])
    assert host.view["needs"] == 1
    assert join(http, host.code, "Late").view["needs"] == 0


def test_a_newcomer_takes_the_seat_that_was_given_up_and_its_total(site):
    (host,) = open_table(site.http, bots=2)
    guest = join(site.http, host.code, "Guest")
    before = play_until(site, [host, guest], is_over)
    host.order("remove", player=before["dealt"][1]["id"])
    join(site.http, host.code, "Newcomer").act("ready")
    guest.act("ready")
    after = host.act("ready")
    names = [who["name"] for who in before["dealt"]]
    assert [who["name"] for who in after["dealt"]] == [names[0], "Newcomer", *names[2:]]
    assert after["table"]["places"][1]["total"] == before["table"]["places"][1]["total"]


def test_there_is_no_fifth_seat(http):
    body = {"name": "East", "game": "classic", "bots": ["easy"] * 4}
    assert http.post(f"{API}/rooms", json=body).is_client_error


def test_it_has_no_jury_and_no_own_characters(http):
    host = create(http, game="classic")
    assert refusal(http.post(f"{host.url}/jurors", json={"name": "Fifth"})) == (403, "no_jury")
    assert refusal(host.request("rotate")) == (403, "no_jury")
    assert refusal(host.request("own_tiles", characters="周")) == (403, "no_own_tiles")


def test_only_those_who_can_claim_are_asked_and_the_table_pauses_either_way(site):
    players = open_table(site.http, people=4, bots=0, clocks="off")
    gallery, windows = players[0].gallery, Counter()
    while min(windows[True], windows[False]) < 2:
        play_until(site, players, lambda view: view["phase"] == "claims")
        views, public = [player.view for player in players], ok(site.http.get(gallery))
        for view in views:
            check_claim_prompt(view)
        asked = [player for player, view in zip(players, views, strict=True) if view["prompt"]]
        for player in asked:
            player.act("pass")
        if len(asked) < 3:
            assert ok(site.http.get(gallery)) == public
            windows[bool(asked)] += 1
        site.wait(LONGEST_PAUSE + 1)
        assert players[0].view["phase"] != "claims"


def test_an_illegal_move_is_refused_with_its_cause_and_changes_nothing(site):
    [player] = open_table(site.http)
    before = play_until(site, [player], must_discard_in_mid_deal)
    assert refusal(player.attempt("discard", tile="f1")) == (422, "tiles_not_held")
    assert refusal(player.attempt("pung")) == (422, "not_your_move")
    assert refusal(player.attempt("discard", tile="0m")) == (400, "malformed")
    assert player.view == before


def test_a_deal_resumes_after_a_restart_on_a_turn_and_in_a_claim_window(site):
    [player] = open_table(site.http)
    before = play_until(site, [player], must_discard_in_mid_deal)
    site.restart(down_for=86_400)
    assert player.view == before

    offered = player.act("discard", tile=before["hand"].split()[0])
    site.restart()
    resumed = player.view
    assert resumed["phase"] == "claims"
    assert (resumed["hand"], resumed["table"]) == (offered["hand"], offered["table"])
    assert (
        play_until(site, [player], lambda view: view["phase"] != "claims")["round"]
        == before["round"]
    )
    assert faults(site, player) == []
