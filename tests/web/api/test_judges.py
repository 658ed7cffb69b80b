import html
import re

import gevent
import pytest

from tests.clients import API, create, ok, refusal, start
from tests.judges.chat_servers import KEY, MODEL, FakeChat, evidence_in, fails, rules
from tiletell.curation.review.evaluation import read_labelled
from tiletell.judges.quota import PER_MINUTE
from tiletell.settings import DAY
from tiletell.web.api.judges import MAX_AI_BATCH, MAX_BATCH


def ask(http, key=None, route="/judge", **body):
    headers = {"Authorization": f"Bearer {key}"} if key else {}
    defaults = {"judge": "chat"} if route != "/judge" else {"judge": "chat", "tiles": "我上班"}
    return http.post(f"{API}{route}", json=defaults | body, headers=headers)


def batch(http, texts, **body):
    return ask(http, route="/judge/batch", questions=[{"tiles": text} for text in texts], **body)


def issue_key(curator, name):
    return re.search(
        'id="new-key" readonly value="(.*?)"', curator.send("/admin/judges", name=name).text
    )[1]


@pytest.fixture
def public(site, chat):
    site.set_up_ai(chat=chat.server, public=True)


def test_a_batch_keeps_its_order(http):
    verdicts = ok(batch(http, ["我上班", "班我上", "hi", "他家瓜飞了"], judge="dictionary"))[
        "verdicts"
    ]
    assert [one["grade"] for one in verdicts] == ["natural", "rejected", "rejected", "plausible"]


@pytest.mark.usefixtures("public")
@pytest.mark.parametrize(("judge", "limit"), [("dictionary", MAX_BATCH), ("chat", MAX_AI_BATCH)])
def test_a_batch_has_a_limit(http, judge, limit):
    assert len(ok(batch(http, ["我上班"] * limit, judge=judge))["verdicts"]) == limit
    assert refusal(batch(http, ["我上班"] * (limit + 1), judge=judge)) == (422, "long_batch")


def test_an_ai_judge_answers_only_to_a_curators_key(site, chat, curator, http):
    site.set_up_ai(chat=chat.server)
    key = issue_key(curator, "Flashcards")
    for wrong in (None, "guess", KEY, create(http).token):
        for judge in ("chat", "local"):
            assert refusal(ask(http, wrong, judge=judge)) == (401, "needs_key")
    assert refusal(batch(http, ["我上班"])) == (401, "needs_key")
    assert chat.requests == []
    assert ok(ask(http, key))["model"] == MODEL

    stored = b"".join(path.read_bytes() for path in site.data_dir.glob("tiletell.db*"))
    shown = curator.page("/admin/judges").text
    assert not any(secret in shown or secret.encode() in stored for secret in (key, KEY))
    assert "is taken" in curator.send("/admin/judges", name="Flashcards").text
    curator.send("/admin/judges/revoke", name="Flashcards")
    assert refusal(ask(http, key)) == (401, "needs_key")


def test_a_judge_that_is_not_set_up_gives_503(site, http):
    site.set_up_ai(public=True)
    assert refusal(ask(http)) == (503, "judge_not_set_up")
    assert refusal(ask(http, judge="oracle")) == (422, "no_such_judge")


@pytest.mark.usefixtures("public")
def test_an_outage_gives_503_and_is_not_remembered(chat, http):
    chat.script(fails(401, f"Bad key {KEY}"), rules(True))
    response = ask(http)
    assert refusal(response) == (503, "judge_key_refused")
    assert KEY not in response.text
    assert ok(ask(http))["accepted"]


@pytest.mark.usefixtures("public")
def test_those_who_ask_at_once_share_one_answer(chat, http):
    chat.script(rules(True), rules(False))
    asking = [gevent.spawn(ask, http) for _ in range(5)]
    assert [ok(one.get())["accepted"] for one in asking] == [True] * 5
    assert len(chat.requests) == 1


@pytest.mark.parametrize(("rate_limited", "status"), [(True, 429), (False, 200)])
def test_each_asker_has_a_rate_limit(site, chat, curator, http, rate_limited, status):
    site.set_up_ai(chat=chat.server, public=True)
    site.host_with(rate_limited=rate_limited)
    for number in range(PER_MINUTE):
        ok(ask(http, note=str(number)))
    response = ask(http, note="One more")
    assert (response.status_code, "Retry-After" in response.headers) == (status, rate_limited)
    assert ask(http, note="0").is_success
    assert ask(http, issue_key(curator, "Other"), note="Another").is_success


def test_the_daily_cap_outlasts_a_restart_and_ends_with_the_day(site, chat, http):
    site.set_up_ai(chat=chat.server, public=True, daily_cap=2)
    assert refusal(batch(http, ["我上班", "你上班", "他上班"])) == (429, "daily_cap")
    site.restart()
    assert refusal(ask(http, note="New")) == (429, "daily_cap")
    assert len(chat.requests) == 2
    site.now += DAY
    assert ask(http, note="New").is_success


@pytest.mark.parametrize("is_public", [False, True])
def test_the_public_page_offers_the_judges_that_need_no_key(site, chat, http, is_public):
    site.set_up_ai(chat=chat.server, public=is_public)
    assert ('value="chat"' in http.get("/judge").text) == is_public


def test_curators_see_how_often_each_judge_agrees_with_tables(site, chat, curator, http):
    site.set_up_ai(chat=chat.server)
    chat.script(lambda request: rules(evidence_in(request)["tiles"] != "班我上"))
    for tiles, yes in [("我上班", True), ("班我上", False), ("上猫也", True), ("不想我", None)]:
        players = east, south = start(http)
        east.act("lay", tiles=tiles)
        if yes is None:
            site.wait(46, players)
        else:
            south.act("vote", yes=yes)

    def section(judge):
        page = html.unescape(curator.page("/admin/judges").text)
        return re.search(f'id="{judge}".*?</section>', page, re.DOTALL)[0]

    assert "Agrees in 67%: 2 of 3" in section("dictionary")
    assert "Rejects what the table approved · 1" in section("dictionary")
    assert ("Not asked yet · 3" in section("chat"), chat.requests) == (True, [])
    curator.send("/admin/judges/ask", judge="chat")
    assert "Agrees in 100%: 3 of 3" in section("chat")
    assert "Asked today: 3 of 2000" in section("chat")
    assert "Not set up" in section("local")


def test_ballots_are_exported_a_phrase_to_a_line_without_machines_rulings(
    site, chat, curator, http
):
    site.set_up_ai(chat=chat.server, in_rooms="chat")
    chat.script(rules(True))
    start(http, judge="ai")[0].act("lay", tiles="上猫也")
    site.wait(1)
    win = [{"tiles": "我家小猫也"}, {"tiles": "不想上班了"}]
    for action, yes in [
        ({"type": "lay", "tiles": "班我上", "note": "=1+1"}, False),
        ({"type": "win", "phrases": win}, False),
        ({"type": "win", "phrases": win}, True),
    ]:
        east, south = start(http)
        east.act(action.pop("type"), **action)
        south.act("vote", yes=yes)
    exported = curator.page("/admin/judges/ballots.csv").content
    assert sorted((one.tiles, one.makes_sense) for one in read_labelled(exported)) == [
        ("不想上班了", True),
        ("我家小猫也", True),
        ("班我上", False),
    ]
    assert b"'=1+1" in exported


def test_the_curators_ledger_and_its_export_show_the_hearing(site, chat, curator, http):
    site.set_up_ai(chat=chat.server, in_rooms="chat")
    chat.script(rules(True, "=<b>Fine</b>"))
    start(http, judge="ai")[0].act("lay", tiles="我上班")
    site.wait(1)
    assert f"=&lt;b&gt;Fine&lt;/b&gt; · {MODEL}" in curator.page("/admin/ledger").text
    assert re.search(
        r"accepted,chat,'?referee-1,'=<b>Fine</b>,\d+", curator.page("/admin/ledger.csv").text
    )


def test_another_server_is_asked_afresh(site, chat, http):
    with FakeChat() as other:
        other.script(rules(False))
        for fake, accepted in ((chat, True), (other, False)):
            site.set_up_ai(chat=fake.server, public=True)
            assert ok(ask(http))["accepted"] == accepted


def test_a_blank_meaning_is_the_tiles(http):
    assert ok(ask(http, judge="dictionary", meaning=" "))["accepted"]
