"""The local judge, with its real model."""

import subprocess
import sys
from collections import Counter
from random import Random

import pytest

from tests.benchmarks.judge import OWN_SENTENCES, read, shuffled
from tests.cli.running import run
from tests.clients import API, refusal, start
from tests.judges.real_models import local_model_folder
from tests.rigging import PLAIN, stack_deck
from tests.servers import environment
from tiletell import api
from tiletell.judges.local.files import HUB_NAME

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module", autouse=True)
def folder():
    return local_model_folder()


def judge(tiles, meaning=None, note=""):
    return api.judge(tiles, meaning, note=note, judge="local")


def test_the_model_knows_what_fills_a_blank(folder):
    from tiletell.judges.local.bert import Bert

    bert = Bert(folder)
    [right], [wrong] = (bert.log_chances(f"中国的首都是北{last}", [{7}]) for last in "京猫")
    assert right[7] > -0.05
    assert wrong[7] < -10


@pytest.mark.parametrize("text", ["我上班", "我家有小雨", "他家瓜飞了", "我家小猫也不想上班了"])
def test_the_games_own_examples_are_not_rejected(text):
    assert judge(text).grade != "rejected"


@pytest.mark.parametrize("text", ["猫猫猫猫猫", "了班瓜很我吗", "想小了猫上家不我也班"])
def test_nonsense_is_rejected_whatever_the_explanation(text):
    verdict = judge(text, note=f"人们常说“{text}”。")
    assert (verdict.grade, verdict.judge, verdict.model) == ("rejected", "local", HUB_NAME)


def test_it_accepts_good_chinese_that_the_grammar_misses():
    text = "失败是成功之母"
    assert (api.judge(text).accepted, judge(text).accepted) == (False, True)


@pytest.mark.parametrize("text", ["你还真的什么都会啊", "我就这一个家", "这要不是你说"])
def test_a_fluent_text_with_no_reading_is_not_rejected(text):
    assert not api.judge(text).accepted
    assert judge(text).grade != "rejected"


def test_a_known_error_stays_rejected_and_keeps_its_fix():
    verdict = judge("我没吃了饭")
    assert (verdict.grade, verdict.reason.code, verdict.fix) == (
        "rejected",
        "known_error",
        "我没吃饭",
    )


def test_it_judges_the_meaning_if_the_tiles_sound_like_it():
    assert judge("我想吃雨", "我想吃鱼").accepted
    assert judge("我想吃雨", "我想吃饭").reason.code == "not_homophone"


def test_a_character_that_the_model_has_never_seen_leaves_it_unsure():
    assert judge("我想吃𰻝面").grade == "unsure"


def test_sentences_pass_and_their_shuffles_do_not():
    chance = Random(1)
    sentences = chance.sample(read(OWN_SENTENCES / "plain.txt", "test"), 40)
    shuffles = shuffled(sentences, chance)
    assert Counter(judge(text).accepted for text in sentences)[True] >= 36
    assert Counter(judge(text).accepted for text in shuffles)[True] <= 0.1 * len(shuffles)


def test_in_a_room_it_rules_or_leaves_the_doubtful_to_the_table(site, folder):
    site.set_up_ai(local_folder=folder, in_rooms="local")
    stack_deck(site.data_dir, ["我上班瓜怕你也不想", PLAIN])
    east, south = start(site.http, judge="ai")
    for tiles in ("我上班", "瓜怕你"):
        east.act("lay", tiles=tiles)
        site.wait(1)
    assert south.view["hearing"]["reason"]["code"] == "sounds_doubtful"
    south.act("vote", yes=True)
    assert [(one["judge"], one["accepted"]) for one in east.rulings] == [
        ("local", True),
        ("vote", True),
    ]


@pytest.mark.parametrize("damaged", ["config.json", "vocab.txt", "model.safetensors", None])
def test_a_folder_that_holds_no_model_is_named(folder, tmp_path, monkeypatch, damaged):
    for file in folder.iterdir() if damaged else ():
        if file.name == damaged:
            (tmp_path / damaged).write_text("{}")
        else:
            (tmp_path / file.name).symlink_to(file)
    monkeypatch.setenv("TILETELL_LOCAL_MODEL", str(tmp_path))
    result = run("judge", "--judge", "local", "我上班")
    assert (result.exit_code, "needs a BERT model’s files" in result.stderr) == (1, True)


def test_no_request_starts_a_download(site, monkeypatch, tmp_path):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path / "empty"))
    site.set_up_ai(public=True)
    response = site.http.post(f"{API}/judge", json={"tiles": "我上班", "judge": "local"})
    assert refusal(response) == (503, "model_not_downloaded")


def test_once_downloaded_it_connects_to_nothing(tmp_path):
    script = """
import sys
sys.addaudithook(lambda event, _: event in ("socket.connect", "socket.getaddrinfo") and sys.exit(1))
from tiletell import api
assert api.judge("我上班", judge="local").accepted
"""
    done = subprocess.run([sys.executable, "-c", script], env=environment(tmp_path), check=False)
    assert done.returncode == 0


def test_a_mirror_is_asked_for_the_files_themselves(tmp_path):
    script = """
from tiletell.judges.local.files import hub_folder
hub_folder(may_download=False)
from huggingface_hub import constants
assert constants.HF_HUB_DISABLE_XET
"""
    variables = environment(tmp_path) | {"HF_ENDPOINT": "http://127.0.0.1:9"}
    variables.pop("HF_HUB_DISABLE_XET", None)
    assert subprocess.run([sys.executable, "-c", script], env=variables).returncode == 0
