import re

import httpx
import pytest
from playwright.sync_api import expect

from tests.clients import create, ok
from tests.curation.test_teachers_list import BEGINNERS

pytestmark = pytest.mark.slow


def follow(someone, link):
    someone.page.get_by_role("link", name=link, exact=True).click()


def test_a_teacher_brings_a_list_and_a_class_practises_with_it(teacher, person, plain_server):
    follow(teacher, "Dictionaries")
    teacher["[name=name]"].fill("Class 1")
    teacher.press("Create")
    follow(teacher, "Import a word list")
    teacher["[name=file]"].set_input_files(BEGINNERS)
    teacher.press("Preview")
    teacher.sees("椰汁")
    teacher.press("Import into the draft")
    teacher.press("Propose tiles")
    teacher.sees("This set spells 150 of your words.")
    teacher.press("Save")
    teacher.press("Let four bots try the saved set")
    teacher.sees(re.compile(r"Bots have played \d+ of 60 rounds"))
    expect(teacher.page.get_by_text("Go on to publish")).to_be_visible(timeout=180_000)
    teacher.sees(re.compile(r"Rounds won: (9\d|100)%"))
    teacher.sees(re.compile(r"Words that bots laid: \d+ of 150"))
    follow(teacher, "Try a phrase")
    teacher["[name=text]"].fill("我想喝椰汁")
    teacher.press("Judge")
    expect(teacher[".halves .tag"]).to_have_text([re.compile("Natural"), re.compile("Plausible")])
    follow(teacher, "Draft")
    teacher.press("Publish")
    teacher.sees("Edition 2 is live")
    expect(teacher[".link"]).to_have_value(re.compile("^http"))

    pupil = person("Pupil", plain_server.url, locale="zh-CN")
    pupil.page.goto(teacher[".link"].input_value())
    pupil.press("和电脑练习")
    pupil.press("开始")
    pupil.press("字牌", "nav")
    expect(pupil["#tile-set [data-key=椰]"]).to_have_attribute("data-pinyin", "yē")


def test_one_key_settles_a_case_in_the_queue(teacher, plain_server):
    with httpx.Client(base_url=plain_server.url) as http:
        player = create(http, bots=["easy"])
        for tiles in ("球么电", "电么球"):
            ok(player.post("/appeals", {"tiles": tiles}))
    follow(teacher, "Dictionaries")
    follow(teacher, "Standard · 标准")
    follow(teacher, "Review queue")
    for key, left in (("a", 1), ("d", 0)):
        teacher.page.wait_for_load_state()
        teacher.page.keyboard.press(key)
        expect(teacher["#queue form"]).to_have_count(left)
    teacher.sees("“电么球” is dismissed.")
    teacher.page.wait_for_load_state()
    teacher.page.keyboard.press("u")
    teacher.sees("no longer dismissed")
    teacher.page.wait_for_load_state()
    teacher.press("Menu")
    expect(teacher["#menu"]).to_be_visible()
    teacher.page.keyboard.press("d")
    teacher.page.reload()
    expect(teacher["#queue form"]).to_have_count(1)
    follow(teacher, "Draft")
    expect(teacher[".differences .entry"]).to_have_text(["球么电"])


def test_what_is_typed_while_signed_out_is_saved_on_signing_in(teacher):
    teacher.page.goto(f"{teacher.url}/admin/d/standard/word/edit?text=猫")
    teacher["[name=gloss]"].fill("moggy")
    teacher.context.clear_cookies()
    teacher.press("Save")
    teacher["[name=name]"].fill("Teacher")
    teacher["[name=password]"].fill("correct horse")
    teacher.press("Sign in")
    teacher.sees("“猫” is saved in the draft.")
    teacher.sees("moggy")


@pytest.mark.parametrize("language", ["en", "zh"])
def test_no_page_is_wider_than_a_phone(teacher, language):
    follow(teacher, "Dictionaries")
    follow(teacher, "Standard · 标准")
    paths = teacher["aside a"].evaluate_all("(links) => links.map((link) => link.href)")
    teacher.page.set_viewport_size({"width": 360, "height": 640})
    for path in paths:
        teacher.page.goto(f"{path}?lang={language}")
        assert teacher.page.evaluate("document.documentElement.scrollWidth") == 360, path
