import json

from tests.cli.running import lines, run
from tests.clients import ok, refusal, start


def play_a_round(site):
    """A rejected lay, a chi with a pun, a turn that runs out, and a win."""
    players = east, south = start(site.http, homophones=True, clocks="quick")
    east.act("lay", tiles="猫上班", note="A cat café")
    south.act("vote", yes=False)
    east.act("discard", tile="了")
    south.act("chi", tiles="你好了", meaning="你好乐")
    east.act("vote", yes=True)
    site.wait(30, players)
    east.act("pass")
    east.act("win", phrases=[{"tiles": "我家小猫雨"}, {"tiles": "也不想上班"}])
    south.act("vote", yes=True)
    return players


def test_the_ledger_holds_every_ruling_in_order(site):
    _, south = play_a_round(site)
    fields = ("round", "kind", "seat", "tiles", "meaning", "note", "judge", "accepted")
    assert [tuple(ruling[name] for name in fields) for ruling in south.rulings] == [
        (1, "phrase", 0, "猫上班", "猫上班", "A cat café", "vote", False),
        (1, "chi", 1, "你好了", "你好乐", "", "vote", True),
        (1, "win", 0, "我家小猫雨也不想上班", "我家小猫雨也不想上班", "", "vote", True),
    ]
    assert south.rulings[0]["votes"] == [
        {"seat": 1, "name": "South", "yes": False, "silent": False}
    ]


def test_a_finished_rounds_record_replays_to_its_result(site):
    east, _ = play_a_round(site)
    [outcome] = lines(run("replay", "--json", "-", stdin=json.dumps(ok(east.get("/rounds/1")))))
    assert (outcome["winner"], outcome["points"], outcome["refused"]) == (0, [18, 1], None)
    assert east.view["table"]["result"]["points"] == [18, 1]


def test_a_round_has_no_record_until_it_ends(site):
    players = east, _ = play_a_round(site)
    for player in players:
        player.act("ready")
    for number in (0, 2, 3, 10**30):
        assert refusal(east.get(f"/rounds/{number}")) == (404, "no_such_round")
