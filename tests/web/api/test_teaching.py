"""What a learner is shown: known errors with their fixes, and readings that follow the parse."""

import pytest

from tests.cli.running import run
from tests.clients import API, ok, start
from tests.judges.chat_servers import rules
from tests.rigging import PLAIN, stack_deck
from tiletell import api


def judge(http, tiles, language="en"):
    headers = {"Accept-Language": language}
    return ok(http.post(f"{API}/judge", json={"tiles": tiles}, headers=headers))


def test_a_known_error_is_explained_in_the_readers_language_and_script(http):
    verdict = judge(http, "我不有钱")
    reason = verdict["reason"]
    assert (reason["code"], verdict["fix"]) == ("known_error", "我没有钱")
    assert reason["message"].startswith(reason["details"]["explanation"])
    chinese = judge(http, "我不有钱", "zh")["reason"]["message"]
    assert chinese.startswith(reason["details"]["explanation_zh"])
    traditional = judge(http, "我不有钱", "zh-TW")
    assert traditional["reason"]["message"].endswith("我沒有錢")
    assert (traditional["fix"], traditional["reason"]["details"]) == ("我没有钱", reason["details"])
    assert judge(http, "我没有钱")["fix"] is None


def test_the_command_gives_both_explanations_and_the_fix():
    details = api.judge("你是谁吗").reason.details
    assert run("judge", "你是谁吗").stdout.splitlines()[:3] == [
        f"你是谁吗: rejected. {details['explanation']}",
        f"  {details['explanation_zh']}",
        "  Correction: 你是谁",
    ]


def test_the_command_says_that_a_word_has_no_gloss():
    assert "鼹鼠 yǎn shǔ  (no gloss)" in run("judge", "我有鼹鼠").stdout


@pytest.mark.parametrize(
    ("accepted", "code", "fix"), [(True, "referee", None), (False, "known_error", "我没有钱")]
)
def test_a_fix_stays_only_if_the_model_rejects_too(chat, monkeypatch, accepted, code, fix):
    for name, value in chat.variables.items():
        monkeypatch.setenv(name, value)
    chat.script(rules(accepted))
    verdict = api.judge("我不有钱", judge="chat")
    assert (verdict.accepted, verdict.reason.code, verdict.fix) == (accepted, code, fix)


def test_a_ballot_reads_what_is_meant_wherever_it_is_shown_and_gives_no_verdict(site):
    stack_deck(site.data_dir, ["我还你前一二三四五", PLAIN])
    east, south = start(site.http, homophones=True)
    assert south.view["phrase_pinyin"] == {}
    east.act("lay", tiles="我还你前", meaning="我还你钱")
    reading = {"我还你钱": "wǒ huán nǐ qián"}
    assert (south.view["phrase_pinyin"], south.view["hearing"]) == (reading, None)
    south.act("vote", yes=True)
    gallery = east.gallery
    south.order("leave")
    assert ok(east.get("/ledger"))["phrase_pinyin"] == reading
    for route in ("", "/evening", "/rounds/1/replay"):
        assert ok(site.http.get(gallery + route))["phrase_pinyin"] == reading
