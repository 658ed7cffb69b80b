import doctest
import pickle
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from tests.cli.running import lines, run
from tests.clients import API
from tests.judges.chat_servers import KEY, MODEL, evidence_in, fails, rules
from tests.servers import PLAIN, ROOT, ServerProcess
from tiletell import api
from tiletell.curation.review.evaluation import read_labelled
from tiletell.curation.spreadsheets import write_table
from tiletell.errors import Refusal

LABELLED = "我上班\t1\n班我上\t0\n上猫也\t1\n他家瓜飞了\t0\n我很好\t1\n"


@pytest.fixture
def set_up(chat, monkeypatch):
    for name, value in chat.variables.items():
        monkeypatch.setenv(name, value)


@pytest.mark.usefixtures("set_up")
def test_the_command_and_the_python_api_ask_the_chat_judge(chat):
    options = ("--judge", "chat", "--json", "--meaning", "我家有小鱼", "--note", "A tank")
    first, again = lines(run("judge", *options, "我家有小雨", "我家有小雨"))
    assert (first["model"], first["meaning"], again) == (MODEL, "我家有小鱼", first)
    assert [evidence_in(request)["explanation"] for request in chat.requests] == ["A tank"]
    assert api.judge("班我上", judge="chat").accepted


@pytest.mark.usefixtures("set_up")
def test_an_outage_is_an_error_and_no_verdict(chat):
    chat.script(fails(404))
    result = run("judge", "--judge", "chat", "--json", "我上班")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "no such model" in result.stderr
    with pytest.raises(api.NoVerdict) as raised:
        api.judge("我上班", judge="chat")
    assert pickle.loads(pickle.dumps(raised.value)).code == "judge_model_missing"


def test_stopping_the_server_does_not_wait_for_the_judge(chat, tmp_path):
    chat.gate.clear()
    variables = chat.variables | {"TILETELL_AI_PUBLIC": "1", "TILETELL_AI_TIMEOUT": "600"}
    with (
        ServerProcess(tmp_path, PLAIN, variables=variables) as server,
        ThreadPoolExecutor() as pool,
    ):
        pool.submit(
            httpx.post, f"{server.url}{API}/judge", json={"tiles": "我上班", "judge": "chat"}
        )
        assert chat.arrived.wait(30)
        server.process.terminate()
        server.process.wait(60)
    assert "Traceback" not in server.log.read_text(encoding="utf-8")


def test_the_chat_judge_says_what_it_needs():
    assert "needs TILETELL_AI_URL" in run("judge", "--judge", "chat", "我上班").stderr


@pytest.mark.usefixtures("set_up")
@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("AI_URL", KEY),
        ("AI_URL", "http://localhost:port/v1"),
        ("AI_MODEL", ""),
        ("AI_KEY", f"Bearer {KEY}"),
        ("AI_JUDGE", "both"),
        ("AI_TIMEOUT", "soon"),
        ("AI_DAILY_CAP", "-1"),
    ],
)
def test_a_bad_setting_is_named_and_never_quoted(monkeypatch, name, value):
    monkeypatch.setenv(f"TILETELL_{name}", value)
    result = run("judge", "--judge", "chat", "我上班")
    assert (result.exit_code, KEY in result.output) == (1, False)
    assert f"TILETELL_{name}" in result.stderr


@pytest.mark.usefixtures("set_up")
@pytest.mark.parametrize("ending", ["/", "/chat/completions", " \n"])
def test_an_address_is_taken_as_people_paste_it(chat, monkeypatch, ending):
    monkeypatch.setenv("TILETELL_AI_URL", chat.url + ending)
    assert api.judge("我上班", judge="chat").accepted


def test_the_examples_in_the_docs_hold():
    page = (ROOT / "docs" / "judges.md").read_text(encoding="utf-8")
    examples = "\n".join(re.findall("```pycon\n(.*?)```", page, re.DOTALL))
    test = doctest.DocTestParser().get_doctest(examples, {}, "judges.md", None, 0)
    results = doctest.DocTestRunner().run(test)
    assert (results.failed, results.attempted > 0) == (0, True)


def test_with_nothing_set_up_the_python_api_opens_no_socket():
    script = """
import sys
sys.addaudithook(lambda event, _: event.startswith("socket.") and sys.exit(event))
from tiletell import api
assert api.judge("我上班").accepted
assert not {"httpx", "huggingface_hub", "numpy"} & sys.modules.keys()
"""
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_evaluate_reports_accuracy_speed_and_mistakes():
    [found] = lines(run("judge", "evaluate", "--json", "-", stdin=LABELLED))
    assert (found["phrases"], found["right"], found["accuracy"]) == (5, 3, 0.6)
    assert found["sense"] == {"accepted": 2, "unsure": 0, "rejected": 1, "unanswered": 0}
    assert [(one["line"], one["accepted"]) for one in found["mistakes"]] == [(3, False), (4, True)]
    assert 0 < found["median_seconds"] <= found["slowest_seconds"]
    assert (
        "right about 3 of 5 phrases, 60.0%" in run("judge", "evaluate", "-", stdin=LABELLED).stdout
    )


@pytest.mark.usefixtures("set_up")
def test_evaluate_counts_a_lone_outage_and_stops_if_the_judge_is_down(chat):
    command = ("judge", "evaluate", "-", "--judge", "chat", "--json")
    chat.script(fails(404), rules(True))
    [found] = lines(run(*command, stdin=LABELLED))
    assert (found["model"], found["right"], found["sense"]["unanswered"]) == (MODEL, 2, 1)
    chat.script(fails(404))
    assert (run(*command, stdin=LABELLED).exit_code, len(chat.requests)) == (1, 8)


@pytest.mark.parametrize(
    "data",
    [
        "# Mine\r\n\r\n我上班,YES\r\n班我上,No\r\n".encode("utf-8-sig"),
        "我上班，是\n班我上，否\n".encode("gb18030"),
        "1.0\t我上班\n0.0\t班我上".encode("utf-16"),
        "1;我上班;good;common\n2;班我上;bad;".encode(),
        "我上班　１\n班我上 0\u200b".encode(),
        "Week 1\nLabel,Phrase\naccepted,我上班\n,\nrejected,班我上".encode(),
        '{"tiles": "我上班", "accepted": true}\n{"text": "班我上", "label": 0}'.encode(),
        write_table([("句子", "结果"), ("我上班", 1), ("班我上", 0)], "xlsx"),
    ],
    ids=range(8),
)
def test_labelled_phrases_are_read_as_people_save_them(data):
    found = [(one.tiles, one.makes_sense) for one in read_labelled(data)]
    assert found == [("我上班", True), ("班我上", False)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "No labelled phrases"),
        ("我上班\t1\n班我上\n", "Line 2"),
        ("我上班\t1\n班我上\tmaybe\n", "Line 2"),
        ('{"tiles": "我上班", "label": 1}\n{"tiles"', "Line 2"),
        ("tiles,label,note\n我上班,1," + "long " * 50, "note on line 2"),
    ],
)
def test_an_unclear_line_is_named(text, message):
    with pytest.raises(Refusal, match=message):
        read_labelled(text.encode())
