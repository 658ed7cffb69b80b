import json

import httpx
import pytest

from tests.cli.running import lines, run
from tests.clients import API, create, ok, refusal, start
from tests.judges.chat_servers import MODEL, evidence_in, fails, rules
from tests.rigging import stack_deck
from tests.servers import ServerProcess
from tests.waiting import eventually

WIN = [{"tiles": "我家小猫了"}, {"tiles": "也不想上班"}]


@pytest.fixture
def table(site, chat):
    def sit(count=2, **settings):
        site.set_up_ai(chat=chat.server, in_rooms="chat", **settings)
        return start(site.http, count, judge="ai")

    return sit


def let_the_judge_begin(site, chat):
    chat.gate.clear()
    site.now += 1
    site.rooms.sweep()
    eventually(chat.arrived.is_set)


def test_the_ai_judge_is_off_until_the_operator_sets_one_up(http):
    response = http.post(f"{API}/rooms", json={"name": "East", "options": {"judge": "ai"}})
    assert refusal(response) == (422, "judge_unavailable")
    host = create(http)
    assert refusal(host.request("configure", options={"judge": "ai"})) == (422, "judge_unavailable")
    assert "The AI judge is off" in http.get(f"/r/{host.code}").text


def test_the_ledger_has_the_judge_model_reason_and_time(site, chat, table):
    east, south = table()
    chat.script(rules(True, "Cats do work."))
    east.act("lay", tiles="猫上班", note="A cat café")
    assert (south.view["phase"], south.prompt) == ("ruling", None)
    site.wait(1)
    assert evidence_in(chat.requests[0])["explanation"] == "A cat café"
    [ruling] = south.rulings
    hearing = ruling["hearing"]
    assert (ruling["judge"], ruling["accepted"], ruling["votes"]) == ("chat", True, [])
    assert (hearing["model"], hearing["reason"]["message"]) == (MODEL, "Cats do work.")
    assert hearing["seconds"] > 0
    assert south.view["hearing"] == hearing


def test_a_pause_stops_no_judge(site, table):
    east, _ = table()
    east.order("pause")
    east.act("lay", tiles="我上班")
    site.wait(1)
    assert east.view["phase"] == "turn"


def test_a_rejection_leaves_only_a_discard(site, chat, table):
    east, _ = table()
    chat.script(rules(False))
    east.act("lay", tiles="我上班")
    site.wait(1)
    assert east.prompt["types"] == ["discard"]


def test_after_an_outage_the_table_votes_is_told_why_and_the_record_replays(site, chat, table):
    east, south, west = table(3)
    chat.script(fails(402))
    east.act("win", phrases=WIN)
    site.wait(1)
    south.headers["Accept-Language"] = "zh"
    assert south.view["hearing"]["reason"]["message"] == "AI 裁判的账户余额不足。"
    assert (east.rulings, east.prompt, south.prompt["seconds"]) == ([], None, 45)
    for voter in (south, west):
        voter.act("vote", yes=True)
    [ruling] = east.rulings
    assert (ruling["judge"], ruling["accepted"], len(ruling["votes"])) == ("vote", True, 2)
    assert ruling["hearing"]["reason"]["code"] == "judge_out_of_credit"
    [outcome] = lines(run("replay", "--json", "-", stdin=json.dumps(ok(east.get("/rounds/1")))))
    assert (outcome["winner"], outcome["refused"]) == (0, None)


def test_a_judge_that_is_too_slow_leaves_it_to_the_table(site, chat, table):
    east, south = table(seconds=0.2)
    chat.gate.clear()
    east.act("lay", tiles="我上班")
    site.wait(1)
    assert south.view["hearing"]["reason"]["code"] == "judge_too_slow"
    assert south.prompt["types"] == ["vote"]


@pytest.mark.parametrize(("other", "phase"), [(rules(False), "turn"), (rules(True), "ruling")])
def test_a_win_falls_with_one_part_but_stands_only_with_all(site, chat, table, other, phase):
    east, _ = table()
    chat.script(lambda request: fails(404) if "猫" in evidence_in(request)["tiles"] else other)
    east.act("win", phrases=WIN)
    site.wait(1)
    assert east.view["phase"] == phase


def test_no_player_can_send_the_servers_actions(table):
    east, _ = table()
    assert refusal(east.attempt("refer")) == (400, "malformed")


def test_the_same_question_gets_the_same_answer_even_after_a_restart(site, chat, table):
    chat.script(rules(True), rules(False))
    accepted = []
    for note in ("", "", "Please"):
        east, _ = table()
        east.act("lay", tiles="猫上班", note=note)
        site.wait(1)
        accepted.append(east.rulings[0]["accepted"])
    assert (accepted, len(chat.requests)) == ([True, True, False], 2)


def test_past_the_daily_cap_the_table_votes(site, table):
    east, south = table(daily_cap=1)
    for tiles in ("我上班", "小猫也"):
        east.act("lay", tiles=tiles)
        site.wait(1)
    assert south.view["hearing"]["reason"]["code"] == "daily_cap"
    assert south.prompt["types"] == ["vote"]


def test_while_the_judge_thinks_this_room_answers_and_others_handle_deadlines(site, chat, table):
    east, south = table()
    other, _ = start(site.http, clocks={"turn": 5, "claim": 5, "ballot": 5})
    east.act("lay", tiles="我上班")
    let_the_judge_begin(site, chat)
    site.now += 5
    site.rooms.sweep()
    assert other.view["phase"] == "claims"
    assert south.order("pause")["phase"] == "ruling"
    chat.gate.set()
    site.wait(1)
    assert (east.view["phase"], len(chat.requests)) == ("turn", 1)


def test_a_late_verdict_does_not_land_on_the_next_round(site, chat):
    site.set_up_ai(chat=chat.server, in_rooms="chat")
    chat.script(lambda request: rules(evidence_in(request)["tiles"] == "我上班"))
    device = create(site.http, companions=["South"], options={"judge": "ai"})
    device.act("ready")
    device.act("lay", tiles="我上班")
    let_the_judge_begin(site, chat)
    device.order("end_round")
    device.act("ready")
    device.act("lay", tiles="的是有")
    chat.gate.set()
    site.wait(1)
    assert [(one["tiles"], one["accepted"]) for one in device.rulings] == [("的是有", False)]


def test_if_the_judge_is_taken_away_the_table_votes(site, table):
    east, south = table()
    east.act("lay", tiles="我上班")
    site.set_up_ai()
    site.wait(2)
    assert south.view["hearing"]["reason"]["code"] == "judge_off"
    assert south.act("vote", yes=True)["phase"] == "turn"


@pytest.mark.slow
def test_a_ruling_is_picked_up_again_after_kill_9(tmp_path, chat):
    stack_deck(tmp_path)
    chat.gate.clear()
    with (
        ServerProcess(tmp_path, variables=chat.variables) as server,
        httpx.Client(base_url=server.url, timeout=30) as http,
    ):
        east, _ = start(http, judge="ai")
        version = east.act("lay", tiles="我上班")["version"]
        assert chat.arrived.wait(30)
        server.kill()
        chat.gate.set()
        server.start()
        assert ok(east.get(after=version))["phase"] == "turn"
        assert [ruling["judge"] for ruling in east.rulings] == ["chat"]
