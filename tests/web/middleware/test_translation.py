import json
import re

import pytest
from babel.messages.extract import extract_from_dir

from tests.clients import API, create
from tests.web.messages import STATIC, english_texts
from tiletell.web.middleware.translation import catalog


def test_every_text_is_translated_and_every_translation_is_used():
    assert set(catalog("zh")) == set(english_texts())


def test_a_page_carries_just_the_translations_that_scripts_use(http):
    page = http.get("/", params={"lang": "zh"}).text
    carried = json.loads(re.search(r'id="messages">(.*?)</script>', page)[1])
    assert set(carried) == {
        found[2]
        for found in extract_from_dir(
            STATIC, [("**.js", "javascript")], {"**.js": {"parse_template_string": True}}
        )
    }


def test_a_room_carries_the_translations_of_all_that_it_may_load_and_no_others(http):
    page = http.get(f"/r/{create(http).code}", params={"lang": "zh"}).text
    carried = json.loads(re.search(r'id="messages">(.*?)</script>', page)[1])
    assert {"Your turn", "Copied", "Word by word"} <= set(carried)
    assert not {"Review deal", "Copy result"} & set(carried)


def test_a_translation_keeps_its_placeholders():
    for english, chinese in catalog("zh").items():
        assert set(re.findall("{.*?}", english)) == set(re.findall("{.*?}", chinese))


@pytest.mark.parametrize(
    ("accepted", "language"),
    [("zh-TW,en;q=0.5", "zh-Hant"), ("fr,en;q=0.8,zh;q=0.5", "en"), ("fr", "en"), (";;q=", "en")],
)
def test_the_browser_chooses_the_language(http, accepted, language):
    assert f'<html lang="{language}"' in http.get("/", headers={"Accept-Language": accepted}).text


def test_a_chosen_language_is_remembered(http):
    http.get("/", params={"lang": "zh"})
    assert '<html lang="zh-Hans"' in http.get("/rules", headers={"Accept-Language": "en"}).text


def test_an_error_is_in_the_callers_language(http):
    response = http.post(f"{API}/rooms", json={"name": ""}, headers={"Accept-Language": "zh"})
    assert re.match("名字.*20", response.json()["error"]["message"])


def test_homophones_come_commonest_first_with_umlauts(http):
    rain = http.get(f"{API}/homophones/雨").json()
    characters = [homophone["character"] for homophone in rain["homophones"]]
    assert characters.index("鱼") < characters.index("榆")
    assert "雨" not in characters
    assert http.get(f"{API}/homophones/绿").json()["readings"] == ["lǜ"]


def test_traditional_characters_can_be_chosen_in_either_language(http):
    assert '<span class="tile">將</span>' in http.get("/", params={"script": "zh-Hant"}).text
    assert "開個房間" in http.get("/", params={"lang": "zh"}).text
    rules = http.get("/rules").text
    assert all(text in rules for text in ('<span class="tile">貓</span>', "蓋“准”", "<th>項目"))
    assert "开个房间" in http.get("/", params={"script": "zh-Hans"}).text


def test_a_message_shows_tiles_in_the_readers_script_and_the_data_stays_simplified(http):
    question = {"tiles": "猫爱吃鱼", "meaning": "猫爱吃饭"}
    verdict = http.post(f"{API}/judge", json=question, headers={"Accept-Language": "zh-HK"}).json()
    assert verdict["tiles"] == "猫爱吃鱼"
    assert "貓愛吃魚" in verdict["reason"]["message"]


def test_a_page_in_traditional_script_is_told_the_forms_that_words_need(http):
    def forms(text, **headers):
        headers["Accept-Language"] = "zh-TW"
        reply = http.post(f"{API}/judge", json={"tiles": text}, headers=headers).json()
        return reply.get("word_forms", {}).get(text)

    texts = {
        "长头发": "長頭髮",
        "一只猫": "一隻貓",
        "很轻松": "很輕鬆",
        "有台风": "有颱風",
        "我只想吃": None,
    }
    assert {text: forms(text, **{"X-Tiletell-Page": "1"}) for text in texts} == texts
    assert forms("一只猫") is None


def test_the_link_to_another_language_keeps_the_query(http):
    assert 'href="?puzzle=7&amp;lang=zh"' in http.get("/daily?puzzle=7").text


def test_a_games_own_terms_replace_texts_that_exist():
    terms = (STATIC / "js" / "games" / "classic" / "terms.js").read_text(encoding="utf-8")
    replaced = re.findall(r'^  "(.+?)":', terms, re.MULTILINE)
    assert replaced
    assert set(replaced) <= set(catalog("zh"))


def test_classic_rewords_only_texts_that_the_shared_pages_have():
    terms = (STATIC / "js" / "games" / "classic" / "terms.js").read_text(encoding="utf-8")
    reworded = set(re.findall(r'^  "(.+)": _\(', terms, re.MULTILINE))
    assert reworded
    assert reworded <= set(english_texts())
