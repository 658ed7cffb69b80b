from collections import Counter
from random import Random

import pytest

from tests.lessons.classroom import Pupil, Teacher, text_of
from tiletell.lessons.word_list import MAX_PASTED, prepare_words
from tiletell.rooms.history.audit import audit

WEEK = """爸爸 妈妈 谢谢 苹果 学校 图书馆 游泳 漂亮 穿 衣服 跑步 咖啡 老师 医院 火车
高兴 便宜 唱歌 朋友 电脑 周末 饺子 榴莲 锻炼 帮助"""


def test_the_teacher_is_told_which_words_are_left_out_and_why(site, curator):
    pasted = (
        "第五课\r\n蘋果 píngguǒ an apple\r\nT恤\r\n哈哈哈哈哈\r\n中华人民共和国万岁\r\n椰汁\r\n苹果"
    )
    teacher = Teacher(curator, pasted)
    lesson, page = site.services.lessons.find(teacher.code), teacher.reads()
    assert [(one.text, one.pinyin, one.gloss) for one in lesson.words] == [
        ("苹果", "píng guǒ", "an apple"),
        ("椰汁", "yē zhī", ""),
    ]
    for said in (
        "“第五课” · It looks like a heading",
        "“T恤” has characters that are not Chinese.",
        "“哈哈哈哈哈” · It needs more than four copies",
        "“中华人民共和国万岁” · It has more than seven",
    ):
        assert said in page
    assert [row.id for row in site.library.dictionaries()] == ["standard"]


def test_a_textbook_page_gives_its_words_and_can_be_corrected_afterwards(site, http, curator):
    pasted = """第五课 我的周末
生词：
1. 睡觉 shuìjiào to sleep
2) 看书 (kàn shū) to read
3、一起 yìqǐ - together
(4) 游泳 yóuyǒng swim 5. 跑步 pǎobù run
例：我喜欢游泳。
练习三"""
    teacher = Teacher(curator, pasted)
    words = site.services.lessons.find(teacher.code).words
    assert [(one.text, one.pinyin, one.gloss) for one in words] == [
        ("睡觉", "shuì jiào", "to sleep"),
        ("看书", "kàn shū", "to read"),
        ("一起", "yì qǐ", "together"),
        ("游泳", "yóu yǒng", "swim"),
        ("跑步", "pǎo bù", "run"),
    ]
    pupil = Pupil(http, teacher.code, "Mei")
    assert '"觉":"jiào"' in http.get(f"/r/{pupil.seat.code}").text
    teacher.order("start")

    form = curator.form(teacher.url, "words")
    assert "No word there" in text_of(curator.submit(form, words="apple"))
    curator.submit(form, title="Week 5", words=form.fields["words"].partition("\n")[2] + "\n榴莲")
    changed = site.services.lessons.find(teacher.code)
    assert (changed.title, changed.words[:-1], changed.targets[-1]) == ("Week 5", words[1:], "榴莲")
    assert "睡觉" in pupil.view["options"]["targets"]
    teacher.order("reshuffle")
    assert pupil.view["options"]["targets"] == list(changed.targets)
    assert audit(site.rooms.store, site.library, pupil.seat.code) == []


def test_a_long_list_keeps_its_first_sixty_words_and_spells_them_all(site):
    listed = site.compiled.dictionary.words.values()
    words = Random(1).sample([word.text for word in listed if "hsk1" in word.classes], 150)
    prepared = prepare_words(site.library, "standard", "、".join(words))
    assert [word.text for word in prepared.words] == words[:60]
    assert [(one.text, one.code) for one in prepared.left_out] == [
        (w, "many_targets") for w in words[60:]
    ]
    tiles = Counter(
        {tile: int(one.details) for tile, one in prepared.contents.entries["tile"].items()}
    )
    assert all(Counter(dealt) <= tiles for dealt in prepared.dealt)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"words": " \n"}, "No word there can be played."),
        ({"words": "apple, pear"}, "No word there can be played."),
        ({"words": "好" * (MAX_PASTED + 1)}, "may have 20,000 characters at most"),
        ({"words": "苹果", "judge": "ai"}, "This server has no AI judge."),
    ],
)
def test_a_refused_list_comes_back_as_it_was_typed(site, curator, fields, message):
    page = curator.send("/admin/lessons/", **fields)
    assert (page.status_code, message in text_of(page), fields["words"] in page.text) == (
        422,
        True,
        True,
    )
    assert site.services.lessons.newest(1, 0) == []


@pytest.mark.slow
def test_a_trial_lays_nine_in_ten_of_a_weeks_words_and_lists_each(site, curator):
    teacher = Teacher(curator, WEEK, last_call="on")
    page = teacher.press("trial")
    trial = site.services.lessons.find(teacher.code).trial
    laid = sum(count > 0 for count in trial.values())
    assert (list(trial), laid >= 23) == (WEEK.split(), True)
    assert f"Words that bots laid: {laid} of 25" in page
    assert all(f"{word} ×{count}" in page for word, count in trial.items())
