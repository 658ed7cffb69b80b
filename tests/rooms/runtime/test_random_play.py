"""Random evenings: people come, play, doze off and go, and the server restarts."""

from random import Random

import pytest

from tests.clients import PARTY, Player, gather, join_jury
from tiletell.rooms.history.audit import audit

COMMANDS = ["leave", "unready", "back", "pause", "resume", "resume", "end_round"]
PARTY_COMMANDS = ["take_seat", "rotate", "add_bot"]


def answer(chance, player, view):
    types, hand = view["prompt"]["types"], view.get("hand", "")
    match chance.choice([types[0], *types]):
        case "discard":
            return player.attempt("discard", tile=hand[0])
        case "lay":
            return player.attempt("lay", tiles=hand[:3])
        case "vote":
            return player.attempt("vote", yes=chance.random() < 0.8)
        case "pick":
            return player.attempt("pick", line=chance.randrange(3))
        case "win":
            return player.attempt("win", phrases=[{"tiles": hand}])
        case other:
            return player.attempt(other)


def do_something(chance, site, players, is_party):
    player = chance.choice(players)
    view = player.get()
    roll = chance.random()
    if view.status_code == 401 or roll < 0.03:
        route = chance.choice(["seats", "jurors"]) if is_party else "seats"
        response = site.http.post(f"{player.url}/{route}", json={"name": "Guest"})
        if response.is_success:
            players.append(Player(site.http, response.json()))
        if view.status_code == 401 and len(players) > 1:
            players.remove(player)
        return response
    if roll < 0.13:
        return player.request(chance.choice(COMMANDS + PARTY_COMMANDS * is_party))
    if roll < 0.15:
        return player.request("remove", player=chance.choice(view.json()["players"])["id"])
    if roll < 0.2:
        site.wait(chance.choice([4, 10, 70]), present=players[:1])
    elif roll < 0.21:
        site.restart(down_for=chance.choice([1, 500]))
    elif view.json()["prompt"]:
        return answer(chance, player, view.json())
    return view


@pytest.mark.parametrize(("seed", "is_party"), [(seed, seed > 2) for seed in range(6)])
def test_nothing_breaks_a_room_and_its_log_replays_to_its_stored_state(site, seed, is_party):
    chance = Random(seed)
    players = gather(site.http, 3, clocks="quick", **({"rounds": 2, **PARTY} if is_party else {}))
    code = players[0].code
    players += [join_jury(site.http, code, "Juror") for _ in range(2 * is_party)]
    for _ in range(400):
        assert do_something(chance, site, players, is_party).status_code < 500
    assert site.rooms.find(code).room.round.number > 1
    assert audit(site.rooms.store, site.library, code) == []
